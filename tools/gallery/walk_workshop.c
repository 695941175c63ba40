/* A first road, and then each page of the workshop. */
#include "album.h"

#include "game/pencil.h"
#include "sdl/post.h"

/* Opens what that row leads to, and comes back. */
static void glance(gallery *pictures, int id, const char *name)
{
    rig_choose(pictures->rig, id, LS_MENU_ACCEPT);
    snap(pictures, 1, name);
    rig_press(pictures->rig, LS_MENU_BACK);
}

static void first_road(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig->host.errands |= 1U << LS_ERRAND_COPY_LINK; /* it is offered, and never pressed */
    rig->host.courier = post_courier();
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_WORKSHOP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRAW, LS_MENU_ACCEPT);
    snap(pictures, 2, "workshop-blank");
    rig_sketch(rig);
    snap(pictures, 1, "workshop-sketch");
    glance(pictures, LS_ROW_ADD, "workshop-pieces");
    rig_add(rig, RIG_PIECE(LS_PART_RAMP, 0));
    rig_add(rig, RIG_PIECE(LS_PART_HAIRPIN, LS_RIGHT));
    rig_add(rig, LS_ROW_FORK);
    rig_add(rig, RIG_PIECE(LS_PART_HAIRPIN, LS_LEFT));
    ls_editor_step(rig_editor(rig), -1);
    rig_choose(rig, LS_ROW_REMOVE, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-warning");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-drive");
    rig_pause(rig);
    glance(pictures, LS_ROW_SHARE, "workshop-share");
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "workshop-roads");
    glance(pictures, LS_ROW_TRACKS, "workshop-tracks");
}

static void workshop_pages(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    ls_error error;
    rig_need(ls_game_edit_copy(rig->game, "high-pass", &error), "no editor", error.message);
    ls_editor_step(rig_editor(rig), 5);
    rig_lift(rig, 0);
    snap(pictures, 2, "workshop-pass");
    glance(pictures, LS_ROW_CHANGE, "workshop-piece");
    glance(pictures, LS_ROW_PLACE, "workshop-places");
    rig_choose(rig, LS_ROW_SCENERY, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-scenery");
    choose_card(rig, 0);
    snap(pictures, 1, "workshop-row");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_DETAILS, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-road");
    glance(pictures, LS_ROW_STAGE, "workshop-stage");
    glance(pictures, LS_ROW_DELETE_ROAD, "workshop-delete");
    rig->host.storage.write(rig, rig_editor(rig)->path, ls_bytes_of_text("curv 80\n"), &error);
    snap(pictures, 1, "workshop-mistake");
    rig_restart(rig);
}

void walk_workshop(gallery *pictures)
{
    first_road(pictures);
    workshop_pages(pictures);
}
