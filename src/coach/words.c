#include "coach/words.h"

#include <string.h>

enum { FURTHEST_CENTIMETRES = 2000, RUBBER = 3 };

static const char *const finish_names[] = {"paint", "gloss", "matte", "rubber", "satin", "chrome",
                                           "glass", "clear", "lamp",  "brake",  NULL};
static const material finishes[] = {
    {{1, 1, 1}, .paint = 1, .gloss = 1, .opacity = 1},
    {{0.04F, 0.04F, 0.055F}, .gloss = 0.55F, .opacity = 1},
    {{0.1F, 0.1F, 0.125F}, .sheen = 0.05F, .opacity = 1},
    {{0.19F, 0.18F, 0.18F}, .gloss = 0.1F, .sheen = 0.3F, .opacity = 1},
    {{0.5F, 0.5F, 0.5F}, .sheen = 0.24F, .opacity = 1},
    {{0.95F, 0.96F, 1}, .metal = 1, .opacity = 1},
    {{0.01F, 0.06F, 0.11F}, .gloss = 1.2F, .opacity = 1},
    {{0.45F, 0.8F, 0.95F}, .gloss = 0.5F, .glow = 0.7F, .opacity = 0.24F},
    {{1, 0.97F, 0.88F}, .gloss = 0.3F, .glow = 0.75F, .opacity = 1},
    {{0.8F, 0.05F, 0.07F}, .gloss = 0.3F, .glow = 0.8F, .brake = 1, .opacity = 1},
};

material ls_rubber_material(void)
{
    return finishes[RUBBER];
}

static bool read_point(const ls_line *line, ls_word word, vector *point)
{
    double numbers[3] = {0, 0, 0};
    for (int axis = 0; axis < 3; axis++) {
        const char *comma = memchr(word.text, ',', (size_t)word.length);
        const int size = comma != NULL ? (int)(comma - word.text) : word.length;
        const ls_field field = {"coordinate", .number = &numbers[axis],
                                .least = -FURTHEST_CENTIMETRES, .most = FURTHEST_CENTIMETRES};
        if (!ls_read_field(line, (ls_word){word.text, size, word.column}, &field)) {
            return false;
        }
        if (comma == NULL) {
            *point = (vector){(float)numbers[0], (float)numbers[1], (float)numbers[2]};
            return true;
        }
        word = (ls_word){comma + 1, word.length - size - 1, word.column + size + 1};
    }
    return ls_line_fail(line, word, "a point has at most three coordinates");
}

static bool read_points(const ls_line *line, const line_form *form)
{
    const bool too_few = line->value_count < form->least_points;
    if (too_few || line->value_count > form->most_points) {
        return ls_line_fail(line, line->keyword, "%.*s %s %d points here, not %d",
                            LS_WORD(line->keyword),
                            too_few ? LS_MARK("needs at least") : LS_MARK("takes at most"),
                            too_few ? form->least_points : form->most_points, line->value_count);
    }
    for (int index = 0; index < line->value_count; index++) {
        if (!read_point(line, line->values[index], &form->points[index])) {
            return false;
        }
    }
    if (form->point_count != NULL) {
        *form->point_count = line->value_count;
    }
    return true;
}

static vector colour_shares(ls_colour colour)
{
    const vector bytes = {(float)(colour >> 16 & 255), (float)(colour >> 8 & 255),
                          (float)(colour & 255)};
    return scale(bytes, 1.0F / 255);
}

bool ls_model_read_form(const ls_line *line, const line_form *form)
{
    ls_field fields[LS_MAX_PAIRS];
    double numbers[LS_COUNT(form->numbers)];
    int number_count = 0;
    for (; number_count < LS_COUNT(numbers) && form->numbers[number_count].key; number_count++) {
        const number_key *wanted = &form->numbers[number_count];
        numbers[number_count] = *wanted->value;
        fields[number_count] = (ls_field){wanted->key, .number = &numbers[number_count],
                                          .least = wanted->least, .most = wanted->most};
    }
    int count = number_count;
    for (int index = 0; index < LS_COUNT(form->fields) && form->fields[index].key; index++) {
        fields[count++] = form->fields[index];
    }
    int finish = 0;
    ls_colour colour = 0;
    if (form->material != NULL) {
        fields[count++] = (ls_field){"finish", .choice = &finish, .choices = finish_names};
        fields[count++] = (ls_field){"colour", .colour = &colour};
    }
    ls_line pairs = *line;
    pairs.value_count = 0;
    if (!read_points(line, form) || !ls_read_fields(&pairs, fields, count)) {
        return false;
    }
    for (int index = 0; index < number_count; index++) {
        *form->numbers[index].value = (float)numbers[index];
    }
    if (form->material != NULL) {
        *form->material = finishes[finish];
        if (ls_line_find(line, "colour") != NULL) {
            form->material->colour = colour_shares(colour);
        }
    }
    return true;
}
