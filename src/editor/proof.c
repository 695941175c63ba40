#include "editor/proof.h"

#include "base/maths.h"
#include "sim/driver.h"

#include <stdlib.h>

enum {
    MOST_ARRIVALS = 8,
    SEGMENT_BUDGET = 600000, /* fewer arrivals are kept on a course that is long */
    TICKS_A_SEGMENT = 30,    /* at this crawl, the car counts as stuck */
    TIGHT_TICKS = 2 * LS_TICKS_PER_SECOND,
    SLACK_TICKS = 90 * LS_TICKS_PER_SECOND,
};

typedef struct stage_proof {
    ls_stage_verdict verdict;
    bool listed, begun;
    int arrival_count;
    ls_race arrivals[MOST_ARRIVALS];
} stage_proof;

struct ls_proof {
    ls_proof_desc desc;
    int kept_arrivals;
    bool dropped_arrivals, failed;
    int order[LS_MAX_STAGES], order_count; /* the stage being driven is the last */
    stage_proof *stages;

    /* Each arrival is driven to each exit in turn. */
    int drives_begun;
    bool driving;
    ls_race race;
    int last_tick;
};

/* Lists each stage after all that it leads to, loops aside. */
static void list_stages(ls_proof *proof, int index)
{
    const ls_stage *stage = &proof->desc.course->stages[index];
    if (proof->stages[index].listed) {
        return;
    }
    proof->stages[index].listed = true;
    proof->stages[index].verdict.stage = index;
    for (int exit = 0; exit < stage->exit_count; exit++) {
        list_stages(proof, stage->exits[exit]);
    }
    proof->order[proof->order_count++] = index;
}

static void keep_arrival(ls_proof *proof, const ls_race *race)
{
    stage_proof *stage = &proof->stages[race->cars[0].place.stage];
    if (stage->begun) {
        return;
    }
    stage->verdict.reached = true;
    if (stage->arrival_count < proof->kept_arrivals) {
        stage->arrivals[stage->arrival_count++] = *race;
        return;
    }
    proof->dropped_arrivals = true;
    ls_race *easiest = stage->arrivals;
    for (int index = 1; index < stage->arrival_count; index++) {
        if (stage->arrivals[index].racers[0].clock > easiest->racers[0].clock) {
            easiest = &stage->arrivals[index];
        }
    }
    if (race->racers[0].clock < easiest->racers[0].clock) {
        *easiest = *race;
    }
}

int ls_most_ticks_for(const ls_stage *stage)
{
    return TICKS_A_SEGMENT * (stage->segment_count + 20);
}

bool ls_fail_as_stuck(const ls_course *course, const ls_stage *stage, int segment, ls_error *error)
{
    return ls_fail(error, course->file, stage->line, 1,
                   "the computer driver is stuck in the stage \"%s\" at segment %d; ease the bend "
                   "or clear the scenery there",
                   stage->name, segment);
}

static void report_failure(const ls_proof *proof, int index)
{
    const ls_course *course = proof->desc.course;
    const ls_stage *stage = &course->stages[index];
    const ls_race *race = &proof->race;
    const int end = ls_stage_end(stage);
    const int reached = ls_place_segment(race->cars[0].place);
    ls_finding finding = {LS_FLAW_STUCK, index, reached};
    if (race->racers[0].outcome == LS_TIME_UP) {
        const double seconds = (end - reached) * LS_SEGMENT_LENGTH / (0.75 * LS_TOP_SPEED);
        finding.flaw = LS_FLAW_TIME_UP;
        ls_fail(&finding.error, course->file, stage->line, 1,
                "the clock runs out in the stage \"%s\", at segment %d of %d%s%.40s; add about %d "
                "to its time=, or shorten it",
                stage->name, reached, end, race->setup.route[0] != '\0' ? " on route " : "",
                race->setup.route, (int)seconds + 5);
    } else {
        ls_fail_as_stuck(course, stage, reached, &finding.error);
    }
    proof->desc.found(proof->desc.context, &finding);
}

static void judge_stage(const ls_proof *proof, const ls_stage_verdict *verdict)
{
    const ls_course *course = proof->desc.course;
    const ls_stage *stage = &course->stages[verdict->stage];
    const bool tight = verdict->least_clock < TIGHT_TICKS;
    if (proof->desc.judged) {
        proof->desc.judged(proof->desc.context, verdict);
    }
    if (!verdict->failed && verdict->timed && (tight || verdict->least_clock > SLACK_TICKS)) {
        ls_finding finding = {tight ? LS_FLAW_TIGHT_CLOCK : LS_FLAW_SLACK_CLOCK, verdict->stage,
                              stage->written_segments - 1};
        ls_fail(&finding.error, course->file, stage->line, 1,
                "the computer leaves \"%s\" with %.1f s to spare, %s", stage->name,
                verdict->least_clock * LS_TICK_SECONDS,
                tight ? "which few players will match; raise its time="
                      : "so the clock never matters; lower its time=");
        proof->desc.found(proof->desc.context, &finding);
    }
}

/* Starts the stage's next drive, or if there is none, goes on to the next stage. */
static void begin_drive(ls_proof *proof, stage_proof *result)
{
    const ls_stage *stage = &proof->desc.course->stages[result->verdict.stage];
    const int ways = stage->exit_count == 2 ? 2 : 1;
    if (!result->begun) {
        result->begun = true;
        ls_find_unfairness(proof->desc.course, result->verdict.stage, proof->desc.found,
                           proof->desc.context);
    }
    if (proof->drives_begun == result->arrival_count * ways) {
        judge_stage(proof, &result->verdict);
        proof->drives_begun = 0;
        proof->order_count--;
        return;
    }
    ls_race *race = &proof->race;
    *race = result->arrivals[proof->drives_begun / ways];
    if (ways == 2) {
        race->setup.route[race->racers[0].forks] = "LR"[proof->drives_begun % ways];
    }
    proof->last_tick = race->tick + ls_most_ticks_for(stage);
    proof->drives_begun++;
    proof->driving = true;
}

static void drive_a_tick(ls_proof *proof, ls_stage_verdict *verdict)
{
    ls_race *race = &proof->race;
    const ls_racer *racer = &race->racers[0];
    const ls_driver driver = ls_driver_expert();
    const int visits = racer->visit_count;
    const int clock = racer->clock;
    const bool timed = racer->timed;
    const ls_input input = ls_drive(race, proof->desc.course, 0, &driver);
    ls_race_step(race, proof->desc.course, &input, NULL);

    const bool through = racer->visit_count != visits || racer->outcome == LS_GOAL;
    proof->driving = !through && racer->outcome == LS_RUNNING && race->tick < proof->last_tick;
    if (!through && !proof->driving && !verdict->failed) {
        report_failure(proof, verdict->stage);
        verdict->failed = proof->failed = true;
    }
    if (through && timed && (!verdict->timed || clock < verdict->least_clock)) {
        verdict->timed = true;
        verdict->least_clock = clock;
    }
    if (through && racer->outcome == LS_RUNNING) {
        keep_arrival(proof, race);
    }
}

bool ls_proof_work(ls_proof *proof, int ticks)
{
    for (; ticks > 0 && proof->order_count > 0; ticks--) {
        stage_proof *result = &proof->stages[proof->order[proof->order_count - 1]];
        if (proof->driving) {
            drive_a_tick(proof, &result->verdict);
        } else {
            begin_drive(proof, result);
        }
    }
    return proof->order_count > 0;
}

ls_setup ls_proving_setup(const ls_course *course)
{
    const int handling = course->modern_only.line > 0 ? LS_MODERN : -1;
    ls_setup setup = ls_setup_for_course(course, LS_MODE_ARCADE, handling, LS_MODE_ARCADE);
    setup.laps = 0;
    return setup;
}

ls_proof *ls_proof_create(const ls_proof_desc *desc, ls_error *error)
{
    const ls_course *course = desc->course;
    const ls_setup setup = ls_proving_setup(course);
    ls_proof *proof = calloc(1, sizeof *proof);
    if (!proof || !(proof->stages = calloc((size_t)course->stage_count, sizeof *proof->stages))) {
        ls_fail(error, course->file, 0, 0, "out of memory");
        free(proof);
        return NULL;
    }
    if (!ls_race_start(&proof->race, course, &setup, error)) {
        ls_proof_destroy(proof);
        return NULL;
    }
    int segments = 1;
    for (int index = 0; index < course->stage_count; index++) {
        segments += course->stages[index].segment_count;
    }
    proof->desc = *desc;
    proof->kept_arrivals = ls_round(ls_clamp((double)SEGMENT_BUDGET / segments, 1, MOST_ARRIVALS));
    keep_arrival(proof, &proof->race);
    list_stages(proof, 0);
    return proof;
}

void ls_proof_destroy(ls_proof *proof)
{
    if (proof) {
        free(proof->stages);
        free(proof);
    }
}

bool ls_proof_passed(const ls_proof *proof)
{
    return !proof->failed;
}

bool ls_proof_drove_every_route(const ls_proof *proof)
{
    return !proof->dropped_arrivals;
}
