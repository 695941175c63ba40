#include "replay/condensed.h"

#include "base/maths.h"
#include "base/pack.h"
#include "replay/tape.h"

#include <stdlib.h>

enum { MOST_TICKS = LS_MAX_CONDENSED_MINUTES * 60 * LS_TICKS_PER_SECOND, LONGEST_HOLD = UINT8_MAX };

static int columns_of(const ls_tape *tape)
{
    return tape->players * (int)sizeof(ls_input);
}

/* A column is one control of one player. */
static uint8_t *control_at(const ls_tape *tape, int tick, int column)
{
    return (uint8_t *)tape->inputs + tick * columns_of(tape) + column;
}

/* Each change of a control, and for how many ticks it was then held. Apart, they deflate better. */
static void write_column(const ls_replay *replay, int column, ls_buffer *holds, ls_buffer *changes)
{
    uint8_t last = 0;
    for (int tick = 0; tick < replay->result.ticks;) {
        const uint8_t value = *control_at(replay->tape, tick, column);
        uint8_t held = 0;
        for (; tick < replay->result.ticks && held < LONGEST_HOLD &&
               *control_at(replay->tape, tick, column) == value;
             tick++) {
            held++;
        }
        ls_buffer_add(holds, &held, 1);
        ls_buffer_add(changes, &(uint8_t){(uint8_t)(value - last)}, 1);
        last = value;
    }
}

bool ls_replay_condense(const ls_replay *replay, ls_buffer *pack)
{
    if (replay->result.ticks > MOST_TICKS) {
        return false;
    }
    ls_buffer header = {0};
    ls_buffer holds = {0};
    ls_buffer changes = {0};
    ls_header_write(replay, replay->course->hash, &header);
    for (int column = 0; column < columns_of(replay->tape); column++) {
        write_column(replay, column, &holds, &changes);
    }
    ls_pack_add(pack, "header", ls_buffer_bytes(&header));
    ls_pack_add(pack, "holds", ls_buffer_bytes(&holds));
    ls_pack_add(pack, "changes", ls_buffer_bytes(&changes));
    pack->failed |= header.failed || holds.failed || changes.failed;
    ls_buffer_free(&header);
    ls_buffer_free(&holds);
    ls_buffer_free(&changes);
    return true;
}

ls_hash ls_replay_inputs_hash(const ls_replay *replay)
{
    const int start = ls_setup_countdown(&replay->setup, replay->rules);
    const int end = ls_least(start + replay->result.players[0].time, replay->result.ticks);
    ls_hash hash = LS_HASH_START;
    for (int tick = start; tick < end; tick++) {
        hash = ls_hash_bytes(hash, (ls_bytes){control_at(replay->tape, tick, 0), sizeof(ls_input)});
    }
    return hash;
}

bool ls_has_condensed_replay(ls_bytes pack)
{
    ls_bytes header;
    return ls_pack_find(pack, "header", &header);
}

static bool read_inputs(ls_bytes pack, const ls_tape *tape, int ticks)
{
    ls_bytes holds;
    ls_bytes changes;
    if (!ls_pack_find(pack, "holds", &holds) || !ls_pack_find(pack, "changes", &changes) ||
        holds.size != changes.size) {
        return false;
    }
    size_t next = 0;
    for (int column = 0; column < columns_of(tape); column++) {
        uint8_t value = 0;
        for (int tick = 0; tick < ticks; next++) {
            if (next == holds.size || tick + holds.data[next] > ticks) {
                return false;
            }
            value = (uint8_t)(value + changes.data[next]);
            for (int held = 0; held < holds.data[next]; held++) {
                *control_at(tape, tick++, column) = value;
            }
        }
    }
    return next == holds.size;
}

typedef struct expansion {
    ls_replay claimed;
    ls_tape tape;
    ls_race race;
    ls_recorder *recorder;
} expansion;

static bool drive(expansion *work, const ls_course *course, ls_buffer *file, ls_error *error)
{
    const ls_replay *claimed = &work->claimed;
    ls_race *race = &work->race;
    if (!ls_race_start_under(race, course, &claimed->setup, claimed->rules, error)) {
        return false;
    }
    work->recorder = ls_recorder_create(race);
    if (!work->recorder) {
        return ls_fail(error, claimed->file, 0, 0, "there is not enough memory");
    }
    for (int tick = 0; tick < claimed->result.ticks; tick++) {
        ls_race_step(race, course, ls_tape_inputs(&work->tape, tick), NULL);
        ls_recorder_add(work->recorder, race, ls_tape_inputs(&work->tape, tick));
    }
    if (ls_race_hash(race) != claimed->result.state_hash) {
        return ls_fail(error, claimed->file, 0, 0,
                       "its run does not give the result that it claims");
    }
    if (claimed->rewound) {
        ls_recorder_cut(work->recorder, race);
    }
    ls_recorder_credit(work->recorder, &claimed->credits);
    return ls_recorder_write(work->recorder, race, course, file, error);
}

static bool read_run(expansion *work, ls_bytes pack, const ls_course *course, ls_error *error)
{
    ls_replay *claimed = &work->claimed;
    ls_bytes header = {0};
    ls_hash course_hash = 0;
    ls_pack_find(pack, "header", &header);
    if (!ls_header_read(header, claimed, &course_hash, error)) {
        return false;
    }
    if (course_hash != course->hash) {
        return ls_fail(error, claimed->file, 0, 0,
                       "its run was driven on another version of \"%s\"; ask for the replay's file",
                       course->title);
    }
    const int ticks = claimed->result.ticks;
    return (ticks <= MOST_TICKS &&
            ls_tape_allocate(&work->tape, claimed->setup.player_count, ticks) &&
            read_inputs(pack, &work->tape, ticks)) ||
           ls_fail(error, claimed->file, 0, 0, "its run is damaged; ask for it again");
}

bool ls_replay_expand(const char *name, ls_bytes pack, const ls_course *course, ls_buffer *file,
                      ls_error *error)
{
    expansion *work = calloc(1, sizeof *work);
    if (!work) {
        return ls_fail(error, name, 0, 0, "there is not enough memory");
    }
    ls_copy_text(work->claimed.file, sizeof work->claimed.file, name);
    const bool expanded = read_run(work, pack, course, error) && drive(work, course, file, error);
    ls_recorder_destroy(work->recorder);
    ls_tape_free(&work->tape);
    free(work);
    return expanded;
}
