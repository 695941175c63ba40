#include "album.h"

#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

#define LEAST_TARGET 44
#define LEAST_FONT 12
#define CAPITAL_HEIGHT 0.711 /* a share of the font's size */

/* On a phone, nothing may be too small to touch or to read. */
static bool suits_a_phone(const test_rig *rig, const char *name)
{
    const ls_spots *spots = &rig->game->spots;
    const double points = rig->screen.width / rig->canvas.width;
    const double font = spots->least_text * points / CAPITAL_HEIGHT;
    double target = HUGE_VAL;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        target = ls_min(target, ls_min(spot->box.width * rig->screen.width,
                                       spot->box.height * rig->screen.height));
    }
    const bool suits = target >= LEAST_TARGET && font >= LEAST_FONT;
    if (!suits) {
        fprintf(stderr, "%s: the least target is %.1f points, and the least font %.1f\n", name,
                target, font);
    }
    return suits;
}

void snap(gallery *pictures, double after_seconds, const char *name)
{
    rig_wait(pictures->rig, after_seconds);
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%02d-%s%s", pictures->folder, ++pictures->count, name,
             pictures->gpu ? "" : ".png");
    if (strstr(name, pictures->only) && pictures->proofs) {
        proofs_check(pictures->proofs, name);
    } else if (strstr(name, pictures->only)) {
        pictures->rig->game->art_is_stale = true; /* no frames were drawn to load it in */
        rig_draw(pictures->rig);

        /* A quarter of a phone is too small for anything but a glance. */
        const bool shared = rig_race(pictures->rig)->setup.player_count > 1 &&
                            ls_game_wishes(pictures->rig->game).driving;
        pictures->faults +=
            pictures->rig->screen.width > 0 && !shared && !suits_a_phone(pictures->rig, name);
        if (pictures->gpu) {
            pictures->faults += !gpu_check_picture(
                pictures->gpu, &pictures->rig->game->painter->list, &pictures->rig->canvas, path);
            return;
        }
        rig_need(strcmp(pictures->folder, "-") == 0 ||
                     cli_write_png(path, &pictures->rig->canvas) == CLI_DONE,
                 "cannot write", path);
    }
}

void choose_and_snap(gallery *pictures, int id, const char *name)
{
    rig_choose(pictures->rig, id, LS_MENU_ACCEPT);
    snap(pictures, 1, name);
}

void choose_card(test_rig *rig, int card)
{
    ls_menu menu;
    rig_menu(rig, &menu);
    rig_choose(rig, ls_menu_row_at(&menu, card)->id, LS_MENU_ACCEPT);
}

void go_home(test_rig *rig)
{
    ls_game_move(rig->game, ls_home(NULL, 0));
}
