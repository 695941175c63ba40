#include "text/languages.h"

#include "base/text.h"
#include "text/phrasebook.h"

#include <stdio.h>
#include <string.h>

bool ls_language_at(ls_bytes content, int index, ls_listed_language *language)
{
    ls_bytes rest = {0};
    ls_pack_find(content, "languages/list.txt", &rest);
    for (int line = 0; rest.size > 0; line++) {
        const char *code = (const char *)rest.data;
        const char *end = memchr(code, '\n', rest.size);
        const char *space = end ? memchr(code, ' ', (size_t)(end - code)) : NULL;
        if (!space) {
            break;
        }
        if (line == index) {
            *language = (ls_listed_language){0};
            snprintf(language->code, sizeof language->code, "%.*s", (int)(space - code), code);
            snprintf(language->title, sizeof language->title, "%.*s", (int)(end - space - 1),
                     space + 1);
            if (index > 0) {
                snprintf(language->record, sizeof language->record, "languages/%s.mo",
                         language->code);
            }
            return true;
        }
        rest = (ls_bytes){(const uint8_t *)end + 1, rest.size - (size_t)(end + 1 - code)};
    }
    return false;
}

/* As "pt-br", or without the country as "pt". */
static void tidy_code(char code[LS_LANGUAGE_CODE_SIZE], const char *text, bool with_country)
{
    const size_t length = strcspn(text, with_country ? ",:;.@ " : ",:;.@ -_");
    snprintf(code, LS_LANGUAGE_CODE_SIZE, "%.*s", (int)length, text);
    ls_lower_case(code);
    char *join = strchr(code, '_');
    if (join) {
        *join = '-';
    }
}

static bool find(ls_bytes content, const char *text, bool with_country, ls_listed_language *found)
{
    char wanted[LS_LANGUAGE_CODE_SIZE];
    char spoken[LS_LANGUAGE_CODE_SIZE];
    tidy_code(wanted, text, with_country);
    for (int index = 0; ls_language_at(content, index, found); index++) {
        tidy_code(spoken, found->code, with_country);
        if (strcmp(wanted, spoken) == 0) {
            return true;
        }
    }
    return false;
}

bool ls_language_match(ls_bytes content, const char *wanted, ls_listed_language *language)
{
    enum { MOST_TRIED = 16 }; /* the list may be a stranger's */
    const char *at = wanted ? wanted : "";
    for (int tried = 0; *at && tried < MOST_TRIED; tried++) {
        at += strspn(at, ",: ");
        if (find(content, at, true, language) || find(content, at, false, language)) {
            return true;
        }
        at += strcspn(at, ",:");
    }
    *language = (ls_listed_language){"en", "English"};
    return false;
}

ls_language ls_language_open(const ls_listed_language *language, ls_bytes catalogue)
{
    ls_language opened = {.code = "en"};
    if (catalogue.size > 0) {
        opened = (ls_language){ls_phrasebook_find, catalogue.data};
        ls_copy_text(opened.code, sizeof opened.code, language->code);
    }
    return opened;
}

ls_language ls_language_for(ls_bytes content, const char *wanted)
{
    ls_listed_language language;
    ls_bytes catalogue = {0};
    ls_language_match(content, wanted, &language);
    ls_pack_find(content, language.record, &catalogue);
    return ls_language_open(&language, catalogue);
}
