#include "fuzz/targets.h"

#include "fuzz/harness.h"

#include <string.h>

static const struct named_target {
    const char *name;
    fuzz_target *run;
} targets[] = {
    {"course", fuzz_course}, {"theme", fuzz_theme},       {"script", fuzz_script},
    {"replay", fuzz_replay}, {"settings", fuzz_settings}, {"records", fuzz_records},
    {"state", fuzz_state},   {"song", fuzz_song},         {"car", fuzz_car},
    {"cup", fuzz_cup},       {"career", fuzz_career},     {"live", fuzz_live},
    {"club", fuzz_club},     {"clubs", fuzz_clubs},       {"link", fuzz_link},
    {"bundle", fuzz_bundle}, {"contest", fuzz_contest},   {"request", fuzz_request},
};

bool fuzz_run(const char *name, ls_bytes bytes, ls_error *error)
{
    const struct named_target *target = targets;
    while (strcmp(target->name, name) != 0) {
        target++;
        fuzz_require(target < targets + LS_COUNT(targets));
    }
    *error = (ls_error){0};
    const bool accepted = target->run(bytes, error);
    fuzz_require(accepted || error->message[0] != '\0');
    return accepted;
}
