#include "profile/profile.h"

#include <string.h>

void ls_profile_reload(ls_profile *profile)
{
    ls_error fault;
    if (!ls_settings_load(&profile->settings, &profile->storage, &fault)) {
        ls_notices_report(profile->notices, &fault);
    }
    profile->saved_settings = profile->settings;
    profile->offered_settings = profile->settings;
    if (!ls_records_save(&profile->records, &profile->storage, &fault) ||
        !ls_records_load(&profile->records, &profile->storage, &fault)) {
        ls_notices_report(profile->notices, &fault);
    }
    if (!ls_logbook_load(&profile->logbook, &profile->storage, &fault)) {
        ls_notices_report(profile->notices, &fault);
    }
}

bool ls_profile_open(ls_profile *profile, ls_error *error)
{
    ls_profile_reload(profile);
    const bool opened = ls_shelf_open(&profile->shelf, error) &&
                        ls_roster_load(&profile->roster, profile->shelf.content, error);
    profile->built_in_cars = profile->roster.car_count;
    return opened && ls_career_load_cups(&profile->logbook.career, profile->shelf.content,
                                         &profile->roster, error);
}

static void save_settings(ls_profile *profile)
{
    ls_error error;
    profile->offered_settings = profile->settings;
    if (!ls_settings_save(&profile->settings, &profile->saved_settings, &profile->storage,
                          &error)) {
        ls_notices_report(profile->notices, &error);
    }
}

void ls_profile_save_settings(ls_profile *profile)
{
    if (memcmp(&profile->settings, &profile->offered_settings, sizeof profile->settings) != 0) {
        save_settings(profile);
    }
}

void ls_profile_close(ls_profile *profile)
{
    ls_error error;
    save_settings(profile);
    if (!ls_records_save(&profile->records, &profile->storage, &error)) {
        ls_notices_report(profile->notices, &error);
    }
    if (!ls_logbook_save(&profile->logbook, &profile->storage, &error)) {
        ls_notices_report(profile->notices, &error);
    }
    ls_logbook_free(&profile->logbook);
    ls_records_free(&profile->records);
    ls_replays_free(&profile->replays);
    ls_cards_free(&profile->cards);
    ls_shelf_close(&profile->shelf);
}

void ls_profile_refresh_records(ls_profile *profile)
{
    ls_error unused; /* a damaged file was reported when the game began */
    ls_logbook_load(&profile->logbook, &profile->storage, &unused);
    if (profile->records.unsaved == 0) {
        ls_records_load(&profile->records, &profile->storage, &unused);
    }
}

int ls_profile_car(const ls_profile *profile)
{
    const ls_car_spec *car = ls_roster_find_car(&profile->roster, profile->settings.car, NULL);
    const int index = car ? (int)(car - profile->roster.cars) : 0;
    return ls_profile_has_car(profile, index) ? index : 0;
}

int ls_profile_today(const ls_profile *profile)
{
    return profile->today ? profile->today(profile->context) : 0;
}

bool ls_profile_goes_by(const ls_profile *profile, const char *name)
{
    return strcmp(name, profile->settings.name) == 0;
}
