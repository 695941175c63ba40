/* One player's instruments. All is drawn from the race itself, so a replay, a rewind and a
 * screenshot show what the player saw. */
#ifndef LS_PRESENT_HUD_H
#define LS_PRESENT_HUD_H

#include "present/race_frame.h"

typedef struct ls_hud {
    const ls_race_frame *frame; /* with nothing left zero that has a default */
    int player;
    const ls_racer *racer;
    const ls_car *car;
    double tick; /* with its fraction */
    bool modern;
    bool shared; /* with other players, so it leaves out the small print */
    bool small;  /* as on a phone: it leaves out more, and keeps clear of the lower corners */
} ls_hud;

#define LS_GREEN 0xff4cf0a0U /* for go */
#define LS_METER_HEIGHT 50.0
#define LS_CHAIN_HEIGHT 70.0

void ls_hud_draw(const ls_ui *ui, const ls_race_frame *frame, int player);

/* Its parts. These take the whole area. */
void ls_hud_cues(const ls_ui *ui, const ls_hud *hud);
void ls_hud_followers(const ls_ui *ui, const ls_hud *hud);

/* These are centred on the origin; the call hangs from it. */
void ls_hud_dial(const ls_ui *ui, const ls_hud *hud);
void ls_hud_map(const ls_ui *ui, const ls_hud *hud, double radius);
void ls_hud_bend_call(const ls_ui *ui, const ls_hud *hud);

/* These start at the origin, and are as wide as the area. The first stands in for the dial. */
void ls_hud_speed(const ls_ui *ui, const ls_hud *hud, double height);
void ls_hud_meter(const ls_ui *ui, const ls_hud *hud);
void ls_hud_chain(const ls_ui *ui, const ls_hud *hud);
void ls_hud_launch(const ls_ui *ui, const ls_hud *hud);

/* Seconds since a moment; negative if it has not happened. */
static inline double ls_hud_age(const ls_hud *hud, ls_moment moment)
{
    return moment.tick > 0 ? ls_max(hud->tick - moment.tick, 0) * LS_TICK_SECONDS : -1;
}

ls_colour ls_medal_colour(ls_medal medal);
const char *ls_medal_title(ls_medal medal); /* a marked message */
ls_phrase ls_racer_name(const ls_language *language, const ls_race *race, int racer);

#endif
