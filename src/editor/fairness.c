#include "editor/fairness.h"

#include "base/maths.h"
#include "course/hazards.h"
#include "sim/handling.h"

/* In segments. */
enum {
    WARNING_SEGMENTS = 120, /* two seconds at top speed */
    SIGHT_SEGMENTS = 40,
    MEETING_SEGMENTS = 90, /* a second, for two cars that are closing */
    RUN_UP = 60,
    LONGEST_FLIGHT = 300,
};

#define CRAWLING_BEND 9.0
#define LANDING_BEND 3.0

/* Above the road. */
#define SIGN_TOP 1900.0
#define CAR_TOP 600.0
#define EYE_HEIGHT 1000.0

typedef struct survey {
    const ls_course *course;
    const ls_stage *stage;
    int index;
    ls_finding_handler *handler;
    void *context;
} survey;

/* `what` is as in "ramp". The line is that of the piece, or else of the stage. */
static void warn(const survey *road, int segment, ls_flaw flaw, const char *what, const char *fault)
{
    const int line = road->stage->segments[segment].line;
    ls_finding finding = {flaw, road->index, segment};
    ls_fail(&finding.error, road->course->file, line > 0 ? line : road->stage->line, 1,
            "the %s at segment %d of \"%s\" %s", what, segment, road->stage->name, fault);
    road->handler(road->context, &finding);
}

/* True if a crest hides something `top` high at one segment, from an earlier one. */
static bool is_hidden(const ls_stage *stage, int from, int segment, double top)
{
    if (from < 0) {
        return false;
    }
    const ls_segment *eye = &stage->segments[from];
    const int reach = segment - from;
    const double fall = eye[reach].height + top - eye->height - EYE_HEIGHT;
    for (int step = 1; step < reach; step++) {
        if (eye[step].height > eye->height + EYE_HEIGHT + fall * step / reach) {
            return true;
        }
    }
    return false;
}

static void check_bend(const survey *road, int segment)
{
    const ls_segment *here = &road->stage->segments[segment];
    const double bend = fabs(here->bend);
    const double before = segment > 0 ? fabs(here[-1].bend) : 0;
    if (bend > CRAWLING_BEND && before <= CRAWLING_BEND && !here->traits.hairpin) {
        warn(road, segment, LS_FLAW_TOO_SHARP, "hard bend",
             "is sharper than 9, which can only be crawled round; ease it, or write a hairpin");
    }
    if (bend < LS_HARD_BEND || before >= LS_HARD_BEND) {
        return;
    }
    if (road->index > 0 && segment < WARNING_SEGMENTS) {
        warn(road, segment, LS_FLAW_UNSIGNED, "hard bend",
             "comes too early in the stage to be signed two seconds ahead; put a straight first");
    } else if (is_hidden(road->stage, segment - SIGHT_SEGMENTS, segment, SIGN_TOP)) {
        warn(road, segment, LS_FLAW_HIDDEN, "hard bend",
             "is hidden behind a crest; lower the hill, or put a straight after it");
    }
}

/* True if the road at the stage's start is what a driver was on already. */
static bool carries_on(const survey *road)
{
    const int before = ls_course_stage_before(road->course, road->index);
    if (before < 0) {
        return true;
    }
    const ls_stage *stage = &road->course->stages[before];
    const ls_traits *last = &stage->segments[stage->segment_count - 1].traits;
    const ls_traits *first = &road->stage->segments[0].traits;
    return (first->surface == LS_TARMAC || first->surface == last->surface) &&
           (first->oncoming == 0 || last->oncoming > 0) && road->stage->segments[0].ramp_rise == 0;
}

static void check_signs(const survey *road, int segment)
{
    if (segment >= WARNING_SEGMENTS || ls_stage_is_circuit(road->stage, road->index) ||
        (segment == 0 && carries_on(road))) {
        return;
    }
    ls_hazard hazards[LS_MAX_HAZARDS];
    const int count = ls_hazards_at(road->stage, segment, hazards);
    for (int index = 0; index < count; index++) {
        warn(road, segment, LS_FLAW_UNSIGNED, hazards[index].name,
             "has no sign two seconds ahead, as there is no room for one; put a straight of 120 "
             "first");
    }
}

/* The segment on which a car at top speed comes down, or -1 if it does not leave this one's end. */
static int landing_from(const ls_stage *stage, int segment)
{
    const ls_segment *here = &stage->segments[segment];
    const double tick = LS_SEGMENT_LENGTH / LS_TOP_SPEED;
    double climb = here[1].height - here->height;
    const bool is_lip = here->ramp_rise > 0 && here[1].ramp == 0;
    const bool is_crest = segment + 2 <= stage->segment_count &&
                          climb - (here[2].height - here[1].height) > LS_DOWNFORCE * tick * tick;
    if (!is_lip && !is_crest) {
        return -1;
    }
    climb += here->ramp_rise;
    double height = here[1].height + here->ramp + here->ramp_rise;
    int landing = segment + 1;
    do {
        climb -= LS_GRAVITY * tick * tick;
        height += climb;
    } while (landing < ls_least(stage->segment_count, segment + LONGEST_FLIGHT) &&
             height > stage->segments[++landing].height);
    return landing;
}

/* Returns the segment from which to look for the next jump. */
static int check_jump(const survey *road, int segment)
{
    const int landing = landing_from(road->stage, segment);
    if (landing < 0) {
        return segment + 1;
    }
    const ls_segment *segments = road->stage->segments;
    double sharpest = 0;
    for (int under = segment; under <= landing; under++) {
        sharpest = ls_max(sharpest, fabs(segments[under].bend));
    }
    const bool is_ramp = segments[segment].ramp_rise > 0;
    if (sharpest >= LANDING_BEND) {
        warn(road, segment, LS_FLAW_BLIND_LANDING, "jump",
             "has a blind landing in a bend, and a car cannot steer in the air; put a straight "
             "after it");
    } else if (is_hidden(road->stage, is_ramp ? ls_most(segment - RUN_UP, 0) : segment, landing,
                         CAR_TOP)) {
        warn(road, segment, LS_FLAW_BLIND_LANDING, "jump",
             "has a blind landing, hidden by the ground; level the road after it");
    }
    return landing;
}

static bool hides_oncoming(const ls_stage *stage, int segment)
{
    return stage->segments[segment].traits.oncoming > 0 &&
           is_hidden(stage, ls_most(segment - MEETING_SEGMENTS, 0), segment, CAR_TOP);
}

static void check_density(const survey *road)
{
    const ls_stage *stage = road->stage;
    double load = 0;
    for (int segment = 0; segment < stage->segment_count; segment++) {
        const int behind = segment - LS_MAX_DRAW_SEGMENTS;
        load += stage->segments[segment].load;
        load -= behind >= 0 ? stage->segments[behind].load : 0;
        if (load > LS_SCENERY_BUDGET) {
            warn(road, segment, LS_FLAW_TOO_DENSE, "scenery",
                 "is too dense to draw, so the farthest of it will be left out; raise every=, or "
                 "remove some");
            return;
        }
    }
}

void ls_find_unfairness(const ls_course *course, int stage, ls_finding_handler *handler,
                        void *context)
{
    const survey road = {course, &course->stages[stage], stage, handler, context};
    /* Only Modern handling leaves the ground. */
    const bool jumps = course->billing.modern || course->modern_only.line > 0;
    int next_jump = 0;
    bool was_hiding = false;
    for (int segment = 0; segment < road.stage->written_segments; segment++) {
        check_bend(&road, segment);
        check_signs(&road, segment);
        if (jumps && segment >= next_jump) {
            next_jump = check_jump(&road, segment);
        }
        const bool is_hiding = hides_oncoming(road.stage, segment);
        if (is_hiding && !was_hiding) {
            warn(&road, segment, LS_FLAW_HIDDEN, "oncoming lane",
                 "is hidden behind a crest; lower the hill, or use oncoming=0 over it");
        }
        was_hiding = is_hiding;
    }
    check_density(&road);
}
