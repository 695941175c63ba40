#include "scene/vehicle_locals.h"

#include "art/vehicle.h"
#include "theme/theme.h"

void ls_dress_as_local(ls_car *car, ls_art *art, const ls_course *course)
{
    const ls_errand *errand = &car->errand;
    if (car->role != LS_ROLE_TRAFFIC || errand->ticket == 0 || errand->home < 0 ||
        errand->home >= course->stage_count) {
        return;
    }
    const ls_theme *theme = course->stages[errand->home].theme;
    for (int file = 0; file < theme->file_count; file++) {
        const char *local =
            ls_vehicle_local(art, car->model, theme->files[file].name, (unsigned)errand->ticket);
        if (local != NULL) {
            ls_copy_text(car->model, sizeof car->model, local);
            return;
        }
    }
}
