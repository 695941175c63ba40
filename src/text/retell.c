/* Faults are worded in English, where they are found, for the command line, the library and logs.
 * To show one to a player, this finds the message that it was printed from, and prints its values
 * into the translation. So no parser has to know of languages. */
#include "base/maths.h"
#include "base/text.h"
#include "text/message.h"
#include "text/phrasebook.h"

#include <string.h>

/* A message with fewer letters of its own, such as "%s or %s", would fit anything. */
enum { LEAST_LETTERS = 7, MOST_VALUES = 16, MOST_DEPTH = 3 };

typedef struct value {
    const char *text;
    size_t length;
    bool quoted; /* so it is the user's own word */
} value;

typedef struct placeholder {
    const char *end;
    int number; /* of its value, from 0 */
    char kind;
} placeholder;

/* `next` is the number of the first value not yet used. A precision of * uses one. */
static placeholder placeholder_at(const char *at, int next)
{
    const size_t digits = strspn(++at, "0123456789");
    const size_t length = strcspn(at, "%cdefgiosuxX");
    placeholder found = {at + length + (at[length] != '\0'), next, at[length]};
    if (at[digits] == '$') {
        found.number = (digits == 2 ? 10 : 0) + at[digits - 1] - '1';
    } else if (memchr(at, '*', length)) {
        found.number++;
    }
    return found;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool fits(const char *message, const char *text, int next, value values[MOST_VALUES])
{
    bool quoted = false;
    for (; *message && *message != '%'; message++, text++) {
        if (*message != *text) {
            return false;
        }
        quoted = *message == '"';
    }
    if (!*message) {
        return !*text;
    }
    const placeholder found = placeholder_at(message, next);
    if (found.kind == '%') {
        return *text == '%' && fits(found.end, text + 1, next, values);
    }
    const bool is_text = found.kind == 's' || found.kind == 'c';
    const size_t most = is_text ? strlen(text) : strspn(text, "0123456789abcdef.+-");
    for (size_t length = !is_text; length <= most && found.number < MOST_VALUES; length++) {
        if (fits(found.end, text + length, found.number + 1, values)) {
            values[found.number] = (value){text, length, quoted};
            return true;
        }
    }
    return false;
}

/* How many letters of its own a message has; 0 unless all its words are in the text, in order. That
 * spares `fits` from trying every way to divide a long text. */
static size_t likeness(const char *message, const char *text)
{
    size_t letters = 0;
    while (*message) {
        const size_t length = strcspn(message, "%");
        while (strncmp(text, message, length) != 0) {
            if (!*text++) {
                return 0;
            }
        }
        letters += length;
        text += length;
        message = message[length] ? placeholder_at(message + length, 0).end : message + length;
    }
    return letters;
}

/* The index of the message that fits best, or 0. */
static int source_of(const void *catalogue, const char *text, value values[MOST_VALUES])
{
    int best = 0;
    size_t most_letters = LEAST_LETTERS - 1;
    for (int index = 1; index < ls_phrasebook_count(catalogue); index++) {
        const char *message = ls_phrasebook_message(catalogue, index);
        const char *plural = ls_phrasebook_plural(catalogue, index);
        if (plural && (fits(message, text, 0, values) || fits(plural, text, 0, values))) {
            return index;
        }
        const size_t letters = *message == *text || *message == '%' ? likeness(message, text) : 0;
        value found[MOST_VALUES] = {0};
        if (letters > most_letters && fits(message, text, 0, found)) {
            best = index;
            most_letters = letters;
            memcpy(values, found, sizeof found);
        }
    }
    return best;
}

/* Its last digits, which are all that a rule of plurals looks at. */
static int count_in(const value *number)
{
    int count = 0;
    for (size_t at = 0; at < number->length; at++) {
        count = count >= 100 ? 100 + count % 100 : count;
        count = count * 10 + ls_most(ls_hex_digit(number->text[at]), 0);
    }
    return count;
}

static void add(ls_phrase *told, const char *text, size_t length)
{
    ls_phrase part;
    ls_copy_text(part.text, length < sizeof part.text ? length + 1 : sizeof part.text, text);
    const size_t used = strlen(told->text);
    ls_copy_text(told->text + used, sizeof told->text - used, part.text);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void retell(const void *catalogue, const char *text, int depth, ls_phrase *told)
{
    value values[MOST_VALUES] = {0};
    const char *place_end = strstr(text, ": ");
    const int source = depth < MOST_DEPTH ? source_of(catalogue, text, values) : 0;
    if (source == 0) {
        /* It may start with a file's name and a line's number. */
        const bool goes_on = place_end && depth < MOST_DEPTH;
        add(told, text, goes_on ? (size_t)(place_end + 2 - text) : strlen(text));
        if (goes_on) {
            retell(catalogue, place_end + 2, depth + 1, told);
        }
        return;
    }
    int next = 0;
    for (const char *at = ls_phrasebook_form(catalogue, source, count_in(&values[0])); *at;) {
        const size_t length = strcspn(at, "%");
        add(told, at, length);
        at += length;
        if (*at) {
            const placeholder found = placeholder_at(at, next);
            const value *given = &values[found.number % MOST_VALUES];
            ls_phrase part = {""};
            if (found.kind == '%' || !given->text) {
                add(told, "%", 1);
            } else {
                add(&part, given->text, given->length);
                retell(catalogue, part.text, given->quoted ? MOST_DEPTH : depth + 1, told);
                next = found.number + 1;
            }
            at = found.end;
        }
    }
}

ls_phrase ls_retell(const ls_language *language, const char *text)
{
    ls_phrase told = {""};
    if (language && language->find == ls_phrasebook_find) {
        retell(language->catalogue, text, 0, &told);
    } else {
        add(&told, text, strlen(text));
    }
    return told;
}
