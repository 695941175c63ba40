/* What the career's screens share. */
#ifndef LS_SCREENS_CUPS_H
#define LS_SCREENS_CUPS_H

#include "career/wording.h"
#include "present/postcard.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define LS_LOCKED_TINT 0xff505880U /* for a prize that is yet to be won */

static inline const ls_career *ls_career_of(const ls_screen_context *context)
{
    return &context->profile->logbook.career;
}

/* A cup with no events, if a saved state names one that is not here. */
const ls_cup *ls_cup_at(const ls_screen_context *context, int number);

/* Each is NULL, or the name in the cup, for a course that is missing. */
const ls_preview *ls_event_preview(const ls_screen_context *context, int cup, int event);
const char *ls_event_course_title(const ls_screen_context *context, int cup, int event);

/* The cup's page, at the first event from that one on that has not been finished. */
ls_move ls_open_cup(const ls_screen_context *context, int cup, int event);

/* The car, or the player's in the livery, standing on `y`; and the prize's name. */
void ls_draw_prize(const ls_screen_context *context, const ls_ui *ui, const ls_prize *prize,
                   double x, double y, double width, ls_colour tint);
ls_phrase ls_prize_words(const ls_screen_context *context, const ls_prize *prize);

/* Stays, and says how many more stars are needed for what takes that many. */
ls_move ls_refuse_prize(const ls_screen_context *context, int stars);

/* The prizes in the order that they are won. NULL past the last. */
const ls_prize *ls_prize_at(const ls_career *career, int rank);

/* "12/24". */
ls_phrase ls_cup_star_words(const ls_career *career, const ls_cup *cup);

/* For ls_screen.show: the road behind is the computer's again, and players keep their seats. */
void ls_career_show(void *state, const ls_screen_context *context);

#endif
