/* The "tint" line, which relights what a theme has so far, so that one set of images serves for
 * noon and for night. Plain colours change here; a sprite keeps its tint until it is drawn. */
#include "theme/reader.h"

/* 0 stands for no colour, and stays so. */
static void relight(ls_colour *colour, ls_tint tint)
{
    if (*colour != 0) {
        *colour = ls_colour_mix(ls_colour_multiply(*colour, tint.colour), tint.haze | LS_BLACK,
                                ls_colour_alpha(tint.haze));
    }
}

static void relight_band(ls_band *band, ls_tint tint)
{
    relight(&band->colour, tint);
    relight(&band->light, tint);
}

static void tint_bands(ls_theme *theme, ls_tint tint, bool water)
{
    for (int index = 0; index < theme->passage_count; index++) {
        ls_passage *passage = &theme->passages[index];
        for (int side = LS_ON_LEFT; side <= LS_ON_RIGHT; side++) {
            for (int band = 0; band < passage->band_count[side]; band++) {
                if (passage->bands[side][band].water == water) {
                    relight_band(&passage->bands[side][band], tint);
                }
            }
        }
    }
    relight_band(&theme->materials[water ? LS_OF_SEA : LS_OF_VALLEY], tint);
}

static void tint_wall(ls_wall *wall, ls_tint tint)
{
    for (ls_wall_point *point = wall->points; point < wall->points + wall->point_count; point++) {
        if (!point->glows) {
            relight(&point->colour, tint);
            relight(&point->light, tint);
        }
    }
}

/* Passes over what has its own light or takes it from elsewhere, and signs that must be read. */
static void tint_scenery(ls_theme *theme, ls_tint tint)
{
    for (ls_kind *kind = theme->kinds; kind < theme->kinds + theme->kind_count; kind++) {
        if (!kind->glows && !kind->lit && !kind->rock && kind->loose == 0) {
            kind->tint = tint;
        }
    }
    for (ls_wall *wall = theme->walls; wall < theme->walls + theme->wall_count; wall++) {
        if (!wall->lit && !wall->rock && !wall->tunnel) {
            tint_wall(wall, tint);
        }
    }
    relight_band(&theme->materials[LS_OF_ROCK], tint);
}

bool ls_read_tint(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    ls_tint tint = {.colour = LS_WHITE};
    ls_word what;
    double amount = 0;
    const ls_field fields[] = {
        {"scenery, ground, water or sprite", LS_PLAIN | LS_NEEDED, .word = &what},
        {"colour", .colour = &tint.colour},
        {"haze", .colour = &tint.haze},
        {"amount", .number = &amount, .least = 0, .most = 1},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    tint.haze = ls_colour_with_alpha(tint.haze, amount);
    if (ls_word_is(what, "scenery")) {
        tint_scenery(theme, tint);
    } else if (ls_word_is(what, "ground") || ls_word_is(what, "water")) {
        tint_bands(theme, tint, ls_word_is(what, "water"));
    } else {
        ls_kind *kind = ls_reader_kind(context, line, what);
        if (kind == NULL) {
            return false;
        }
        kind->tint = tint;
    }
    return true;
}
