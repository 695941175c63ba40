#include "album.h"

#include <string.h>

/* The first cup's three races, with its drift contest and its passenger between them. */
void walk_career(gallery *pictures)
{
    static const struct {
        int card;
        const char *driving, *stars;
    } events[] = {{0, "career-race", "career-stars"},
                  {4, NULL, NULL},
                  {5, "career-drift", NULL},
                  {6, "career-passenger", "career-new-car"},
                  {7, NULL, NULL}};
    test_rig *rig = pictures->rig;
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_CAREER, LS_MENU_ACCEPT);
    choose_card(rig, 0);
    for (int index = 0; index < LS_COUNT(events); index++) {
        choose_card(rig, events[index].card);
        if (index == 0) {
            snap(pictures, 1, "career-briefing");
        }
        rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
        if (events[index].driving) {
            rig_drive(rig, 18);
            snap(pictures, 0, events[index].driving);
        }
        rig_drive(rig, LONGEST_RUN_SECONDS);
        rig_wait_for(rig, "stars", LONGEST_RUN_SECONDS);
        if (events[index].stars) {
            snap(pictures, 3, events[index].stars);
        }
        rig_press(rig, LS_MENU_ACCEPT);
        if (index + 1 == LS_COUNT(events)) {
            snap(pictures, 4, "career-podium");
        }
        if (strcmp(rig_screen(rig), "podium") == 0) {
            rig_press(rig, LS_MENU_ACCEPT);
        }
    }
    snap(pictures, 1, "career-cup");
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "career-map");
    choose_card(rig, 1);
    choose_card(rig, 2);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    snap(pictures, 16, "career-elimination");
    go_home(rig);
    rig_choose(rig, LS_ROW_CAREER, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_TROPHIES, LS_MENU_ACCEPT);
    snap(pictures, 1, "career-trophies");
    go_home(rig);
    rig_choose(rig, LS_ROW_TRACKS, LS_MENU_ACCEPT);
    snap(pictures, 1, "career-tracks");
}
