#include "art/vehicle.h"

#include "art/fleet.h"
#include "base/maths.h"
#include "coach/poses.h"

enum { SIZES_AN_OCTAVE = 2, STEEPEST_BANK = 2, USUAL_YAW_DEGREES = 12 };

/* How much a frame may be magnified. A distant car takes every other size, as mip levels do. */
static const float stretch_in_front = 1.05F;
static const float stretch_elsewhere = 1.15F;

/* What each fault is worth, in degrees of wrong heading. */
static const float pitch_weight = 0.5F;
static const float bank_weight = 0.6F;
static const float too_small_weight = 4;
static const float too_large_weight = 0.5F;
static const float livery_weight = 40;
static const float jump_weight = 30;

bool ls_vehicle_add(ls_art *art, const char *name, ls_bytes text, ls_error *error)
{
    return ls_fleet_give(ls_art_fleet(art), name, text) ||
           ls_fail(error, NULL, 0, 0, "there is no room for another car; remove some");
}

bool ls_vehicle_exists(ls_art *art, const char *model)
{
    return ls_fleet_find(ls_art_fleet(art), model) != NULL;
}

const char *ls_vehicle_local(ls_art *art, const char *kind, const char *theme, unsigned ticket)
{
    return ls_fleet_local(ls_art_fleet(art), kind, theme, ticket);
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

static ls_vehicle_role role_of(const ls_pose *pose)
{
    switch (pose->kind) {
    case LS_POSE_TRAFFIC:
        return LS_SEEN_IN_TRAFFIC;
    case LS_POSE_ONCOMING:
        return LS_SEEN_ONCOMING;
    case LS_POSE_TURNTABLE:
        return LS_SEEN_ON_TURNTABLE;
    default:
        return LS_SEEN_RACING;
    }
}

static int size_for(const ls_vehicle_wish *wish)
{
    const float stretch = wish->in_front ? stretch_in_front : stretch_elsewhere;
    int size = 0;
    while (size < LS_FRAME_SIZES - 1 && ls_frame_pixels(size) * stretch < wish->pixels) {
        size += wish->in_front ? 1 : SIZES_AN_OCTAVE;
    }
    return size;
}

/* A crash has many poses, and each is gone in a blink. Finer ones would fill the memory. */
static int size_in_pose(int size, int pose)
{
    enum { LARGEST_IN_A_CRASH = 4 };
    const ls_pose_kind kind = ls_poses[pose].kind;
    return kind == LS_POSE_SPIN || kind == LS_POSE_FLIP ? ls_least(size, LARGEST_IN_A_CRASH) : size;
}

static int bank_for(const ls_vehicle_wish *wish)
{
    return ls_round(ls_clamp(wish->bank / LS_BANK_DEGREES, -STEEPEST_BANK, STEEPEST_BANK));
}

static float attitude_misfit(ls_attitude found, ls_attitude wanted)
{
    return degrees_apart(found.yaw, wanted.yaw) + degrees_apart(found.roll, wanted.roll) +
           pitch_weight * fabsf(found.pitch - wanted.pitch);
}

typedef struct fit {
    float misfit; /* in degrees */
    bool mirrored;
} fit;

static fit judge(const ls_vehicle_wish *wish, int pose_number, int bank)
{
    const ls_pose *pose = &ls_poses[pose_number];
    if (role_of(pose) != wish->role) {
        return (fit){INFINITY};
    }
    const float banked = (float)bank * LS_BANK_DEGREES;
    const float jump = (pose->kind == LS_POSE_JUMP) != wish->jumping ? jump_weight : 0;
    const float straight = jump + attitude_misfit(pose->attitude, wish->attitude) +
                           bank_weight * fabsf(banked - wish->bank);
    const float mirrored = jump + attitude_misfit(reversed(pose->attitude), wish->attitude) +
                           bank_weight * fabsf(banked + wish->bank);
    return ls_pose_is_reversible(pose) && mirrored < straight ? (fit){mirrored, true}
                                                              : (fit){straight, false};
}

/* Crashes and slopes are only pictured on a road with no bank. */
static bool is_ever_banked(const ls_pose *pose)
{
    return pose->kind == LS_POSE_STEERING || role_of(pose) != LS_SEEN_RACING;
}

/* False if the wish is not a number. */
static bool find_ideal(const ls_vehicle_wish *wish, ls_frame_key *key)
{
    *key = (ls_frame_key){.livery = wish->livery, .size = size_for(wish)};
    const int bank = bank_for(wish);
    float least = INFINITY;
    for (int pose = 0; pose < LS_POSES; pose++) {
        /* A frame with the opposite bank has the right one when it is mirrored. */
        for (int sign = 1; sign >= (ls_pose_is_reversible(&ls_poses[pose]) ? -1 : 1); sign -= 2) {
            const int own_bank = is_ever_banked(&ls_poses[pose]) ? sign * bank : 0;
            const float misfit = judge(wish, pose, own_bank).misfit;
            if (misfit < least) {
                least = misfit;
                key->pose = pose;
                key->size = size_in_pose(size_for(wish), pose);
                key->bank = own_bank;
            }
        }
    }
    return least < INFINITY;
}

static float stand_in_misfit(const void *context, ls_frame_key key)
{
    const ls_vehicle_wish *wish = context;
    const float larger = (float)(key.size - size_in_pose(size_for(wish), key.pose));
    return judge(wish, key.pose, key.bank).misfit +
           (key.livery != wish->livery ? livery_weight : 0) +
           (larger > 0 ? too_large_weight * larger : too_small_weight * -larger);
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

bool ls_vehicle_pick(ls_art *art, const ls_vehicle_wish *wish, ls_vehicle_picture *picture)
{
    ls_fleet *fleet = ls_art_fleet(art);
    ls_fleet_model *model = ls_fleet_find(fleet, wish->model);
    ls_frame_key key;
    if (model == NULL || !find_ideal(wish, &key)) {
        return false;
    }
    const ls_portrait *found =
        ls_fleet_ask(fleet, model, key, wish->in_front ? LS_NEEDED_IN_FRONT : LS_NEEDED_IN_VIEW);
    if (found == NULL) {
        found = ls_fleet_stand_in(fleet, model, stand_in_misfit, wish, &key);
    }
    if (found == NULL) {
        key.size = 0;
        ls_fleet_ask(fleet, model, key, LS_NEEDED_AS_STOPGAP);
        return false;
    }
    *picture = (ls_vehicle_picture){found->image, found->lamps,
                                    judge(wish, key.pose, key.bank).mirrored, found->frame};
    if (picture->mirrored) {
        mirror(&picture->frame);
    }
    return true;
}

/* What is seldom seen is first made at half its size, which takes a third of the time. */
static void expect_pose(ls_fleet *fleet, ls_fleet_model *model, ls_frame_key key)
{
    const ls_pose *pose = &ls_poses[key.pose];
    const bool usual =
        pose->kind == LS_POSE_STEERING && fabsf(pose->attitude.yaw) < USUAL_YAW_DEGREES;
    const ls_urgency later = pose->kind == LS_POSE_STEERING ? LS_NEEDED_SOON : LS_NEEDED_SOME_TIME;
    if (ls_fleet_ask(fleet, model, key, usual ? LS_NEEDED_TO_STEER : later) == NULL && !usual &&
        pose->kind != LS_POSE_SLOPE && key.size >= SIZES_AN_OCTAVE) {
        key.size -= SIZES_AN_OCTAVE;
        ls_fleet_ask(fleet, model, key,
                     pose->kind == LS_POSE_STEERING ? LS_NEEDED_TO_STEER : LS_NEEDED_SOON);
    }
}

/* On a bank, the next step up or down it, and a little more steering either way. */
static void expect_banks(ls_fleet *fleet, ls_fleet_model *model, const ls_vehicle_wish *wish)
{
    for (int way = -1; way <= 1 && wish->bank != 0; way += 2) {
        ls_vehicle_wish nearby[2] = {*wish, *wish};
        nearby[0].bank += (float)way * LS_BANK_DEGREES / 2;
        nearby[1].attitude.yaw += (float)way * USUAL_YAW_DEGREES / 2;
        for (int index = 0; index < LS_COUNT(nearby); index++) {
            ls_frame_key key;
            if (find_ideal(&nearby[index], &key)) {
                ls_fleet_ask(fleet, model, key, LS_NEEDED_TO_STEER);
            }
        }
    }
}

void ls_vehicle_expect(ls_art *art, const ls_vehicle_wish *wish, ls_frame_set set)
{
    ls_fleet *fleet = ls_art_fleet(art);
    ls_fleet_model *model = ls_fleet_find(fleet, wish->model);
    ls_frame_key key;
    if (model == NULL || !find_ideal(wish, &key)) {
        return;
    }
    if (set == LS_FRAMES_NEAREST) {
        ls_fleet_ask(fleet, model, key, LS_NEEDED_SOON);
        return;
    }
    expect_banks(fleet, model, wish);
    key.bank = 0;
    for (key.pose = 0; key.pose < LS_POSES; key.pose++) {
        if (role_of(&ls_poses[key.pose]) == LS_SEEN_RACING) {
            key.size = size_in_pose(size_for(wish), key.pose);
            expect_pose(fleet, model, key);
        }
    }
}
