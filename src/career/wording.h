/* An event's figures and requests, in words. */
#ifndef LS_CAREER_WORDING_H
#define LS_CAREER_WORDING_H

#include "career/heat.h"
#include "text/message.h"

/* "3rd", "1:02.35", "4,200". */
ls_phrase ls_figure_words(const ls_language *language, ls_discipline discipline, int figure);

/* What it takes for a star, from 0: "Top 3", "Win by 2 s". */
ls_phrase ls_target_words(const ls_language *language, const ls_heat *heat, int star);

/* "Race", or "Duel with Puffin". */
ls_phrase ls_event_words(const ls_language *language, const ls_cup_event *event,
                         const ls_roster *roster);

ls_phrase ls_request_words(const ls_language *language, const ls_passenger *passenger, bool miles);

#endif
