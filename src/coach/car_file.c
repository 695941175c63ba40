#include "coach/car_file.h"

#include "base/hash.h"
#include "base/pack.h"
#include "coach/coach.h"

#include <stdio.h>
#include <string.h>

/* Leaves room for "my-" and for a mark of seven letters. */
enum { MOST_KEPT_LETTERS = LS_CAR_NAME_SIZE - 12 };

bool ls_is_car_file_name(const char *path)
{
    return ls_has_ending(path, ".car") || ls_has_ending(path, ".car.txt");
}

static void copy_title(char title[LS_TITLE_SIZE], const char *path)
{
    ls_copy_stem(title, LS_TITLE_SIZE, path);
    if (ls_has_ending(title, ".car")) {
        title[strlen(title) - strlen(".car")] = '\0';
    }
}

/* A name that loses letters is marked with a hash of them all, so that two files stay two cars. */
static void make_name(char name[LS_CAR_NAME_SIZE], const char *title)
{
    char lower[LS_TITLE_SIZE];
    ls_copy_text(lower, sizeof lower, title);
    ls_lower_case(lower);
    int length = 0;
    for (const char *letter = lower; *letter != '\0' && length < MOST_KEPT_LETTERS; letter++) {
        if (strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", *letter) != NULL) {
            name[length++] = *letter;
        }
    }
    name[length] = '\0';
    if (length == 0 || strcmp(name, lower) != 0) {
        const unsigned mark = (unsigned)(ls_hash_text(LS_HASH_START, lower) & 0xffffff);
        snprintf(name + length, (size_t)(LS_CAR_NAME_SIZE - length), "-%06x", mark);
    }
}

static bool is_built_in(ls_bytes content, const char *name)
{
    char record[LS_RECORD_NAME_SIZE];
    ls_bytes text;
    snprintf(record, sizeof record, "cars/%s.car", name);
    return ls_pack_find(content, record, &text);
}

static bool read_line(void *car, const ls_line *line)
{
    return !ls_is_spec_line(line) || ls_read_spec_line(car, line);
}

bool ls_car_file_read(ls_bytes content, const char *path, ls_bytes text, ls_car_spec *car,
                      ls_error *error)
{
    char title[LS_TITLE_SIZE];
    char plain[LS_CAR_NAME_SIZE];
    char name[LS_NAME_SIZE];
    copy_title(title, path);
    make_name(plain, title);
    snprintf(name, sizeof name, "%s%s", is_built_in(content, plain) ? "my-" : "", plain);
    if (!ls_coach_check(path, text, error) || !ls_spec_begin(car, name, path, error)) {
        return false;
    }
    memset(car->title, 0, sizeof car->title);
    ls_copy_text(car->title, sizeof car->title, title[0] != '\0' ? title : name);
    return ls_read_lines(path, text, read_line, car, error);
}
