#include "editor/headings.h"

/* Stops at the first line that is not a heading. */
static bool note_heading(void *last, const ls_line *line)
{
    static const char *const keywords[] = {"format", "course", "author", "about",   "song",
                                           "mode",   "laps",   "medals", "handling"};
    for (int index = 0; index < LS_COUNT(keywords); index++) {
        if (ls_word_is(line->keyword, keywords[index])) {
            *(int *)last = line->number;
            return true;
        }
    }
    return false;
}

int ls_set_heading(ls_buffer *text, const char *keyword, const char *value)
{
    int line = ls_text_find(ls_buffer_bytes(text), keyword, 1, LS_PAST_THE_END);
    if (!value) {
        if (line > 0) {
            ls_text_remove(text, line, line);
        }
        return 0;
    }
    if (line == 0) {
        ls_error unused;
        ls_read_lines("", ls_buffer_bytes(text), note_heading, &line, &unused);
        ls_text_insert(text, ++line, 1, keyword);
    }
    ls_text_set_value(text, line, 0, value);
    return line;
}
