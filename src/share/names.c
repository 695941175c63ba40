#include "share/names.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

#define NOTEPAD_ENDING ".txt"

enum { MOST_FOLDERS = 2, LONGEST_NAME = 120, LONGEST_SLUG = 40 };

static const struct {
    const char *ending;
    ls_file_kind kind;
    bool is_typed;
} endings[] = {
    {".course", LS_COURSE_FILE, true},   {".theme", LS_THEME_FILE, true},
    {".car", LS_CAR_FILE, true},         {".song", LS_SCORE_FILE, true},
    {".contest", LS_CONTEST_FILE, true}, {".png", LS_IMAGE_FILE},
    {".replay", LS_REPLAY_FILE},         {".ogg", LS_RECORDING_FILE},
    {".opus", LS_RECORDING_FILE},        {".mp3", LS_RECORDING_FILE},
    {".flac", LS_RECORDING_FILE},        {".wav", LS_RECORDING_FILE},
};

ls_file_kind ls_file_kind_of(const char *name)
{
    for (int index = 0; index < LS_COUNT(endings); index++) {
        char from_notepad[LS_NAME_SIZE];
        snprintf(from_notepad, sizeof from_notepad, "%s" NOTEPAD_ENDING, endings[index].ending);
        if (ls_has_ending(name, endings[index].ending) ||
            (endings[index].is_typed && ls_has_ending(name, from_notepad))) {
            return endings[index].kind;
        }
    }
    return LS_OTHER_FILE;
}

bool ls_tidy_name(const char *stored, char name[LS_PATH_SIZE])
{
    if (strlen(stored) >= LS_PATH_SIZE) {
        return false;
    }
    ls_copy_text(name, LS_PATH_SIZE, stored + (ls_starts_with(stored, "./") ? 2 : 0));
    ls_compose_text(name);
    for (char *slash = name; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    if (ls_has_ending(name, NOTEPAD_ENDING) && ls_file_kind_of(name) != LS_OTHER_FILE) {
        name[strlen(name) - strlen(NOTEPAD_ENDING)] = '\0';
    }
    return true;
}

bool ls_name_leaves_folder(const char *name)
{
    return name[0] == '/' || (name[0] != '\0' && name[1] == ':') || ls_starts_with(name, "../") ||
           strstr(name, "/../") != NULL;
}

bool ls_name_is_hidden(const char *name)
{
    return name[0] == '.' || strstr(name, "/.") != NULL || ls_starts_with(name, "__MACOSX/") ||
           strstr(name, "/__MACOSX/") != NULL;
}

/* On Windows these are devices, whatever ending follows. */
static bool names_a_device(const char *part)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[LS_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(part, "./"), part);
    ls_lower_case(stem);
    for (size_t length = strlen(stem); length > 0 && stem[length - 1] == ' '; length--) {
        stem[length - 1] = '\0';
    }
    bool named = (ls_starts_with(stem, "com") || ls_starts_with(stem, "lpt")) && stem[3] >= '0' &&
                 stem[3] <= '9' && stem[4] == '\0';
    for (int index = 0; index < LS_COUNT(devices); index++) {
        named |= strcmp(stem, devices[index]) == 0;
    }
    return named;
}

bool ls_name_is_portable(const char *name)
{
    for (ls_bytes rest = ls_bytes_of_text(name); rest.size > 0;) {
        if (ls_take_character(&rest) < ' ') {
            return false;
        }
    }
    int folders = 0;
    for (const char *part = name;; folders++) {
        const size_t length = strcspn(part, "/");
        if (length == 0 || part[0] == '.' || part[length - 1] == '.' || part[length - 1] == ' ' ||
            names_a_device(part)) {
            return false;
        }
        if (part[length] == '\0') {
            break;
        }
        part += length + 1;
    }
    return folders <= MOST_FOLDERS && strlen(name) <= LONGEST_NAME &&
           strpbrk(name, "<>:\"\\|?*") == NULL;
}

/* A stray byte stands for itself. */
static int32_t take_capital(ls_bytes *rest)
{
    const int32_t byte = rest->data[0];
    const int32_t letter = ls_take_letter(rest);
    return letter == LS_NOT_UTF8 ? -byte : ls_capital_of(letter);
}

bool ls_names_match(const char *first, const char *second)
{
    ls_bytes one = ls_bytes_of_text(first);
    ls_bytes other = ls_bytes_of_text(second);
    while (one.size > 0 && other.size > 0) {
        if (take_capital(&one) != take_capital(&other)) {
            return false;
        }
    }
    return one.size == other.size;
}

void ls_slug_of(const char *title, const char *otherwise, char slug[LS_NAME_SIZE])
{
    int length = 0;
    bool new_word = false;
    for (const char *at = title; *at != '\0' && length < LONGEST_SLUG; at++) {
        const char lower = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
            if (new_word && length > 0) {
                slug[length++] = '-';
            }
            slug[length++] = lower;
            new_word = false;
        } else {
            new_word |= *at == ' ' || *at == '-' || *at == '_';
        }
    }
    slug[length] = '\0';
    if (!ls_name_is_portable(slug)) {
        ls_copy_text(slug, LS_NAME_SIZE, otherwise);
    }
}
