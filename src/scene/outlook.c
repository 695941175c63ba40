/* Which two looks share the sky just now, and how far the road has turned under each. */
#include "scene/frame.h"

#include <string.h>

/* In segments, before and after a change. The next look's scenery comes into view well before its
 * first segment, so most of the change happens ahead of it. */
#define BLEND_BEFORE 190.0
#define BLEND_AFTER 50.0

/* One look of one stage. */
typedef struct spell {
    const ls_stage *stage;
    const ls_look *look;
} spell;

/* A short look has less time to come and go. */
static double haste_of(spell time)
{
    const int length = ls_look_end(time.stage, time.look) - time.look->from;
    return time.stage->look_count > 1 ? ls_min(1, length / (BLEND_BEFORE + BLEND_AFTER)) : 1;
}

static ls_outlook turning_at(const ls_stage *stage, double along, ls_branch branch)
{
    const int index = (int)ls_clamp(along, 0, stage->segment_count - 1);
    const ls_segment *near = &stage->segments[index];
    const double share = ls_share(along, index, index + 1);
    ls_outlook outlook = {.heading = ls_mix(near->heading, near[1].heading, share),
                          .turn = ls_mix(near->turn, near[1].turn, share)};
    if (branch == LS_BRANCH_LEFT && index >= stage->commit_segment) {
        outlook.heading = 2 * stage->segments[stage->commit_segment].heading - outlook.heading;
    }
    return outlook;
}

/* Adds or takes away all the turning of a stage. */
static void carry(ls_outlook *outlook, double times, const ls_stage *stage, ls_branch branch)
{
    const ls_outlook whole = turning_at(stage, stage->segment_count, branch);
    outlook->heading += times * whole.heading;
    outlook->turn += times * whole.turn;
}

static bool has_same_backdrop(const ls_theme *first, const ls_theme *second)
{
    bool same = first->layer_count == second->layer_count;
    for (int index = 0; same && index < first->layer_count; index++) {
        const ls_mention *one = &first->images[first->layers[index].image].mention;
        const ls_mention *other = &second->images[second->layers[index].image].mention;
        same = strcmp(one->name, other->name) == 0 &&
               strcmp(first->files[one->file].name, second->files[other->file].name) == 0;
    }
    return same;
}

/* Each stage's backdrop is laid out from its own start, so its sun is where its artist put it. With
 * one stage or one theme there is no such start, and the backdrop just keeps sliding. */
void ls_find_outlooks(ls_frame *frame)
{
    const ls_course *course = frame->shot->course;
    const ls_place place = frame->car.place;
    const ls_stage *stage = &course->stages[place.stage];
    const double along = place.z / LS_SEGMENT_LENGTH;
    const spell now = {stage, ls_look_at(stage, (int)along)};
    const int end = ls_look_end(stage, now.look);
    const bool restarts = course->theme_count > 1 && course->stage_count > 1;

    ls_outlook going = turning_at(stage, along, place.branch);
    if (!restarts) {
        const double laps = floor((frame->car.distance - place.z) / ls_stage_length(stage) + 0.5);
        carry(&going, laps, stage, place.branch);
        going.heading = frame->car.heading;
    }
    ls_outlook coming = going;
    spell from = now;
    spell to = now;
    double past_change = along - now.look->from;

    const bool is_last = end == stage->segment_count;
    if (end - along < BLEND_BEFORE * haste_of(now) && !(is_last && stage->exit_count == 0)) {
        past_change = along - end;
        to.stage = is_last ? &course->stages[stage->exits[place.branch == LS_BRANCH_RIGHT]] : stage;
        to.look = is_last ? to.stage->looks : now.look + 1;
        carry(&coming, -(is_last && restarts), stage, place.branch);
    } else if (now.look->from > 0) {
        from.look--;
    } else if (place.previous_stage >= 0) {
        from.stage = &course->stages[place.previous_stage];
        from.look = ls_look_at(from.stage, from.stage->segment_count);
        carry(&going, restarts, from.stage, place.previous_branch);
    }
    going.theme = course->themes[from.look->theme];
    coming.theme = course->themes[to.look->theme];

    const bool in_step = going.heading == coming.heading && (!restarts || from.stage == to.stage);
    coming.share = in_step && going.theme == coming.theme
                       ? 1
                       : ls_ease(ls_share(past_change, -BLEND_BEFORE * haste_of(from),
                                          BLEND_AFTER * haste_of(to)));
    going.share = 1 - coming.share;
    frame->backdrop_holds =
        going.share > 0 && in_step && has_same_backdrop(going.theme, coming.theme);
    frame->outlooks[0] = going;
    frame->outlooks[1] = coming;
}
