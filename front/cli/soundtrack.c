#include "cli/soundtrack.h"

#include "embed/content.h"
#include "host/files.h"
#include "host/system.h"
#include "present/hearing.h"

#include <stdlib.h>

enum { TICK_FRAMES = LS_MIX_RATE / LS_TICKS_PER_SECOND, FRAME_BYTES = 4, HEADER_BYTES = 44 };
enum { LAST_CUE_TICKS = 3 * LS_TICKS_PER_SECOND };

/* What players take for "to the end of the file", as in a pipe or past 4 GiB. */
#define UNKNOWN_SIZE (UINT32_MAX - HEADER_BYTES)

struct soundtrack {
    const char *path;
    FILE *file;
    uint64_t size;
    ls_radio *radio;
    ls_sound_cues cues;
    ls_mixer mixer;
};

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int index = 0; index < bytes; index++) {
        fputc((uint8_t)(value >> 8 * index), file);
    }
}

static void write_header(FILE *file, uint32_t size)
{
    enum { FORMAT_BYTES = 16, PCM = 1, CHANNELS = 2, BITS = 16 };
    fputs("RIFF", file);
    put(file, size + HEADER_BYTES - 8, 4);
    fputs("WAVEfmt ", file);
    put(file, FORMAT_BYTES, 4);
    put(file, PCM, 2);
    put(file, CHANNELS, 2);
    put(file, LS_MIX_RATE, 4);
    put(file, LS_MIX_RATE * FRAME_BYTES, 4);
    put(file, FRAME_BYTES, 2);
    put(file, BITS, 2);
    fputs("data", file);
    put(file, size, 4);
}

soundtrack *soundtrack_open(const char *path, ls_error *error)
{
    soundtrack *track = calloc(1, sizeof *track);
    if (!track) {
        file_fail_to_write(path, error);
        return NULL;
    }
    track->path = path;
    track->file = system_open(path, "wb");
    if (!track->file) {
        file_fail_to_write(path, error);
    } else {
        track->radio = ls_radio_create(embedded_content(), error);
    }
    if (!track->radio) {
        soundtrack_close(track);
        return NULL;
    }
    write_header(track->file, UNKNOWN_SIZE);
    return track;
}

static void write_tick(soundtrack *track, ls_soundscape scape)
{
    scape.cues = track->cues;
    float samples[2 * TICK_FRAMES];
    ls_mixer_play(&track->mixer, track->radio, &scape, LS_MIX_RATE, samples, TICK_FRAMES);
    for (int index = 0; index < LS_COUNT(samples); index++) {
        put(track->file, (uint32_t)ls_round(samples[index] * INT16_MAX), 2);
    }
    track->size += (uint64_t)TICK_FRAMES * FRAME_BYTES;
}

void soundtrack_add(soundtrack *track, const ls_race *race, const ls_course *course,
                    const ls_events *events)
{
    ls_soundscape scape = {.music_gain = 1, .cue_gain = 1};
    ls_hear_race(&scape, race, course, NULL, 1, 1);
    ls_hear_events(&track->cues, track->radio, race, NULL, events);
    write_tick(track, scape);
}

bool soundtrack_finish(soundtrack *track, const ls_race *race, ls_error *error)
{
    const ls_soundscape after = {.station = LS_NO_MUSIC, .cue_gain = 1};
    for (int tick = 0; tick < LAST_CUE_TICKS && ls_race_over(race); tick++) {
        write_tick(track, after);
    }
    if (track->size < UNKNOWN_SIZE && fflush(track->file) == 0 &&
        fseek(track->file, 0, SEEK_SET) == 0) {
        write_header(track->file, (uint32_t)track->size);
    }
    return (fflush(track->file) == 0 && !ferror(track->file)) ||
           file_fail_to_write(track->path, error);
}

void soundtrack_close(soundtrack *track)
{
    if (!track) {
        return;
    }
    if (track->file) {
        fclose(track->file);
    }
    ls_radio_destroy(track->radio);
    free(track);
}
