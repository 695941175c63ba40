#include "seeking.h"

#include "base/maths.h"
#include "embed/content.h"
#include "replay/replay.h"
#include "sim/driver.h"
#include "sim/roster.h"
#include "studio.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

/* The stride shares no factor with the count, so the seeks leap back and forth and meet each once.
 * Their spacing is no multiple of the snapshots', so some land just short of one. */
enum { SEEKS = 150, STRIDE = 67, SPACING = LS_MAX_REPLAY_TICKS / SEEKS };

static const char circuit[] = "theme palm-strand\nstraight 2000\ncurve 2000 bend=2\n"
                              "hill 2000 height=3000\ncurve 2000 bend=-2\n";

static ls_setup setup_of(int rivals)
{
    ls_setup setup = ls_setup_for(rivals > 0 ? LS_MODE_RACE : LS_MODE_TRIAL);
    ls_roster roster;
    ls_error error;
    if (!ls_roster_load(&roster, embedded_content(), &error)) {
        fail(error.file, error.message);
    }
    setup.handling = LS_MODERN;
    setup.laps = LS_MAX_LAPS;
    setup.rival_count = rivals;
    ls_roster_enter_rivals(&roster, &setup);
    return setup;
}

/* `hashes` takes the state at the end of each spacing. */
static ls_replay *drive_an_hour(const ls_course *course, int rivals, ls_hash *hashes)
{
    const ls_setup setup = setup_of(rivals);
    const ls_driver driver = ls_driver_expert();
    ls_race race = race_from(course, &setup);
    ls_recorder *recorder = needed(ls_recorder_create(&race), "a recorder");
    while (race.tick < LS_MAX_REPLAY_TICKS) {
        const ls_input inputs[LS_MAX_PLAYERS] = {ls_drive(&race, course, 0, &driver)};
        ls_race_step(&race, course, inputs, NULL);
        ls_recorder_add(recorder, &race, inputs);
        if (ls_race_over(&race)) {
            fail("the run", "it ended within the hour");
        }
        if (race.tick % SPACING == 0) {
            hashes[race.tick / SPACING - 1] = ls_race_hash(&race);
        }
    }
    ls_buffer file = {0};
    ls_error error;
    if (!ls_recorder_write(recorder, &race, course, &file, &error)) {
        fail("the replay", error.message);
    }
    ls_replay *replay = needed(ls_replay_load("", ls_buffer_bytes(&file), &error), "the replay");
    ls_buffer_free(&file);
    ls_recorder_destroy(recorder);
    return replay;
}

static void print_row(const ls_course *course, int rivals)
{
    ls_hash hashes[SEEKS] = {0};
    ls_replay *replay = drive_an_hour(course, rivals, hashes);
    ls_playback *playback = needed(ls_playback_create(replay), "a playback");
    double start = thread_ms();
    ls_playback_scout(playback, LS_MAX_REPLAY_TICKS);
    const double scouting = thread_ms() - start;

    double times[SEEKS];
    for (int seek = 0; seek < SEEKS; seek++) {
        const int place = seek * STRIDE % SEEKS;
        start = thread_ms();
        ls_playback_seek(playback, (place + 1) * SPACING);
        times[seek] = thread_ms() - start;
        if (ls_race_hash(ls_playback_race(playback)) != hashes[place]) {
            fail("a seek", "it does not give the state of the straight run");
        }
    }
    const double middle = median(times, SEEKS);
    printf("| %d | %.1f | %.1f | %.1f |\n", rivals + 1, middle, times[SEEKS - 1], scouting / 1000);
    ls_playback_destroy(playback);
    ls_replay_destroy(replay);
}

void print_seeking(void)
{
    const ls_course_desc desc = {"circuit", ls_bytes_of_text(circuit), embedded_content()};
    ls_error error;
    ls_course *course = needed(ls_course_load(&desc, &error), "the course");
    printf("| Racers | Median seek, ms | Slowest, ms | Scouting the hour, s |\n"
           "| --- | --- | --- | --- |\n");
    print_row(course, 0);
    print_row(course, LS_MAX_RIVALS);
    ls_course_destroy(course);
}
