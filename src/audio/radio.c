#include "audio/radio.h"

#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "songs/"

static void empty(ls_programme *programme)
{
    ls_song_destroy(programme->song);
    ls_track_destroy(programme->track);
}

static bool load(const ls_radio *radio, ls_programme *programme, const char *name, ls_bytes file,
                 ls_error *error)
{
    const char *dot = strrchr(name, '.');
    if (dot && ls_word_is((ls_word){dot, (int)strlen(dot)}, ".song")) {
        programme->song = ls_song_load(name, file, radio->content, error);
        ls_copy_text(programme->title, LS_TITLE_SIZE,
                     programme->song ? programme->song->title : "");
        return programme->song != NULL;
    }
    const size_t stem = dot && dot > name ? (size_t)(dot - name) : strlen(name);
    ls_copy_text(programme->title, stem < LS_TITLE_SIZE ? stem + 1 : LS_TITLE_SIZE, name);
    programme->track = ls_track_load(name, file, error);
    return programme->track != NULL;
}

bool ls_radio_add(ls_radio *radio, const char *path, ls_bytes file, ls_error *error)
{
    const char *name = ls_file_name(path);
    ls_programme programme = {.path = ls_hash_text(LS_HASH_START, path)};
    if (!load(radio, &programme, name, file, error)) {
        return false;
    }
    int station = 0;
    while (station < radio->count && radio->stations[station].path != programme.path) {
        station++;
    }
    if (station == LS_MAX_STATIONS) {
        empty(&programme);
        return ls_fail(error, name, 0, 0, "the radio is full at %d stations; remove some music",
                       LS_MAX_STATIONS);
    }
    empty(&radio->stations[station]);
    radio->stations[station] = programme;
    radio->count += station == radio->count;
    return true;
}

static ls_song *built_in(ls_bytes content, const char *name, ls_error *error)
{
    ls_bytes text;
    if (!ls_pack_find(content, name, &text)) {
        ls_fail(error, name, 0, 0, "is missing from the built-in content");
        return NULL;
    }
    return ls_song_load(name, text, content, error);
}

/* Every song that lies in the folder itself is a station. */
static bool load_content(ls_radio *radio, ls_error *error)
{
    ls_record record;
    for (ls_bytes rest = radio->content; ls_pack_next(&rest, &record);) {
        if (strncmp(record.name, FOLDER, strlen(FOLDER)) == 0 &&
            !strchr(record.name + strlen(FOLDER), '/') &&
            !ls_radio_add(radio, record.name, record.bytes, error)) {
            return false;
        }
    }
    radio->off = radio->count++;
    radio->stations[radio->off] = (ls_programme){.title = "Off"};
    radio->cues = built_in(radio->content, FOLDER "game/cues.song", error);
    radio->results.song = built_in(radio->content, FOLDER "game/results.song", error);
    return radio->cues && radio->results.song;
}

ls_radio *ls_radio_create(ls_bytes content, ls_error *error)
{
    ls_radio *radio = calloc(1, sizeof *radio);
    if (!radio) {
        ls_fail(error, "", 0, 0, "there is not enough memory for the sound");
        return NULL;
    }
    radio->content = content;
    ls_sinc_make(&radio->sinc);
    if (!load_content(radio, error)) {
        ls_radio_destroy(radio);
        return NULL;
    }
    return radio;
}

void ls_radio_destroy(ls_radio *radio)
{
    if (!radio) {
        return;
    }
    for (int station = 0; station < radio->count; station++) {
        empty(&radio->stations[station]);
    }
    empty(&radio->results);
    ls_song_destroy(radio->cues);
    free(radio);
}
