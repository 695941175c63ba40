#include "host/car_file.h"

#include "coach/car_file.h"
#include "coach/coach.h"
#include "embed/content.h"
#include "host/files.h"
#include "sim/roster.h"

bool car_file_load(const char *path, ls_car_spec *car, ls_buffer *text, ls_error *error)
{
    return file_read(path, LS_MOST_MODEL_BYTES, text, error) == LS_FOUND &&
           ls_car_file_read(embedded_content(), path, ls_buffer_bytes(text), car, error);
}

static bool find_car(const ls_roster *roster, const char *name, ls_car_spec *car, ls_error *error)
{
    if (name != NULL && ls_is_car_file_name(name)) {
        ls_buffer text = {0};
        const bool loaded = car_file_load(name, car, &text, error);
        ls_buffer_free(&text);
        return loaded;
    }
    const ls_car_spec *found =
        name != NULL ? ls_roster_find_car(roster, name, error) : roster->cars;
    if (found != NULL) {
        *car = *found;
    }
    return found != NULL;
}

bool car_enter(const char *name, ls_setup *setup, ls_error *error)
{
    ls_roster roster;
    ls_car_spec car;
    if (!ls_roster_load(&roster, embedded_content(), error) ||
        !find_car(&roster, name, &car, error)) {
        return false;
    }
    for (int player = 0; player < setup->player_count; player++) {
        setup->players[player].car = car;
    }
    ls_roster_enter_rivals(&roster, setup);
    return true;
}
