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
    double tick;  /* with its fraction */
    bool compact; /* shares the screen, so it leaves out the small print */
} ls_hud;

void ls_hud_draw(const ls_ui *ui, const ls_race_frame *frame, int player);

/* Its parts. The dial is drawn about the origin. */
void ls_hud_dial(const ls_ui *ui, const ls_hud *hud);
void ls_hud_cues(const ls_ui *ui, const ls_hud *hud);

/* The tick on the ghost's own clock, which may have had another countdown. */
double ls_ghost_tick(const ls_race_frame *frame, double tick);

ls_colour ls_medal_colour(ls_medal medal);
const char *ls_medal_title(ls_medal medal); /* a marked message */
ls_phrase ls_racer_name(const ls_language *language, const ls_race *race, int racer);

#endif
