#include "audio/programme.h"

#include <string.h>

ls_hash ls_song_name(const char *path)
{
    char stem[LS_TITLE_SIZE];
    ls_copy_stem(stem, sizeof stem, path);
    ls_lower_case(stem);
    return ls_hash_text(LS_HASH_START, stem);
}

bool ls_programme_of_score(ls_programme *programme, const char *path, ls_bytes score,
                           ls_bytes content, ls_error *error)
{
    *programme = (ls_programme){.path = ls_hash_text(LS_HASH_START, path),
                                .name = ls_song_name(path),
                                .song = ls_song_load(ls_file_name(path), score, content, error)};
    if (!programme->song) {
        return false;
    }
    ls_copy_text(programme->title, sizeof programme->title, programme->song->title);
    programme->seconds = (double)programme->song->end / LS_MIX_RATE;
    return true;
}

/* Old tags come in any encoding, and some hold only spaces. */
static bool is_fit_title(const char *title)
{
    bool has_ink = false;
    for (ls_bytes rest = ls_bytes_of_text(title); rest.size > 0;) {
        const int32_t character = ls_take_character(&rest);
        if (character < ' ') {
            return false;
        }
        has_ink |= character != ' ';
    }
    return has_ink;
}

bool ls_programme_of_recording(ls_programme *programme, const char *path, ls_recording *recording,
                               ls_error *error)
{
    *programme = (ls_programme){.path = ls_hash_text(LS_HASH_START, path),
                                .name = ls_song_name(path),
                                .seconds = recording->seconds,
                                .track = ls_track_create(ls_file_name(path), recording, error)};
    if (is_fit_title(recording->title)) {
        ls_copy_text(programme->title, sizeof programme->title, recording->title);
    } else {
        ls_copy_stem(programme->title, sizeof programme->title, path);
    }
    return programme->track != NULL;
}

void ls_programme_free(ls_programme *programme)
{
    ls_song_destroy(programme->song);
    ls_track_destroy(programme->track);
    *programme = (ls_programme){0};
}
