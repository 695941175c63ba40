/* Finds models and frames, and frees those that have lain idle longest. */
#include "art/fleet_store.h"

#include "base/compare.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Giving memory back takes time too. */
enum { MOST_FREED_A_FRAME = 2 };

/* Slots are freed ahead of need, since asking for a frame must not. */
enum { SPARE_SLOTS = 256 };

float ls_frame_pixels(int size)
{
    /* The followed car is 456 pixels wide at 1080p. */
    static const float pixels[LS_FRAME_SIZES] = {115, 163, 230, 325, 460, 650, 920, 1300, 1840};
    return pixels[size];
}

ls_fleet *ls_fleet_create(void)
{
    ls_fleet *fleet = calloc(1, sizeof *fleet);
    if (fleet != NULL) {
        fleet->now = 1;
    }
    return fleet;
}

static void free_frame(frame_slot *frame)
{
    frame_slot **link = &frame->model->frames;
    while (*link != frame) {
        link = &(*link)->next_of_model;
    }
    *link = frame->next_of_model;
    ls_sitting_destroy(frame->sitting);
    ls_image_destroy(frame->portrait.image);
    ls_image_destroy(frame->portrait.lamps);
    *frame = (frame_slot){0};
}

static void free_mesh(mesh_slot *slot)
{
    ls_mesh_destroy(slot->mesh);
    *slot = (mesh_slot){0};
}

static void clear_model(ls_fleet_model *model)
{
    while (model->frames != NULL) {
        free_frame(model->frames);
    }
    for (int grade = 0; grade < LS_MESH_GRADES; grade++) {
        free_mesh(&model->meshes[grade]);
    }
    free(model->own_text);
    model->own_text = NULL;
}

void ls_fleet_destroy(ls_fleet *fleet)
{
    for (int index = 0; fleet != NULL && index < fleet->model_count; index++) {
        clear_model(&fleet->models[index]);
    }
    free(fleet);
}

ls_fleet_model *ls_fleet_find(ls_fleet *fleet, const char *name)
{
    for (int index = 0; index < fleet->model_count; index++) {
        if (strcmp(fleet->models[index].name, name) == 0) {
            return &fleet->models[index];
        }
    }
    return NULL;
}

bool ls_fleet_lend(ls_fleet *fleet, const char *name, ls_bytes text)
{
    ls_fleet_model *model = ls_fleet_find(fleet, name);
    if (model == NULL) {
        if (fleet->model_count == MOST_MODELS || strlen(name) >= MODEL_NAME_SIZE) {
            return false;
        }
        model = &fleet->models[fleet->model_count++];
        ls_copy_text(model->name, sizeof model->name, name);
    }
    clear_model(model);
    model->text = text;
    model->habitat = ls_habitat_of(text);
    return true;
}

bool ls_fleet_give(ls_fleet *fleet, const char *name, ls_bytes text)
{
    const ls_fleet_model *known = ls_fleet_find(fleet, name);
    if (known != NULL && ls_same_bytes(known->text, text)) {
        return true;
    }
    uint8_t *copy = malloc(text.size + 1);
    if (copy == NULL) {
        return false;
    }
    memcpy(copy, text.data, text.size);
    if (!ls_fleet_lend(fleet, name, (ls_bytes){copy, text.size})) {
        free(copy);
        return false;
    }
    ls_fleet_find(fleet, name)->own_text = copy;
    return true;
}

const char *ls_fleet_local(const ls_fleet *fleet, const char *kind, const char *theme,
                           unsigned ticket)
{
    const char *locals[MOST_MODELS + 1] = {NULL};
    unsigned count = 1;
    for (const ls_fleet_model *model = fleet->models; model < fleet->models + fleet->model_count;
         model++) {
        if (ls_habitat_has(&model->habitat, kind, theme)) {
            locals[count++] = model->name;
        }
    }
    return locals[ticket % count];
}

/* NULL if every slot is taken. */
static frame_slot *slot_for(ls_fleet *fleet, ls_fleet_model *model, ls_frame_key key)
{
    for (frame_slot *frame = model->frames; frame != NULL; frame = frame->next_of_model) {
        if (memcmp(&frame->key, &key, sizeof key) == 0) {
            return frame;
        }
    }
    for (int index = 0; index < MOST_FRAMES; index++) {
        frame_slot *frame = &fleet->slots[index];
        if (frame->model == NULL) {
            *frame = (frame_slot){model, model->frames, key, .turn = fleet->turns++};
            model->frames = frame;
            fleet->slots_used = index < fleet->slots_used ? fleet->slots_used : index + 1;
            return frame;
        }
    }
    return NULL;
}

const ls_portrait *ls_fleet_ask(ls_fleet *fleet, ls_fleet_model *model, ls_frame_key key,
                                ls_urgency urgency)
{
    frame_slot *frame = slot_for(fleet, model, key);
    if (frame == NULL) {
        return NULL;
    }
    if (frame->asked_at != fleet->now || urgency < frame->urgency) {
        frame->urgency = urgency;
    }
    if (urgency == LS_NEEDED_IN_FRONT || urgency == LS_NEEDED_IN_VIEW) {
        frame->drawn_at = fleet->now;
    }
    frame->asked_at = frame->used_at = fleet->now;
    return frame->progress == LS_FINISHED ? &frame->portrait : NULL;
}

const ls_portrait *ls_fleet_stand_in(ls_fleet *fleet, ls_fleet_model *model, ls_misfit *misfit,
                                     const void *context, ls_frame_key *key)
{
    frame_slot *best = NULL;
    float least = INFINITY;
    for (frame_slot *frame = model->frames; frame != NULL; frame = frame->next_of_model) {
        const float fit = frame->progress == LS_FINISHED ? misfit(context, frame->key) : INFINITY;
        if (fit < least) {
            least = fit;
            best = frame;
        }
    }
    if (best == NULL) {
        return NULL;
    }
    best->used_at = fleet->now;
    *key = best->key;
    return &best->portrait;
}

bool ls_fleet_take_shortage(ls_fleet *fleet)
{
    const bool was_short = fleet->short_of_memory;
    fleet->short_of_memory = false;
    return was_short;
}

/* What was not used in this frame, and the oldest of it. */
typedef struct idlers {
    size_t bytes;
    int frames;
    int64_t oldest_at;
    frame_slot *oldest_frame;
    mesh_slot *oldest_mesh; /* older still, if it is set */
} idlers;

static size_t bytes_of(const ls_image *image)
{
    return image != NULL ? ls_image_bytes(image) : 0;
}

static idlers find_idlers(ls_fleet *fleet)
{
    idlers idle = {.oldest_at = fleet->now};
    for (frame_slot *frame = fleet->slots; frame < fleet->slots + fleet->slots_used; frame++) {
        idle.frames += frame->model != NULL;
        if (frame->progress != LS_FINISHED || frame->used_at == fleet->now) {
            continue;
        }
        idle.bytes += bytes_of(frame->portrait.image) + bytes_of(frame->portrait.lamps);
        if (frame->used_at < idle.oldest_at) {
            idle.oldest_at = frame->used_at;
            idle.oldest_frame = frame;
        }
    }
    for (int index = 0; index < fleet->model_count * LS_MESH_GRADES; index++) {
        mesh_slot *slot = &fleet->models[index / LS_MESH_GRADES].meshes[index % LS_MESH_GRADES];
        if (slot->mesh == NULL || slot->used_at == fleet->now) {
            continue;
        }
        idle.bytes += ls_mesh_bytes(slot->mesh);
        if (slot->used_at < idle.oldest_at) {
            idle.oldest_at = slot->used_at;
            idle.oldest_mesh = slot;
        }
    }
    return idle;
}

void ls_fleet_age(ls_fleet *fleet, size_t idle_bytes)
{
    for (frame_slot *frame = fleet->slots; frame < fleet->slots + fleet->slots_used; frame++) {
        if (is_wanted(fleet, frame)) {
            mesh_for(frame)->used_at = fleet->now;
        } else if (frame->model != NULL && frame->progress != LS_FINISHED &&
                   frame->asked_at != fleet->now) {
            free_frame(frame);
        }
    }
    for (int freed = 0; freed < MOST_FREED_A_FRAME; freed++) {
        const idlers idle = find_idlers(fleet);
        if (idle.bytes > idle_bytes && idle.oldest_mesh != NULL) {
            free_mesh(idle.oldest_mesh);
        } else if ((idle.bytes > idle_bytes || idle.frames > MOST_FRAMES - SPARE_SLOTS) &&
                   idle.oldest_frame != NULL) {
            free_frame(idle.oldest_frame);
        } else {
            break;
        }
    }
    fleet->now++;
}
