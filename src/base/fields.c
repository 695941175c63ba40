#include "base/fields.h"

#include <math.h>
#include <string.h>

enum { MINUS_SIGN = 0x2212, EN_DASH = 0x2013 };

/* Not strtod: that follows the locale, and C libraries differ in how they round. */
static bool parse_number(ls_word word, double *number)
{
    ls_bytes rest = {(const uint8_t *)word.text, (size_t)word.length};
    double sign = 1;
    double digits = 0;
    double divisor = 1;
    bool past_point = false;
    bool any_digit = false;
    for (bool first = true; rest.size > 0; first = false) {
        const int32_t character = ls_take_character(&rest);
        if (character >= '0' && character <= '9') {
            const bool too_fine = past_point && divisor >= 1e18;
            digits = too_fine ? digits : digits * 10 + (character - '0');
            divisor *= past_point && !too_fine ? 10 : 1;
            any_digit = true;
        } else if (character == '.' && !past_point) {
            past_point = true;
        } else if (first && (character == '-' || character == MINUS_SIGN || character == EN_DASH)) {
            sign = -1;
        } else if (!first || character != '+') {
            return false;
        }
    }
    *number = sign * digits / divisor + 0.0;
    return any_digit;
}

static bool read_number(const ls_line *line, ls_word word, const ls_field *field)
{
    double number = 0;
    if (!parse_number(word, &number)) {
        const char *mend =
            memchr(word.text, ',', (size_t)word.length) != NULL
                ? LS_MARK("write no comma: a decimal point as in 2.5, or 1200 for thousands")
                : LS_MARK("write digits, such as 120 or -2.5");
        return ls_line_fail(line, word, "%s \"%.*s\" is not a number; %s", field->key,
                            LS_WORD(word), mend);
    }
    if (number < field->least || number > field->most) {
        return ls_line_fail(line, word, "%s %.*s is out of range; use %.10g to %.10g", field->key,
                            LS_WORD(word), field->least, field->most);
    }
    if (field->number != NULL) {
        *field->number = number;
    } else if (number == floor(number)) {
        *field->whole = (int)number;
    } else {
        return ls_line_fail(line, word, "%s %.*s is not a whole number; round it", field->key,
                            LS_WORD(word));
    }
    return true;
}

static bool read_colour(const ls_line *line, ls_word word, const ls_field *field)
{
    const int first = word.length > 0 && word.text[0] == '#';
    bool valid = word.length - first == 6;
    ls_colour colour = 0xff;
    for (int index = first; valid && index < word.length; index++) {
        const int digit = ls_hex_digit(word.text[index]);
        valid = digit >= 0;
        colour = colour << 4 | (ls_colour)digit;
    }
    if (!valid) {
        return ls_line_fail(line, word, "\"%.*s\" is not a colour; write six hex digits, as ff8800",
                            LS_WORD(word));
    }
    *field->colour = colour;
    return true;
}

/* False if it had to be cut short. */
static bool copy_word(ls_word word, char *text, size_t size)
{
    size_t length = 0;
    int index = 0;
    for (; index < word.length && length + 1 < size; index++) {
        text[length++] = word.text[index];
        if (word.text[index] == '"' && index + 1 < word.length && word.text[index + 1] == '"') {
            index++;
        }
    }
    text[length] = '\0';
    return index == word.length;
}

static bool read_text(const ls_line *line, ls_word word, const ls_field *field)
{
    const size_t size = field->name != NULL ? LS_NAME_SIZE : LS_TITLE_SIZE;
    if (!copy_word(word, field->name != NULL ? field->name : field->title, size)) {
        return ls_line_fail(line, word, "this %s is over %d bytes long; shorten it", field->key,
                            (int)size - 1);
    }
    if (field->name != NULL) {
        ls_lower_case(field->name);
        if (word.length == 0) {
            return ls_line_fail(line, word, "this %s is empty; write one", field->key);
        }
    }
    return true;
}

static ls_speller speller_for(ls_word word, char typed[LS_NAME_SIZE])
{
    copy_word(word, typed, LS_NAME_SIZE);
    ls_lower_case(typed);
    return (ls_speller){.typed = typed};
}

static bool read_choice(const ls_line *line, ls_word word, const ls_field *field)
{
    for (int index = 0; field->choices[index] != NULL; index++) {
        if (ls_word_is(word, field->choices[index])) {
            *field->choice = index;
            return true;
        }
    }
    char typed[LS_NAME_SIZE];
    ls_speller speller = speller_for(word, typed);
    for (int index = 0; field->choices[index] != NULL; index++) {
        ls_speller_offer(&speller, field->choices[index]);
    }
    return ls_line_fail(line, word, "%s cannot be \"%.*s\"; %s", field->key, LS_WORD(word),
                        ls_speller_hint(&speller));
}

static bool read_flag(const ls_line *line, ls_word word, const ls_field *field)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", NULL};
    int answer = 0;
    if (!read_choice(line, word, &(ls_field){field->key, .choice = &answer, .choices = answers})) {
        return false;
    }
    *field->flag = answer % 2 == 1;
    return true;
}

bool ls_read_field(const ls_line *line, ls_word word, const ls_field *field)
{
    if (field->number != NULL || field->whole != NULL) {
        return read_number(line, word, field);
    }
    if (field->name != NULL || field->title != NULL) {
        return read_text(line, word, field);
    }
    if (field->word != NULL) {
        *field->word = word;
        return true;
    }
    if (field->colour != NULL) {
        return read_colour(line, word, field);
    }
    return field->flag != NULL ? read_flag(line, word, field) : read_choice(line, word, field);
}

static bool refuse_key(const ls_line *line, ls_word key, const ls_field *fields, int count)
{
    char typed[LS_NAME_SIZE];
    ls_speller speller = speller_for(key, typed);
    for (int index = 0; index < count; index++) {
        if ((fields[index].use & LS_PLAIN) == 0) {
            ls_speller_offer(&speller, fields[index].key);
        }
    }
    return ls_line_fail(line, key, "%.*s has no key \"%.*s\"; %s", LS_WORD(line->keyword),
                        LS_WORD(key), ls_speller_hint(&speller));
}

static bool read_pair(const ls_line *line, const ls_pair *pair, const ls_field *fields, int count)
{
    for (const ls_field *field = fields; field < fields + count; field++) {
        if ((field->use & LS_PLAIN) == 0 && ls_word_is(pair->key, field->key)) {
            if (ls_line_find(line, field->key) != &pair->value) {
                return ls_line_fail(line, pair->key, "%s is given twice; keep one", field->key);
            }
            return ls_read_field(line, pair->value, field);
        }
    }
    return refuse_key(line, pair->key, fields, count);
}

static bool refuse_value(const ls_line *line, ls_word word, const ls_field *fields, int count)
{
    const char *mend = LS_MARK("remove it");
    const ls_field *lacking = NULL;
    ls_word before_colon = word;
    const char *colon = memchr(word.text, ':', (size_t)word.length);
    before_colon.length = colon != NULL ? (int)(colon - word.text) : word.length;
    for (const ls_field *field = fields; field < fields + count; field++) {
        if (ls_word_is(before_colon, field->key)) {
            return ls_line_fail(line, word, "%s needs an = and a value, as in %s=...", field->key,
                                field->key);
        }
        if (field->use == LS_NEEDED && ls_line_find(line, field->key) == NULL) {
            lacking = field;
        }
        if (field->title != NULL) {
            mend = LS_MARK("put quotes around a text with spaces");
        }
    }
    if (lacking != NULL) {
        return ls_line_fail(line, word, "\"%.*s\" needs its key; write %s=%.*s", LS_WORD(word),
                            lacking->key, LS_WORD(word));
    }
    return ls_line_fail(line, word, "%.*s does not take \"%.*s\" here; %s", LS_WORD(line->keyword),
                        LS_WORD(word), mend);
}

bool ls_read_fields(const ls_line *line, const ls_field *fields, int count)
{
    int used = 0;
    for (const ls_field *field = fields; field < fields + count; field++) {
        if ((field->use & LS_PLAIN) != 0 && used < line->value_count) {
            if (!ls_read_field(line, line->values[used++], field)) {
                return false;
            }
        } else if (field->use == (LS_PLAIN | LS_NEEDED)) {
            return ls_line_fail(line, line->keyword, "%.*s is missing its %s; add it after %.*s",
                                LS_WORD(line->keyword), field->key,
                                LS_WORD(used > 0 ? line->values[used - 1] : line->keyword));
        }
    }
    if (used < line->value_count) {
        return refuse_value(line, line->values[used], fields, count);
    }
    for (int index = 0; index < line->pair_count; index++) {
        if (!read_pair(line, &line->pairs[index], fields, count)) {
            return false;
        }
    }
    for (const ls_field *field = fields; field < fields + count; field++) {
        if (field->use == LS_NEEDED && ls_line_find(line, field->key) == NULL) {
            return ls_line_fail(line, line->keyword, "%.*s is missing its %s; add %s=...",
                                LS_WORD(line->keyword), field->key, field->key);
        }
    }
    return true;
}

bool ls_read_only_value(const ls_line *line, ls_field field)
{
    field.use = LS_PLAIN | LS_NEEDED;
    return ls_read_fields(line, &field, 1);
}

bool ls_read_keyword(void *context, const ls_line *line, const ls_keyword *keywords, int count)
{
    for (int index = 0; index < count; index++) {
        if (ls_word_is(line->keyword, keywords[index].name)) {
            return keywords[index].read(context, line);
        }
    }
    char typed[LS_NAME_SIZE];
    ls_speller speller = speller_for(line->keyword, typed);
    for (int index = 0; index < count; index++) {
        ls_speller_offer(&speller, keywords[index].name);
    }
    return ls_line_fail(line, line->keyword, "unknown word \"%.*s\"; %s", LS_WORD(line->keyword),
                        ls_speller_hint(&speller));
}

bool ls_read_format(const ls_line *line, int newest)
{
    int version = 0;
    const ls_field field = {"version", LS_PLAIN | LS_NEEDED, .whole = &version, .least = 1,
                            .most = 1e9};
    if (!ls_read_fields(line, &field, 1)) {
        return false;
    }
    return version <= newest ||
           ls_line_fail(line, line->values[0],
                        "format %d is from a newer Longshore (this one reads up to %d); upgrade",
                        version, newest);
}
