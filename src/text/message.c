#include "text/message.h"

#include "text/figures.h"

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
    const char *context_end = strchr(one, '\004');
    one = context_end ? context_end + 1 : one;
    return count == 1 ? one : many;
}

const char *ls_translate(const ls_language *language, const char *message)
{
    return form_of(language, message, message, 1);
}

const char *ls_translate_content(const ls_language *language, const char *text)
{
    if (!language || !language->find) {
        return text;
    }
    ls_phrase message;
    snprintf(message.text, sizeof message.text, "content\004%s", text);
    const char *found = language->find(language->catalogue, message.text, 1);
    return found ? found : text;
}

static bool has_fraction(const char *message)
{
    const char *point = strstr(message, "%.");
    return point && point[2] > '0' && point[2] <= '9' && point[3] == 'f';
}

ls_phrase ls_say(const ls_language *language, const char *message, ...)
{
    ls_phrase phrase;
    va_list values;
    va_start(values, message);
    vsnprintf(phrase.text, sizeof phrase.text, ls_translate(language, message), values);
    va_end(values);
    if (has_fraction(message)) {
        ls_set_decimal_mark(language, phrase.text);
    }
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
