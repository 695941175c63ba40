/* What fleet.c keeps, and fleet_work.c works on. */
#ifndef LS_ART_FLEET_STORE_H
#define LS_ART_FLEET_STORE_H

#include "art/fleet.h"
#include "coach/habitat.h"

enum { MOST_MODELS = 160, MOST_FRAMES = 1024, MODEL_NAME_SIZE = 32 };

/* Times are in frames of the game. */
typedef struct mesh_slot {
    ls_mesh *mesh;
    ls_progress progress;
    int64_t used_at;
} mesh_slot;

typedef struct frame_slot {
    ls_fleet_model *model; /* NULL while the slot is free */
    struct frame_slot *next_of_model;
    ls_frame_key key;
    ls_urgency urgency;
    int64_t turn; /* among those as urgent: the order in which they were first asked for */
    int64_t asked_at, drawn_at, used_at;
    ls_progress progress;
    ls_sitting *sitting;
    ls_portrait portrait;
} frame_slot;

struct ls_fleet_model {
    char name[MODEL_NAME_SIZE];
    ls_bytes text;
    uint8_t *own_text; /* or NULL, if it is borrowed */
    ls_habitat habitat;
    mesh_slot meshes[LS_MESH_GRADES];
    frame_slot *frames;
};

struct ls_fleet {
    int64_t now, turns;
    bool short_of_memory;
    int model_count;
    int slots_used; /* none beyond these has ever been taken */
    ls_fleet_model models[MOST_MODELS];
    frame_slot slots[MOST_FRAMES];
};

static inline mesh_slot *mesh_for(const frame_slot *frame)
{
    return &frame->model->meshes[ls_mesh_grade(ls_frame_pixels(frame->key.size))];
}

/* One that has been begun is worth finishing, even if the car has turned away for a moment. */
static inline bool is_wanted(const ls_fleet *fleet, const frame_slot *frame)
{
    const int patience = frame->sitting != NULL ? 30 : 1;
    return frame->model != NULL && frame->progress == LS_UNFINISHED &&
           fleet->now - frame->asked_at <= patience;
}

#endif
