#include "text/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BETWEEN_PARTS "  \xc2\xb7  "

static const char *form_of(const ls_language *language, const char *one, const char *many,
                           int count)
{
    const char *found = language && language->find && one[0]
                            ? language->find(language->catalogue, one, count)
                            : NULL;
    if (found) {
        return found;
    }
    return count == 1 ? one : many;
}

const char *ls_translate(const ls_language *language, const char *message)
{
    return form_of(language, message, message, 1);
}

ls_phrase ls_say(const ls_language *language, const char *message, ...)
{
    ls_phrase phrase;
    va_list values;
    va_start(values, message);
    vsnprintf(phrase.text, sizeof phrase.text, ls_translate(language, message), values);
    va_end(values);
    return phrase;
}

ls_phrase ls_say_count(const ls_language *language, const char *one, const char *many, int count)
{
    ls_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, form_of(language, one, many, count), count);
    return phrase;
}

static void append(ls_phrase *phrase, const char *text)
{
    const size_t length = strlen(phrase->text);
    ls_copy_text(phrase->text + length, sizeof phrase->text - length, text);
}

void ls_caption_add(ls_phrase *caption, const char *part)
{
    if (caption->text[0] && part[0]) {
        append(caption, BETWEEN_PARTS);
    }
    append(caption, part);
}
