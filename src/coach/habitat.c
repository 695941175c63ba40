#include "coach/habitat.h"

#include <string.h>

bool ls_read_habitat_line(ls_habitat *habitat, const ls_line *line)
{
    ls_field fields[1 + LS_MOST_HABITAT_THEMES] = {
        {"kind", LS_PLAIN | LS_NEEDED, .name = habitat->kind}};
    for (int index = 0; index < LS_MOST_HABITAT_THEMES; index++) {
        fields[1 + index] = (ls_field){"theme", LS_PLAIN | (index == 0 ? LS_NEEDED : LS_OPTIONAL),
                                       .name = habitat->themes[index]};
    }
    const bool read = ls_read_fields(line, fields, LS_COUNT(fields));
    habitat->theme_count = read ? line->value_count - 1 : 0;
    return read;
}

static bool read_line(void *habitat, const ls_line *line)
{
    return !ls_word_is(line->keyword, "traffic") || ls_read_habitat_line(habitat, line);
}

ls_habitat ls_habitat_of(ls_bytes text)
{
    ls_habitat habitat = {.theme_count = 0};
    ls_error unused;
    ls_read_lines("", text, read_line, &habitat, &unused);
    return habitat;
}

bool ls_habitat_has(const ls_habitat *habitat, const char *kind, const char *theme)
{
    for (int index = 0; index < habitat->theme_count; index++) {
        if (strcmp(habitat->themes[index], theme) == 0) {
            return strcmp(habitat->kind, kind) == 0;
        }
    }
    return false;
}
