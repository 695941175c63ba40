/* Loads a track as the game would, and draws a course's picture. */
#include "base/compare.h"
#include "base/maths.h"
#include "base/pack.h"
#include "embed/content.h"
#include "host/png_file.h"
#include "host/zip_file.h"
#include "present/painter.h"
#include "server/examine/facts.h"
#include "server/examine/tasks.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#define ORIGIN "track"

/* It is drawn larger and scaled down, which smooths the far scenery. */
enum { WIDTH = 640, HEIGHT = 360, FINENESS = 2, JPEG_QUALITY = 85, CHANNELS = 3 };
enum { DRIVE_TICKS = 9 * LS_TICKS_PER_SECOND };

static bool track_is_zip(ls_bytes file)
{
    return ls_bytes_start_with(file, "PK");
}

/* From a bundle, or from a course's text. */
static ls_course *track_load(ls_bytes file, ls_error *error)
{
    if (!track_is_zip(file)) {
        return ls_course_load(&(ls_course_desc){ORIGIN, file, embedded_content()}, error);
    }
    ls_bundle bundle = {0};
    ls_course *course =
        zip_file_unpack(ORIGIN, file, &bundle, error)
            ? ls_bundle_load(&bundle, ORIGIN, embedded_content(), png_file_decode, error)
            : NULL;
    ls_bundle_free(&bundle);
    return course;
}

static void add_bytes(void *buffer, void *data, int size)
{
    ls_buffer_add(buffer, data, (size_t)size);
}

static uint8_t mean_at(const ls_canvas *canvas, int x, int y, int channel)
{
    uint32_t sum = 0;
    for (int index = 0; index < FINENESS * FINENESS; index++) {
        const int row = y * FINENESS + index / FINENESS;
        const uint32_t pixel =
            canvas->pixels[row * canvas->width + x * FINENESS + index % FINENESS];
        sum += pixel >> 8 * (CHANNELS - 1 - channel) & UINT8_MAX;
    }
    return (uint8_t)(sum / (FINENESS * FINENESS));
}

static bool add_jpeg(const ls_canvas *canvas, ls_buffer *picture)
{
    uint8_t *bytes = malloc((size_t)WIDTH * HEIGHT * CHANNELS);
    for (int at = 0; bytes && at < WIDTH * HEIGHT * CHANNELS; at++) {
        bytes[at] = mean_at(canvas, at / CHANNELS % WIDTH, at / CHANNELS / WIDTH, at % CHANNELS);
    }
    const bool added = bytes && stbi_write_jpg_to_func(add_bytes, picture, WIDTH, HEIGHT, CHANNELS,
                                                       bytes, JPEG_QUALITY);
    free(bytes);
    return added;
}

/* Adds a JPEG of the course, a little way in. */
static bool picture_draw(const ls_course *course, ls_buffer *picture, ls_error *error)
{
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, LS_MODERN, LS_MODE_TRIAL);
    setup.no_countdown = true;
    ls_race race;
    if (!ls_race_start(&race, course, &setup, error)) {
        return false;
    }
    const ls_driver driver = ls_driver_expert();
    ls_drive_until(&race, course, &driver, DRIVE_TICKS);

    const int width = WIDTH * FINENESS;
    const int height = HEIGHT * FINENESS;
    const ls_canvas canvas = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width,
                              height, width};
    ls_painter *painter = canvas.pixels ? ls_painter_create(embedded_content()) : NULL;
    if (painter) {
        ls_painter_paint_race(painter, &(ls_race_frame){course, &race, .no_hud = true}, &canvas,
                              NULL);
    }
    const bool drawn = painter && add_jpeg(&canvas, picture);
    ls_painter_destroy(painter);
    free(canvas.pixels);
    return drawn || examine_lacks_memory(error);
}

bool examine_track(examination *exam, ls_error *error)
{
    ls_course *course = track_load(exam->file, error);
    if (!course) {
        return false;
    }
    cJSON *track = cJSON_AddObjectToObject(exam->facts, "track");
    facts_add_text(track, "about", course->billing.about);
    facts_add_hash(track, "course_hash", course->hash);
    facts_add_text(track, "format", track_is_zip(exam->file) ? "zip" : "course");
    const bool passed = (cJSON_AddItemToObject(exam->facts, "course", facts_of_course(course)) ||
                         examine_lacks_memory(error)) &&
                        picture_draw(course, &exam->picture, error);
    ls_course_destroy(course);
    return passed;
}

static bool read_note(const examination *exam, const char *name, char text[LS_TITLE_SIZE])
{
    ls_bytes note = {0};
    if (!ls_pack_find(exam->notes, name, &note) || note.size == 0 || note.size >= LS_TITLE_SIZE) {
        return false;
    }
    memcpy(text, note.data, note.size);
    text[note.size] = '\0';
    return true;
}

static ls_course *load_subject(const examination *exam, ls_error *error)
{
    char name[LS_TITLE_SIZE];
    if (read_note(exam, "built-in", name)) {
        return ls_course_load_built_in(embedded_content(), name, error);
    }
    if (read_note(exam, "trip", name)) {
        return facts_load_trip(name, error);
    }
    if (!ls_is_replay(exam->file)) {
        return track_load(exam->file, error);
    }
    ls_replay *replay = ls_replay_load("", exam->file, error);
    ls_course *course =
        replay ? ls_course_load_sources(ls_buffer_bytes(&replay->course->sources), error) : NULL;
    ls_replay_destroy(replay);
    return course;
}

bool examine_for_picture(examination *exam, ls_error *error)
{
    ls_course *course = load_subject(exam, error);
    const bool drawn = course && picture_draw(course, &exam->picture, error);
    ls_course_destroy(course);
    return drawn;
}
