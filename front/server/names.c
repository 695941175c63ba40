#include "server/names.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { NON_JOINER = 0x200c, JOINER = 0x200d };

bool name_is_utf8(const char *text)
{
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        if (ls_take_character(&rest) == LS_NOT_UTF8) {
            return false;
        }
    }
    return true;
}

/* Of the marks of format, which could turn the rest of a row about, only the two that Persian and
 * emoji need are let through. */
static bool is_printable(int32_t character)
{
    if (character == LS_NOT_UTF8) {
        return false;
    }
    const utf8proc_category_t kind = utf8proc_category(character);
    return character == NON_JOINER || character == JOINER ||
           (kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_CF &&
            kind != UTF8PROC_CATEGORY_CS && kind != UTF8PROC_CATEGORY_ZL &&
            kind != UTF8PROC_CATEGORY_ZP);
}

static bool is_seen(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->category != UTF8PROC_CATEGORY_ZS && !property->ignorable &&
           property->category != UTF8PROC_CATEGORY_MN;
}

bool name_read(const char *text, int most, short_text *name)
{
    ls_bytes rest = ls_bytes_of_text(text + strspn(text, " "));
    while (rest.size > 0 && rest.data[rest.size - 1] == ' ') {
        rest.size--;
    }
    if (rest.size >= sizeof name->text) {
        return false;
    }
    memcpy(name->text, rest.data, rest.size);
    name->text[rest.size] = '\0';
    bool seen = false;
    for (int count = 1; rest.size > 0; count++) {
        const int32_t character = ls_take_character(&rest);
        if (count > most || !is_printable(character)) {
            return false;
        }
        seen = seen || is_seen(character);
    }
    return seen;
}

void name_clean(char *target, size_t size, const char *text)
{
    size_t length = 0;
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const uint8_t *start = rest.data;
        const bool printable = is_printable(ls_take_character(&rest));
        const size_t count = printable ? (size_t)(rest.data - start) : 0;
        if (length + count >= size) {
            break;
        }
        memcpy(target + length, start, count);
        length += count;
    }
    target[length] = '\0';
}

short_text name_folded(const char *text)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    utf8proc_uint8_t *mapped = NULL;
    short_text folded = {0};
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, options) >= 0) {
        ls_copy_text(folded.text, sizeof folded.text, (const char *)mapped);
    }
    free(mapped);
    return folded;
}
