#include "base/text.h"

#include "base/error.h"
#include "base/maths.h"

#include <stdio.h>
#include <string.h>

/* Of the sequence that this byte starts; 0 if it starts none. */
static size_t sequence_length(uint8_t first)
{
    if (first < 0x80) {
        return 1;
    }
    if (first < 0xc0 || first >= 0xf8) {
        return 0;
    }
    return first < 0xe0 ? 2 : 3 + (first >= 0xf0);
}

/* Strict, because whatever passes here is copied into JSON and pages as it is. */
static int32_t decode(const uint8_t *bytes, size_t length)
{
    enum { FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff, LAST_CHARACTER = 0x10ffff };
    static const int32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    int32_t character = length == 1 ? bytes[0] : bytes[0] & 0x7f >> length;
    for (size_t index = 1; index < length; index++) {
        if ((bytes[index] & 0xc0) != 0x80) {
            return LS_NOT_UTF8;
        }
        character = character << 6 | (bytes[index] & 0x3f);
    }
    const bool surrogate = character >= FIRST_SURROGATE && character <= LAST_SURROGATE;
    const bool in_range = character >= least_for_length[length] && character <= LAST_CHARACTER;
    return in_range && !surrogate ? character : LS_NOT_UTF8;
}

int32_t ls_take_character(ls_bytes *rest)
{
    const size_t length = sequence_length(rest->data[0]);
    const bool whole = length > 0 && length <= rest->size;
    const int32_t character = whole ? decode(rest->data, length) : LS_NOT_UTF8;
    const size_t taken = character == LS_NOT_UTF8 ? 1 : length;
    *rest = (ls_bytes){rest->data + taken, rest->size - taken};
    return character;
}

int ls_hex_digit(int character)
{
    if (character >= '0' && character <= '9') {
        return character - '0';
    }
    const int letter = character | 0x20;
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

void ls_lower_case(char *text)
{
    uint8_t previous = 0;
    for (uint8_t *at = (uint8_t *)text; *at != 0; previous = *at++) {
        const bool accented_capital = previous == 0xc3 && *at >= 0x80 && *at <= 0x9e && *at != 0x97;
        if ((*at >= 'A' && *at <= 'Z') || accented_capital) {
            *at += 0x20;
        }
    }
}

const char *ls_file_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

void ls_copy_stem(char *target, size_t size, const char *path)
{
    const char *name = ls_file_name(path);
    const char *dot = strrchr(name, '.');
    const size_t length = dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name);
    ls_copy_text(target, length < size ? length + 1 : size, name);
}

bool ls_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool ls_is_course_name(const char *path)
{
    return ls_has_ending(path, ".course") || ls_has_ending(path, ".course.txt");
}

bool ls_has_ending(const char *path, const char *ending)
{
    const size_t length = strlen(path);
    const size_t wanted = strlen(ending);
    char lower[LS_NAME_SIZE];
    ls_copy_text(lower, sizeof lower, path + (length > wanted ? length - wanted : 0));
    ls_lower_case(lower);
    return strcmp(lower, ending) == 0;
}

/* The fewest letters to add, drop, change or swap to turn one word into the other. */
static int edit_distance(const char *typed, const char *known)
{
    const int rows = ls_least((int)strlen(typed), LS_NAME_SIZE - 1);
    const int columns = ls_least((int)strlen(known), LS_NAME_SIZE - 1);
    int cost[LS_NAME_SIZE][LS_NAME_SIZE] = {{0}};
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            if (row == 0 || column == 0) {
                cost[row][column] = row + column;
                continue;
            }
            int best = cost[row - 1][column - 1] + (typed[row - 1] != known[column - 1]);
            best = ls_least(best, 1 + ls_least(cost[row - 1][column], cost[row][column - 1]));
            if (row > 1 && column > 1 && typed[row - 1] == known[column - 2] &&
                typed[row - 2] == known[column - 1]) {
                best = ls_least(best, 1 + cost[row - 2][column - 2]);
            }
            cost[row][column] = best;
        }
    }
    return cost[rows][columns];
}

void ls_speller_offer(ls_speller *speller, const char *known)
{
    const int distance = edit_distance(speller->typed, known);
    if (speller->nearest[0] == '\0' || distance < speller->distance) {
        ls_copy_text(speller->nearest, sizeof speller->nearest, known);
        speller->distance = distance;
    }
    const size_t used = strlen(speller->known);
    const size_t room = sizeof speller->known - used;
    if (strlen(known) + sizeof ", " <= room) {
        snprintf(speller->known + used, room, "%s%s", used > 0 ? ", " : "", known);
    }
}

const char *ls_speller_hint(ls_speller *speller)
{
    if (speller->nearest[0] == '\0') {
        return "remove it";
    }
    const int near_enough = 1 + (int)strlen(speller->nearest) / 4;
    if (speller->distance <= near_enough) {
        snprintf(speller->hint, sizeof speller->hint, LS_MARK("did you mean \"%s\"?"),
                 speller->nearest);
    } else {
        snprintf(speller->hint, sizeof speller->hint, LS_MARK("use one of: %s"), speller->known);
    }
    return speller->hint;
}
