#include "sim/spec.h"

#include "base/maths.h"

#include <string.h>

const char *const ls_class_names[] = {"touring", "sport", "super", NULL};
const char *const ls_car_voice_names[] = {
    "v8",        "v12",         "turbo-four", "twin",     "diesel",  "flat-four", "flathead",
    "big-block", "flat-twelve", "v10",        "electric", "turbine", NULL};

/* One number of a line: its range as typed, and what multiplies it into the sim's units. */
typedef struct figure {
    const char *key;
    size_t offset;
    double usual, least, most, unit;
} figure;

#define AT(member) offsetof(ls_car_spec, member)
static const figure figures[] = {
    {"top-speed", AT(tune.top_speed), 300, 200, 360, LS_KMH},
    {"pick-up", AT(tune.acceleration), 80, 30, 160, LS_KMH},
    {"grip", AT(tune.grip), 1, 0.6, 1.6, 1},
    {"drift", AT(tune.drift), 1, 0.5, 2, 1},
    {"boost", AT(tune.boost), 1, 0.5, 1.5, 1},
    {"weight", AT(tune.weight), 1, 0.6, 1.6, 1},
    {"width", AT(size.width), 760, 500, 840, 1},
    {"length", AT(size.length), 600, 400, 1000, 1},
};

enum { TUNE_FIGURES = 6, FIGURES = LS_COUNT(figures) };

static double value_of(const ls_car_spec *spec, const figure *which)
{
    double value = 0;
    memcpy(&value, (const uint8_t *)spec + which->offset, sizeof value);
    return value;
}

static void set_figure(ls_car_spec *spec, const figure *which, double typed)
{
    const double value = ls_to_thousandths(typed) * which->unit;
    memcpy((uint8_t *)spec + which->offset, &value, sizeof value);
}

double ls_to_thousandths(double value)
{
    return ls_round(value * 1000) / 1000.0;
}

/* In whole numbers, since "%f" would follow the locale of a program that uses the library. */
void ls_write_thousandths(ls_buffer *text, const char *key, double value)
{
    const int thousandths = ls_round(value * 1000);
    ls_buffer_print(text, " %s=%d", key, thousandths / 1000);
    if (thousandths % 1000 != 0) {
        ls_buffer_print(text, ".%03d", thousandths % 1000);
    }
}

static bool is_car_name(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length < LS_CAR_NAME_SIZE && name[length] == '\0';
}

bool ls_spec_begin(ls_car_spec *spec, const char *name, const char *file, ls_error *error)
{
    *spec = (ls_car_spec){.car_class = LS_CLASS_SPORT};
    ls_copy_text(spec->name, sizeof spec->name, name);
    ls_copy_text(spec->title, sizeof spec->title, name);
    for (int index = 0; index < FIGURES; index++) {
        set_figure(spec, &figures[index], figures[index].usual);
    }
    return is_car_name(name) ||
           ls_fail(error, file, 0, 0,
                   "\"%.60s\" cannot name a car; use up to %d of a to z, digits, - and _", name,
                   LS_CAR_NAME_SIZE - 1);
}

static bool read_figures(ls_car_spec *spec, const ls_line *line, const figure *first, int count)
{
    double typed[FIGURES];
    ls_field fields[FIGURES];
    for (int index = 0; index < count; index++) {
        const figure *which = &first[index];
        typed[index] = value_of(spec, which) / which->unit;
        fields[index] = (ls_field){which->key, .number = &typed[index], .least = which->least,
                                   .most = which->most};
    }
    const bool good = ls_read_fields(line, fields, count);
    for (int index = 0; index < count; index++) {
        set_figure(spec, &first[index], typed[index]);
    }
    return good;
}

static bool read_tune(void *spec, const ls_line *line)
{
    return read_figures(spec, line, figures, TUNE_FIGURES);
}

static bool read_footprint(void *spec, const ls_line *line)
{
    return read_figures(spec, line, figures + TUNE_FIGURES, FIGURES - TUNE_FIGURES);
}

static bool read_title(void *context, const ls_line *line)
{
    ls_car_spec *spec = context;
    char title[LS_TITLE_SIZE];
    if (!ls_read_fields(line, &(ls_field){"title", LS_PLAIN | LS_NEEDED, .title = title}, 1)) {
        return false;
    }
    memset(spec->title, 0, sizeof spec->title);
    ls_copy_text(spec->title, sizeof spec->title, title);
    return strlen(title) < sizeof spec->title ||
           ls_line_fail(line, line->values[0], "a car's title is at most %d bytes; shorten it",
                        LS_CAR_TITLE_SIZE - 1);
}

static bool read_class(void *context, const ls_line *line)
{
    int choice = 0;
    const ls_field field = {"class", LS_PLAIN | LS_NEEDED, .choice = &choice,
                            .choices = ls_class_names};
    const bool good = ls_read_fields(line, &field, 1);
    ((ls_car_spec *)context)->car_class = (ls_class)choice;
    return good;
}

static bool read_voice(void *context, const ls_line *line)
{
    int choice = 0;
    const ls_field field = {"voice", LS_PLAIN | LS_NEEDED, .choice = &choice,
                            .choices = ls_car_voice_names};
    const bool good = ls_read_fields(line, &field, 1);
    ((ls_car_spec *)context)->voice = (ls_car_voice)choice;
    return good;
}

static const ls_keyword keywords[] = {
    {"title", read_title},         {"class", read_class}, {"tune", read_tune},
    {"footprint", read_footprint}, {"voice", read_voice},
};

bool ls_is_spec_line(const ls_line *line)
{
    for (int index = 0; index < LS_COUNT(keywords); index++) {
        if (ls_word_is(line->keyword, keywords[index].name)) {
            return true;
        }
    }
    return false;
}

bool ls_read_spec_line(ls_car_spec *spec, const ls_line *line)
{
    return ls_read_keyword(spec, line, keywords, LS_COUNT(keywords));
}

void ls_write_spec_lines(const ls_car_spec *spec, ls_buffer *text)
{
    ls_buffer_print(text, "title ");
    ls_write_quoted(text, spec->title);
    ls_buffer_print(text, "\nclass %s\ntune", ls_class_names[spec->car_class]);
    for (int index = 0; index < FIGURES; index++) {
        const figure *which = &figures[index];
        ls_buffer_print(text, "%s", index == TUNE_FIGURES ? "\nfootprint" : "");
        ls_write_thousandths(text, which->key, value_of(spec, which) / which->unit);
    }
    ls_buffer_print(text, "\nvoice %s\n", ls_car_voice_names[spec->voice]);
}

bool ls_spec_valid(const ls_car_spec *spec)
{
    bool valid = memchr(spec->name, 0, sizeof spec->name) && is_car_name(spec->name) &&
                 memchr(spec->title, 0, sizeof spec->title) &&
                 (unsigned)spec->car_class < LS_CLASS_COUNT &&
                 (unsigned)spec->voice < LS_CAR_VOICE_COUNT;
    for (const figure *which = figures; which < figures + FIGURES; which++) {
        const double typed = value_of(spec, which) / which->unit;
        valid = valid && typed >= which->least && typed <= which->most;
    }
    return valid;
}

bool ls_specs_drive_alike(const ls_car_spec *first, const ls_car_spec *second)
{
    bool alike = first->car_class == second->car_class;
    for (const figure *which = figures; which < figures + FIGURES; which++) {
        alike = alike && value_of(first, which) == value_of(second, which);
    }
    return alike;
}
