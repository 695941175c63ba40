/* The gallery's pictures, and the walks through the game that take them. */
#ifndef LS_GALLERY_ALBUM_H
#define LS_GALLERY_ALBUM_H

#include "game/pretend_club.h"
#include "game/pretend_room.h"
#include "gpu_check.h"
#include "proofs.h"

#define STAGE_SECONDS 14.0
#define LONGEST_RUN_SECONDS 600.0

typedef struct gallery {
    test_rig *rig;
    const char *folder;
    const char *only; /* a part of the names that are wanted */
    int count;
    int faults;     /* pictures with something too small for a phone */
    gpu_check *gpu; /* or NULL */
    proofs *proofs; /* with --layout */
} gallery;

void snap(gallery *pictures, double after_seconds, const char *name);
void choose_and_snap(gallery *pictures, int id, const char *name);
void choose_card(test_rig *rig, int card);
void go_home(test_rig *rig);

/* In this order: each walk starts where the last one left the game. */
void walk_tour(gallery *pictures);
void walk_replays(gallery *pictures);
void walk_modes(gallery *pictures);
void walk_career(gallery *pictures);
void walk_workshop(gallery *pictures);
void walk_club(gallery *pictures, pretend_club *club);
void walk_room(gallery *pictures, pretend_room *room);

#endif
