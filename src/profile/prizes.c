/* What the player's stars have opened. */
#include "profile/profile.h"

#include "base/maths.h"

int ls_profile_stars_lacking(const ls_profile *profile, int stars)
{
    if (stars == 0 || profile->settings.all_open) {
        return 0;
    }
    return ls_most(stars - ls_career_stars(&profile->logbook.career), 0);
}

bool ls_profile_has_car(const ls_profile *profile, int car)
{
    const int stars = ls_stars_for_car(&profile->logbook.career, profile->roster.cars[car].name);
    return ls_profile_stars_lacking(profile, stars) == 0;
}

bool ls_profile_has_colour(const ls_profile *profile, int colour)
{
    const int stars = ls_stars_for_colour(&profile->logbook.career, colour);
    return ls_profile_stars_lacking(profile, stars) == 0;
}

int ls_profile_next_car(const ls_profile *profile, int car, int step, int car_class)
{
    const int count = profile->roster.car_count;
    for (int tried = 1; tried <= count; tried++) {
        const int next = (car + (step < 0 ? count - tried : tried)) % count;
        if ((car_class == LS_ANY_CLASS || (int)profile->roster.cars[next].car_class == car_class) &&
            ls_profile_has_car(profile, next)) {
            return next;
        }
    }
    return car;
}

int ls_profile_next_colour(const ls_profile *profile, int colour, int step)
{
    do {
        colour = (colour + (step < 0 ? LS_RACER_COLOURS - 1 : 1)) % LS_RACER_COLOURS;
    } while (!ls_profile_has_colour(profile, colour));
    return colour;
}

int ls_profile_event_slot(const ls_profile *profile, int cup, const ls_cup_event *event)
{
    const bool own = cup >= profile->logbook.career.built_in;
    const int slot = own ? ls_shelf_named(&profile->shelf, event->course, true) : LS_NO_SLOT;
    return slot != LS_NO_SLOT ? slot : ls_shelf_named(&profile->shelf, event->course, false);
}

void ls_profile_find_cups(ls_profile *profile)
{
    ls_error error;
    if (!ls_logbook_load_own_cups(&profile->logbook, &profile->storage, &profile->roster, &error)) {
        ls_notices_report(profile->notices, &error);
    }
}
