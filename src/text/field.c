#include "text/field.h"

#include "base/maths.h"
#include "base/text.h"
#include "text/letters.h"

#include <stdio.h>
#include <string.h>

void ls_text_field_begin(ls_text_field *field, const char *text, int most_characters)
{
    *field = (ls_text_field){.most_characters = ls_least(most_characters, LS_MOST_TYPED)};
    ls_text_field_insert(field, text);
    field->offered = field->text[0] != '\0';
}

static void remove_bytes(ls_text_field *field, int from, int to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->offered = false;
}

static void remove_offer(ls_text_field *field)
{
    if (field->offered) {
        remove_bytes(field, 0, (int)strlen(field->text));
    }
}

static bool insert_character(ls_text_field *field, int32_t character)
{
    const ls_letter letter = ls_letter_of(character);
    char before[LS_FIELD_SIZE + sizeof letter];
    char whole[sizeof before];
    snprintf(before, sizeof before, "%.*s%s", field->caret, field->text, letter.text);
    ls_compose_text(before); /* an accent may have come by itself */
    const int size = snprintf(whole, sizeof whole, "%s%s", before, field->text + field->caret);
    if (size >= LS_FIELD_SIZE || ls_count_characters(whole) > field->most_characters) {
        return false;
    }
    ls_copy_text(field->text, sizeof field->text, whole);
    field->caret = (int)strlen(before);
    return true;
}

bool ls_text_field_insert(ls_text_field *field, const char *text)
{
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        int32_t character = ls_take_character(&rest);
        character = character == '\t' || character == '\n' ? ' ' : character;
        if (ls_is_printable(character)) {
            remove_offer(field);
            if (!insert_character(field, character)) {
                return false;
            }
        }
    }
    return true;
}

/* The start of the next character that way, or the same place at an end. */
static int neighbour(const ls_text_field *field, int step)
{
    const int length = (int)strlen(field->text);
    int at = field->caret + step;
    while (at > 0 && at < length && ls_is_trailing_byte(field->text[at])) {
        at += step;
    }
    return ls_most(0, ls_least(at, length));
}

void ls_text_field_erase(ls_text_field *field, int step)
{
    const int other = neighbour(field, step);
    remove_bytes(field, ls_least(other, field->caret), ls_most(other, field->caret));
}

void ls_text_field_move(ls_text_field *field, int step)
{
    field->caret = neighbour(field, step);
    field->offered = false;
}

void ls_text_field_jump(ls_text_field *field, bool to_end)
{
    field->caret = to_end ? (int)strlen(field->text) : 0;
    field->offered = false;
}

void ls_text_field_finish(ls_text_field *field)
{
    ls_text_field_insert(field, field->proposed);
    field->proposed[0] = '\0';
    remove_bytes(field, 0, (int)strspn(field->text, " "));
    for (size_t end = strlen(field->text); end > 0 && field->text[end - 1] == ' '; end--) {
        field->text[end - 1] = '\0';
    }
    ls_text_field_jump(field, true);
}

bool ls_text_field_fits(const ls_text_field *field)
{
    return memchr(field->text, '\0', sizeof field->text) &&
           memchr(field->proposed, '\0', sizeof field->proposed) && field->caret >= 0 &&
           (size_t)field->caret <= strlen(field->text) && field->most_characters >= 0 &&
           field->most_characters <= LS_MOST_TYPED;
}
