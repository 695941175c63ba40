#include "audio/radio.h"

#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "songs/"
#define FIRST_SONG FOLDER "costa-clara.song"

static int station_for(const ls_radio *radio, ls_hash path)
{
    int station = 0;
    while (station < radio->count && radio->stations[station].path != path) {
        station++;
    }
    return station;
}

static bool fail_full(const char *name, ls_error *error)
{
    return ls_fail(error, name, 0, 0, "the radio is full at %d stations; remove some music",
                   LS_MAX_STATIONS);
}

bool ls_radio_has_room(const ls_radio *radio, const char *path, ls_error *error)
{
    return station_for(radio, ls_hash_text(LS_HASH_START, path)) < LS_MAX_STATIONS ||
           fail_full(ls_file_name(path), error);
}

bool ls_radio_put(ls_radio *radio, ls_programme *programme, ls_error *error)
{
    const int station = station_for(radio, programme->path);
    if (station == LS_MAX_STATIONS) {
        fail_full(programme->title, error);
        ls_programme_free(programme);
        return false;
    }
    ls_programme_free(&radio->stations[station]);
    radio->stations[station] = *programme;
    radio->count += station == radio->count;
    return true;
}

void ls_radio_remove(ls_radio *radio, const char *path)
{
    const int station = station_for(radio, ls_hash_text(LS_HASH_START, path));
    if (station <= radio->off || station == radio->count) {
        return;
    }
    ls_programme *gap = &radio->stations[station];
    ls_programme_free(gap);
    radio->count--;
    memmove(gap, gap + 1, (size_t)(radio->count - station) * sizeof *gap);
    radio->stations[radio->count] = (ls_programme){0};
}

bool ls_radio_add(ls_radio *radio, const char *path, ls_bytes score, ls_error *error)
{
    ls_programme programme;
    return ls_programme_of_score(&programme, path, score, radio->content, error) &&
           ls_radio_put(radio, &programme, error);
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

/* Every song that lies in the folder itself is a station, and the game's own tune is the first. */
static bool load_content(ls_radio *radio, ls_error *error)
{
    ls_record record = {.name = FIRST_SONG};
    if (ls_pack_find(radio->content, FIRST_SONG, &record.bytes) &&
        !ls_radio_add(radio, record.name, record.bytes, error)) {
        return false;
    }
    for (ls_bytes rest = radio->content; ls_pack_next(&rest, &record);) {
        if (strncmp(record.name, FOLDER, strlen(FOLDER)) == 0 &&
            !strchr(record.name + strlen(FOLDER), '/') && strcmp(record.name, FIRST_SONG) != 0 &&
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
        ls_programme_free(&radio->stations[station]);
    }
    ls_programme_free(&radio->results);
    ls_song_destroy(radio->cues);
    free(radio);
}
