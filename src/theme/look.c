/* The lines of a theme that only affect the picture: sky, backdrop, ground and weather. */
#include "theme/reader.h"

#include "base/maths.h"

#include <string.h>

#define FAR 1e6 /* units */
#define PLAIN_SKY 0xff4a9be6U

bool ls_read_sky(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    if (ls_reader_starts(context, LS_GROUP_SKY)) {
        theme->sky_count = 0;
    }
    ls_sky_stop stop = {0};
    const ls_field fields[] = {
        {"height", LS_PLAIN | LS_NEEDED, .number = &stop.height, .least = -1, .most = 2},
        {"colour", LS_NEEDED, .colour = &stop.colour},
    };
    if (!ls_reader_has_room(line, theme->sky_count, LS_MAX_SKY_STOPS, "sky stops") ||
        !ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    int index = theme->sky_count++;
    for (; index > 0 && theme->sky[index - 1].height > stop.height; index--) {
        theme->sky[index] = theme->sky[index - 1];
    }
    theme->sky[index] = stop;
    return true;
}

ls_colour ls_theme_sky_at(const ls_theme *theme, double height)
{
    if (theme->sky_count == 0) {
        return ls_colour_mix(theme->fog, PLAIN_SKY, height * 2);
    }
    ls_colour colour = theme->sky[0].colour;
    for (int index = 1; index < theme->sky_count && height > theme->sky[index - 1].height;
         index++) {
        const ls_sky_stop *stop = &theme->sky[index];
        colour = ls_colour_mix(stop[-1].colour, stop->colour,
                               ls_share(height, stop[-1].height, stop->height));
    }
    return colour;
}

bool ls_read_fog(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    const ls_field fields[] = {
        {"colour", .colour = &theme->fog},
        {"density", .number = &theme->fog_density, .least = 0, .most = 4},
    };
    return ls_read_fields(line, fields, LS_COUNT(fields));
}

bool ls_read_light(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    const ls_field fields[] = {
        {"colour", .colour = &theme->light},
        {"headlights", .flag = &theme->headlights},
    };
    return ls_read_fields(line, fields, LS_COUNT(fields));
}

bool ls_read_road(void *context, const ls_line *line)
{
    ls_road_look *road = &((ls_theme_reader *)context)->theme->road;
    ls_word pattern = {0};
    const ls_field fields[] = {
        {"colour", .colour = &road->colour},
        {"light", .colour = &road->light},
        {"line", .colour = &road->line},
        {"kerb", .colour = &road->kerb},
        {"kerb-light", .colour = &road->kerb_light},
        {"pattern", .word = &pattern},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if (ls_line_find(line, "colour") != NULL && ls_line_find(line, "light") == NULL) {
        road->light = ls_colour_mix(road->colour, LS_WHITE, 0.04);
    }
    return ls_reader_image(context, line, pattern, (ls_theme_image){.is_pattern = true},
                           &road->pattern);
}

bool ls_read_layer(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    if (ls_reader_starts(context, LS_GROUP_LAYERS)) {
        theme->layer_count = 0;
    }
    ls_layer layer = {.height = 0.2, .drift = 0.5, .opacity = 1, .period = 4, .repeats = true};
    layer.tint.colour = LS_WHITE;
    double amount = 0;
    ls_word image = {0};
    const ls_field fields[] = {
        {"image", LS_PLAIN | LS_NEEDED, .word = &image},
        {"height", .number = &layer.height, .least = 0.002, .most = 4},
        {"lift", .number = &layer.lift, .least = -2, .most = 2},
        {"x", .number = &layer.x, .least = -8, .most = 8},
        {"drift", .number = &layer.drift, .least = 0, .most = 4},
        {"repeat", .flag = &layer.repeats},
        {"wind", .number = &layer.wind, .least = -1, .most = 1},
        {"opacity", .number = &layer.opacity, .least = 0, .most = 1},
        {"glow", .flag = &layer.glows},
        {"pulse", .number = &layer.pulse, .least = 0, .most = 1},
        {"period", .number = &layer.period, .least = 0.1, .most = 600},
        {"burst", .flag = &layer.bursts},
        {"flash", .flag = &layer.flashes},
        {"colour", .colour = &layer.tint.colour},
        {"haze", .colour = &layer.tint.haze},
        {"amount", .number = &amount, .least = 0, .most = 1},
    };
    if (!ls_reader_has_room(line, theme->layer_count, LS_MAX_LAYERS, "layers") ||
        !ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    layer.tint.haze = ls_colour_with_alpha(layer.tint.haze, amount);
    layer.repeats &= !layer.bursts && !layer.flashes;
    if (!ls_reader_image(context, line, image, (ls_theme_image){.repeats = layer.repeats},
                         &layer.image)) {
        return false;
    }
    theme->layers[theme->layer_count++] = layer;
    return true;
}

bool ls_read_ground(void *context, const ls_line *line)
{
    ls_theme_reader *reader = context;
    ls_passage *passage = &reader->theme->passages[reader->passage];
    if (reader->passage == LS_ALL_ALONG && ls_reader_starts(reader, LS_GROUP_GROUND)) {
        memset(passage->band_count, 0, sizeof passage->band_count);
    }
    ls_band band = {.scale = 1};
    ls_word pattern = {0};
    int sides = LS_ON_BOTH;
    const ls_field fields[] = {
        {"side", LS_PLAIN, .choice = &sides, .choices = ls_side_words},
        {"from", .number = &band.from, .least = 0, .most = FAR},
        {"colour", LS_NEEDED, .colour = &band.colour},
        {"light", .colour = &band.light},
        {"pattern", .word = &pattern},
        {"scale", .number = &band.scale, .least = 0.05, .most = 100},
        {"flow", .number = &band.flow, .least = -FAR, .most = FAR},
        {"wander", .number = &band.wander, .least = 0, .most = FAR},
        {"surge", .number = &band.surge, .least = 0, .most = FAR},
        {"soft", .number = &band.soft, .least = 0, .most = FAR},
        {"water", .flag = &band.water},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields)) ||
        !ls_reader_image(reader, line, pattern, (ls_theme_image){.is_pattern = true},
                         &band.pattern)) {
        return false;
    }
    band.light = band.light != 0 ? band.light : band.colour;
    if (ls_line_find(line, "water") == NULL) {
        band.water = ls_word_is(pattern, "water");
    }
    for (int side = LS_ON_LEFT; side <= LS_ON_RIGHT; side++) {
        if (sides != side && sides != LS_ON_BOTH) {
            continue;
        }
        if (!ls_reader_has_room(line, passage->band_count[side], LS_MAX_BANDS, "bands a side")) {
            return false;
        }
        passage->bands[side][passage->band_count[side]++] = band;
    }
    return true;
}

bool ls_read_material(void *context, const ls_line *line)
{
    static const char *const names[] = {"gravel", "ice",    "wet", "pavement",
                                        "rock",   "valley", "sea", NULL};
    ls_theme_reader *reader = context;
    ls_band band = {.scale = 1};
    ls_word pattern = {0};
    int material = 0;
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .choice = &material, .choices = names},
        {"colour", LS_NEEDED, .colour = &band.colour},
        {"light", LS_NEEDED, .colour = &band.light},
        {"pattern", .word = &pattern},
        {"scale", .number = &band.scale, .least = 0.05, .most = 100},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields)) ||
        !ls_reader_image(reader, line, pattern, (ls_theme_image){.is_pattern = true},
                         &band.pattern)) {
        return false;
    }
    reader->theme->materials[material] = band;
    return true;
}

bool ls_read_weather(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    if (ls_reader_starts(context, LS_GROUP_WEATHER)) {
        theme->weather_count = 0;
    }
    ls_weather weather = {.count = 150, .width = 60, .fall = 600, .opacity = 1, .colour = LS_WHITE};
    ls_word image = {0};
    const ls_field fields[] = {
        {"image", LS_PLAIN | LS_NEEDED, .word = &image},
        {"count", .whole = &weather.count, .least = 0, .most = 600},
        {"width", .number = &weather.width, .least = 1, .most = 4000},
        {"fall", .number = &weather.fall, .least = -FAR, .most = FAR},
        {"wind", .number = &weather.wind, .least = -FAR, .most = FAR},
        {"flutter", .number = &weather.flutter, .least = 0, .most = FAR},
        {"colour", .colour = &weather.colour},
        {"opacity", .number = &weather.opacity, .least = 0, .most = 1},
        {"glow", .flag = &weather.glows},
    };
    if (!ls_reader_has_room(line, theme->weather_count, LS_MAX_WEATHER, "kinds of weather") ||
        !ls_read_fields(line, fields, LS_COUNT(fields)) ||
        !ls_reader_image(context, line, image, (ls_theme_image){0}, &weather.image)) {
        return false;
    }
    theme->weather[theme->weather_count++] = weather;
    return true;
}
