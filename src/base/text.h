/* Characters and spelling, the same in every locale. */
#ifndef LS_BASE_TEXT_H
#define LS_BASE_TEXT_H

#include "base/bytes.h"

enum { LS_NOT_UTF8 = -1, LS_NAME_SIZE = 64, LS_HINT_SIZE = 240 };

/* Takes one character off `rest`, which is not empty. A stray byte gives LS_NOT_UTF8. */
int32_t ls_take_character(ls_bytes *rest);

/* 0 to 15, or -1. */
int ls_hex_digit(int character);

/* Covers ASCII and the accented letters of western Europe. */
void ls_lower_case(char *text);

/* What follows the last slash of either kind, for a title. */
const char *ls_file_name(const char *path);

/* The same without its ending: "music/Dawn.ogg" gives "Dawn". */
void ls_copy_stem(char *target, size_t size, const char *path);

/* Ignores letter case. `ending` is in lower case, such as ".course". */
bool ls_has_ending(const char *path, const char *ending);

bool ls_starts_with(const char *text, const char *start);

/* Also true of "NAME.course.txt", since Notepad adds that to what it saves. */
bool ls_is_course_name(const char *path);

/* Finds the mend for an unknown word. Start it zeroed but for `typed`, and offer each known one. */
typedef struct ls_speller {
    const char *typed;
    char nearest[LS_NAME_SIZE];
    int distance;
    char known[LS_HINT_SIZE - 16];
    char hint[LS_HINT_SIZE];
} ls_speller;

void ls_speller_offer(ls_speller *speller, const char *known);

/* Either `did you mean "curve"?`, or a list of what is known. It lives in the speller. */
const char *ls_speller_hint(ls_speller *speller);

#endif
