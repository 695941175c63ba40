#include "text/phrasebook.h"

#include <stdint.h>
#include <string.h>

/* Places in the file's header. Each table has a length and a place for every text. */
enum { COUNT_AT = 8, MESSAGES_AT = 12, TRANSLATIONS_AT = 16, ENTRY_BYTES = 8, TEXT_AT = 4 };

static uint32_t number_at(const void *catalogue, size_t place)
{
    const uint8_t *bytes = (const uint8_t *)catalogue + place;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static size_t entry_of(const void *catalogue, size_t table, int index)
{
    return number_at(catalogue, table) + (size_t)index * ENTRY_BYTES;
}

static const char *text_of(const void *catalogue, size_t table, int index)
{
    const size_t entry = entry_of(catalogue, table, index);
    return (const char *)catalogue + number_at(catalogue, entry + TEXT_AT);
}

int ls_phrasebook_count(const void *catalogue)
{
    return (int)number_at(catalogue, COUNT_AT);
}

const char *ls_phrasebook_message(const void *catalogue, int index)
{
    return text_of(catalogue, MESSAGES_AT, index);
}

const char *ls_phrasebook_plural(const void *catalogue, int index)
{
    const char *one = ls_phrasebook_message(catalogue, index);
    const size_t length = number_at(catalogue, entry_of(catalogue, MESSAGES_AT, index));
    return strlen(one) < length ? one + strlen(one) + 1 : NULL;
}

/* The forms follow each other, each with its zero. The first message is the empty one, whose
 * translation is the .po file's header. */
const char *ls_phrasebook_form(const void *catalogue, int index, int count)
{
    static const char key[] = " plural=";
    const char *form = text_of(catalogue, TRANSLATIONS_AT, index);
    const char *end = form + number_at(catalogue, entry_of(catalogue, TRANSLATIONS_AT, index));
    if (form + strlen(form) == end) {
        return form;
    }
    const char *rule = strstr(text_of(catalogue, TRANSLATIONS_AT, 0), key);
    int wanted = rule ? ls_plural_form(rule + strlen(key), count) : 0;
    for (; wanted > 0 && form + strlen(form) < end; wanted--) {
        form += strlen(form) + 1;
    }
    return form;
}

const char *ls_phrasebook_find(const void *catalogue, const char *message, int count)
{
    int low = 0;
    int high = ls_phrasebook_count(catalogue);
    while (low < high) {
        const int middle = (low + high) / 2;
        const int order = strcmp(message, ls_phrasebook_message(catalogue, middle));
        if (order == 0) {
            return ls_phrasebook_form(catalogue, middle, count);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}
