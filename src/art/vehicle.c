#include "art/vehicle.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES = 64, WIDEST_STRAIGHT_YAW_DEGREES = 8, WIDEST_DRIVING_YAW_DEGREES = 40 };

/* A wrong slope is noticed less than a wrong heading. */
static const float pitch_weight = 0.5F;

typedef struct frame_table {
    const uint8_t *frames; /* not aligned */
    int count;
} frame_table;

typedef struct candidate {
    float misfit; /* in degrees; infinite once it has been tried */
    bool mirrored;
} candidate;

static frame_table find_table(const ls_art *art, const char *model)
{
    char name[LS_FRAME_NAME_SIZE];
    snprintf(name, sizeof name, "cars/%s.frames", model);
    const ls_bytes record = ls_art_record(art, name);
    const size_t count = record.size / sizeof(ls_vehicle_frame);
    return (frame_table){record.data, count < MOST_FRAMES ? (int)count : MOST_FRAMES};
}

static ls_vehicle_frame frame_at(frame_table table, int index)
{
    ls_vehicle_frame frame;
    memcpy(&frame, table.frames + (size_t)index * sizeof frame, sizeof frame);
    return frame;
}

static float degrees_apart(float first, float second)
{
    const float turns = (first - second) / 360;
    return 360 * fabsf(turns - floorf(turns + 0.5F));
}

static ls_attitude reversed(ls_attitude attitude)
{
    return (ls_attitude){-attitude.yaw, attitude.pitch, -attitude.roll};
}

static float misfit(ls_attitude found, ls_attitude wanted)
{
    return degrees_apart(found.yaw, wanted.yaw) + degrees_apart(found.roll, wanted.roll) +
           pitch_weight * fabsf(found.pitch - wanted.pitch);
}

static candidate judge(const ls_vehicle_frame *frame, ls_attitude wanted)
{
    const float straight = misfit(frame->attitude, wanted);
    const float mirrored = frame->reversible ? misfit(reversed(frame->attitude), wanted) : INFINITY;
    return mirrored < straight ? (candidate){mirrored, true} : (candidate){straight, false};
}

/* -1 once all have been tried. */
static int take_best(candidate *candidates, int count)
{
    int best = -1;
    float least = INFINITY;
    for (int index = 0; index < count; index++) {
        if (candidates[index].misfit < least) {
            least = candidates[index].misfit;
            best = index;
        }
    }
    if (best >= 0) {
        candidates[best].misfit = INFINITY;
    }
    return best;
}

static void mirror(ls_vehicle_frame *frame)
{
    frame->attitude = reversed(frame->attitude);
    frame->box.left = -frame->box.left - frame->box.width;
    frame->lamps_box.left = -frame->lamps_box.left - frame->lamps_box.width;
    for (int kind = 0; kind < LS_MARK_KINDS; kind++) {
        const ls_frame_mark left = frame->marks[kind][0];
        const ls_frame_mark right = frame->marks[kind][1];
        frame->marks[kind][0] = (ls_frame_mark){-right.x, right.y, right.seen};
        frame->marks[kind][1] = (ls_frame_mark){-left.x, left.y, left.seen};
    }
}

bool ls_vehicle_pick(ls_art *art, const char *model, ls_attitude wanted,
                     ls_vehicle_picture *picture)
{
    const frame_table table = find_table(art, model);
    candidate candidates[MOST_FRAMES];
    for (int index = 0; index < table.count; index++) {
        const ls_vehicle_frame frame = frame_at(table, index);
        candidates[index] = judge(&frame, wanted);
    }
    const int ideal = take_best(candidates, table.count);
    for (int index = ideal; index >= 0; index = take_best(candidates, table.count)) {
        const ls_vehicle_frame frame = frame_at(table, index);
        /* A stand-in is used only if it is there already, so that it delays nothing. */
        if (index != ideal && !ls_art_is_loaded(art, frame.image)) {
            continue;
        }
        *picture =
            (ls_vehicle_picture){ls_art_image(art, frame.image), ls_art_image(art, frame.lamps),
                                 candidates[index].mirrored, frame};
        if (picture->mirrored) {
            mirror(&picture->frame);
        }
        if (picture->image != NULL) {
            return true;
        }
    }
    return false;
}

void ls_vehicle_expect(ls_art *art, const char *model, ls_frame_set set)
{
    const float widest =
        set == LS_FRAMES_STRAIGHT ? WIDEST_STRAIGHT_YAW_DEGREES : WIDEST_DRIVING_YAW_DEGREES;
    const frame_table table = find_table(art, model);
    for (int index = 0; index < table.count; index++) {
        const ls_vehicle_frame frame = frame_at(table, index);
        const bool level = frame.attitude.pitch == 0 && frame.attitude.roll == 0 &&
                           fabsf(frame.attitude.yaw) < widest;
        if (set == LS_FRAMES_ALL || level) {
            ls_art_expect(art, frame.image, LS_AS_SPRITE);
            ls_art_expect(art, frame.lamps, LS_AS_SPRITE);
        }
    }
}
