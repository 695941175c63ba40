/* One fuzz target for each kind of file that a user can hand to the game. A target reads the bytes
 * and then drives, draws or plays whatever was accepted. It aborts if a promise is broken.
 * engine/main.c gives them to libFuzzer, and test_fuzz_cases.c runs them over cases/. */
#ifndef TEST_FUZZ_TARGETS_H
#define TEST_FUZZ_TARGETS_H

#include "base/error.h"

/* False, with `error`, if the bytes were refused. */
typedef bool fuzz_target(ls_bytes bytes, ls_error *error);

fuzz_target fuzz_course, fuzz_theme, fuzz_song, fuzz_car, fuzz_cup, fuzz_career, fuzz_script,
    fuzz_live, fuzz_replay, fuzz_settings, fuzz_records, fuzz_state, fuzz_club, fuzz_clubs,
    fuzz_link, fuzz_bundle, fuzz_contest, fuzz_request;

/* Runs the target of that name, such as "course", and checks that a refusal gives a reason. */
bool fuzz_run(const char *name, ls_bytes bytes, ls_error *error);

#endif
