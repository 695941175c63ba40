/* Ghosts, the list of replays and the theatre. */
#include "album.h"

#include "game/friend.h"

/* Three friends' runs of a track are raced at once, and a race of theirs is left in the list. */
static void ghosts(gallery *pictures)
{
    static const friend_driver friends[] = {{"Mina", LS_DRIVER_STEADY},
                                            {"Jo", LS_DRIVER_NOVICE},
                                            {"Bartholomew Featherstone", LS_DRIVER_EXPERT, 200}};
    test_rig *rig = pictures->rig;
    const ls_profile *profile = &rig->game->profile;
    ls_error error;
    ls_course *course = ls_shelf_load(&profile->shelf, LS_SLOT_TRACKS, false, &error);
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, LS_MODERN, LS_MODE_TRIAL);
    for (int index = 0; index < LS_COUNT(friends); index++) {
        setup.players[0].colour = index + 1;
        friend_sends(rig, course, &setup, friends[index]);
    }
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    for (int run = 0; run < 2; run++) {
        rig_wait(rig, 3.4 + 0.4 * run);
        rig_drive(rig, 6);
        if (run == 1) {
            snap(pictures, 0, "ghosts");
        }
        rig_drive(rig, LONGEST_RUN_SECONDS);
        rig_wait_for(rig, "results", LONGEST_RUN_SECONDS);
        if (run == 0) {
            rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
        }
    }
    snap(pictures, 3, "ghosts-results");
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay-alone");
    rig_type(rig, LS_KEY_END);
    snap(pictures, 5, "replay-result");

    setup = ls_setup_for_course(course, LS_MODE_RACE, LS_MODERN, LS_MODE_RACE);
    ls_roster_enter_rivals(&profile->roster, &setup);
    friend_sends(rig, course, &setup, friends[0]);
    ls_course_destroy(course);
    go_home(rig);
}

static bool pretend_to_save(const char *name, ls_bytes bytes, char path[LS_PATH_SIZE],
                            ls_error *error)
{
    (void)bytes;
    (void)error;
    ls_copy_text(path, LS_PATH_SIZE, name);
    return true;
}

static void theatre(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    const ls_replay_cards *cards = &rig->game->profile.cards;

    /* With all the rows that a browser has. */
    rig->game->host.courier.save = pretend_to_save;
    rig->game->host.errands |=
        1U << LS_ERRAND_COPY_LINK | 1U << LS_ERRAND_SAVE_REPLAY | 1U << LS_ERRAND_FILM;
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    snap(pictures, 1, "replays");
    int card = 0;
    while (cards->list[cards->shown[card]].mode != LS_MODE_RACE) {
        card++;
    }
    rig_choose(rig, LS_ROW_ITEM + card, LS_MENU_ACCEPT);
    snap(pictures, 6, "replay-card");
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay-delete");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    rig_wait(rig, STAGE_SECONDS);
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay");
    rig_type(rig, LS_KEY_A + 'C' - 'A');
    snap(pictures, 1, "replay-bumper");
    rig_type(rig, LS_KEY_A + 'C' - 'A');
    rig_type(rig, LS_KEY_A + 'F' - 'A');
    snap(pictures, 1, "replay-high");
    rig_type(rig, LS_KEY_A + 'C' - 'A');
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "replay-menu");
    rig_choose(rig, LS_ROW_PHOTO, LS_MENU_ACCEPT);
    rig->game->watched.state.lens = (ls_lens){.aside = 0.5, .lift = -0.7, .zoom = 0.6};
    snap(pictures, 1, "replay-photo");
    rig_press(rig, LS_MENU_BACK);
    rig_type(rig, LS_KEY_END);
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 6, "replay-standings");
    rig->game->host.courier = rig->host.courier;
    rig->game->host.errands = rig->host.errands;
    go_home(rig);
}

void walk_replays(gallery *pictures)
{
    ghosts(pictures);
    theatre(pictures);
}
