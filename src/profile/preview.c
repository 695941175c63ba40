#include "profile/preview.h"

#include "base/maths.h"
#include "course/segment.h"
#include "theme/images.h"

#include <string.h>

#define LEAST_SKYLINE 0.15 /* a lower layer is only a strip of shore */

static ls_colour ground_of(const ls_theme *theme, ls_side side)
{
    const ls_passage *all_along = &theme->passages[LS_ALL_ALONG];
    const int count = all_along->band_count[side];
    const ls_band *outer = &all_along->bands[side][count > 0 ? count - 1 : 0];
    return count > 0 ? ls_colour_mix(outer->colour, outer->light, 0.5) : theme->fog;
}

static void name_image(ls_vista_image *named, const ls_theme *theme, const ls_theme_image *image)
{
    for (int attempt = 0; attempt < LS_VISTA_NAMES; attempt++) {
        if (!ls_built_in_image_name(theme, image, attempt, named->names[attempt])) {
            named->names[attempt][0] = '\0';
        }
    }
}

/* The theme's first few sprites are its commonest. */
static void find_emblems(ls_vista *vista, const ls_theme *theme)
{
    int found = 0;
    for (int kind = 0; kind < theme->kind_count && found < LS_COUNT(vista->emblems); kind++) {
        const ls_theme_image *image = &theme->images[theme->kinds[kind].frames[0]];
        if (!theme->kinds[kind].overhead && !image->in_folder &&
            !ls_theme_image_is_roadside(theme, image)) {
            name_image(&vista->emblems[found++], theme, image);
        }
    }
}

/* The nearest layer that is land: it goes all the way round, and the wind does not move it. */
static void find_skyline(ls_vista *vista, const ls_theme *theme)
{
    for (const ls_layer *layer = theme->layers; layer < theme->layers + theme->layer_count;
         layer++) {
        const ls_theme_image *image = &theme->images[layer->image];
        if (layer->repeats && !layer->glows && layer->wind == 0 && !image->in_folder &&
            layer->height >= LEAST_SKYLINE && layer->lift < LEAST_SKYLINE / 2) {
            name_image(&vista->skyline, theme, image);
            vista->skyline_height = layer->height;
        }
    }
}

void ls_vista_of(ls_vista *vista, const ls_theme *theme)
{
    *vista = (ls_vista){.fog = theme->fog,
                        .ground = {ground_of(theme, LS_LEFT), ground_of(theme, LS_RIGHT)},
                        .road = theme->road.colour,
                        .far_road = theme->road.light,
                        .line = theme->road.line};
    for (int stop = 0; stop < LS_VISTA_STOPS; stop++) {
        vista->sky[stop] = ls_theme_sky_at(theme, LS_VISTA_SKY * stop / (LS_VISTA_STOPS - 1));
    }
    find_emblems(vista, theme);
    find_skyline(vista, theme);
}

/* The stages along the leftmost way, until it ends or comes round. */
typedef struct way {
    const ls_stage *stages[LS_MAX_STAGES];
    int count, segments;
    bool circuit;
} way;

static way way_through(const ls_course *course)
{
    way found = {0};
    bool seen[LS_MAX_STAGES] = {false};
    for (int index = 0; !found.circuit;) {
        const ls_stage *stage = &course->stages[index];
        seen[index] = true;
        found.stages[found.count++] = stage;
        found.segments += ls_stage_end(stage);
        if (stage->exit_count == 0) {
            break;
        }
        index = stage->exits[0];
        found.circuit = seen[index];
    }
    return found;
}

/* In turns, at that many segments along the way. */
static double heading_at(const way *along, int segment)
{
    double heading = 0;
    for (int index = 0; index < along->count && segment > 0; index++) {
        const ls_stage *stage = along->stages[index];
        heading += stage->segments[ls_least(segment, ls_stage_end(stage))].heading;
        segment -= ls_stage_end(stage);
    }
    return heading * LS_TURNS_FOR_HEADING;
}

static void fit_outline(float points[LS_OUTLINE_POINTS][2])
{
    float least[2] = {0, 0};
    float most[2] = {0, 0};
    for (int index = 0; index < 2 * LS_OUTLINE_POINTS; index++) {
        least[index % 2] = fminf(least[index % 2], points[index / 2][index % 2]);
        most[index % 2] = fmaxf(most[index % 2], points[index / 2][index % 2]);
    }
    const float span = fmaxf(fmaxf(most[0] - least[0], most[1] - least[1]), 1);
    for (int index = 0; index < 2 * LS_OUTLINE_POINTS; index++) {
        float *value = &points[index / 2][index % 2];
        *value = (*value - (least[index % 2] + most[index % 2]) / 2) / span;
    }
}

/* A circuit's bends need not add up to a loop, so what they lack is spread along it. */
static void trace(float points[LS_OUTLINE_POINTS][2], const way *along)
{
    const int last = LS_OUTLINE_POINTS - 1;
    const double total = heading_at(along, along->segments);
    const double lacking = along->circuit ? (total < 0 ? -1 : 1) - total : 0;
    for (int index = 0; index < last; index++) {
        const double share = (index + 0.5) / last;
        const double turns = heading_at(along, (int)(share * along->segments)) + share * lacking;
        points[index + 1][0] = points[index][0] + (float)ls_cosine(turns);
        points[index + 1][1] = points[index][1] + (float)ls_sine(turns);
    }
    for (int index = 1; along->circuit && index <= last; index++) {
        points[index][0] -= points[last][0] * (float)index / (float)last;
        points[index][1] -= points[last][1] * (float)index / (float)last;
    }
    fit_outline(points);
}

void ls_preview_of(ls_preview *preview, const ls_course *course)
{
    const way along = way_through(course);
    memset(preview, 0, sizeof *preview);
    preview->circuit = along.circuit;
    ls_copy_text(preview->about, sizeof preview->about, course->billing.about);
    ls_copy_text(preview->place, sizeof preview->place, course->stages[0].theme->title);
    ls_vista_of(&preview->vista, course->stages[0].theme);
    trace(preview->outline, &along);
}
