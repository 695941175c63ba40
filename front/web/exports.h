/* What the page calls. site/game.js is the other side of this and of page.h.
 *
 * Text is UTF-8 and ends in a zero. What the page passes is in memory from web_allocate, which the
 * page frees after the call, unless the function is said to keep it. */
#ifndef WEB_EXPORTS_H
#define WEB_EXPORTS_H

#include "game/game.h"

#define WEB_EXPORT __attribute__((visibility("default")))

typedef struct web web;

WEB_EXPORT void *web_allocate(size_t size);
WEB_EXPORT void web_free(void *memory);

/* For the page to answer the questions of page.h. */
WEB_EXPORT void web_append(ls_buffer *buffer, const uint8_t *data, size_t size);

/* Keeps `content`. On failure it logs why and returns NULL. */
WEB_EXPORT web *web_create(const uint8_t *content, size_t size, int sample_rate, uint32_t seed);

/* Saves what is unsaved. */
WEB_EXPORT void web_destroy(web *app);

/* Keeps `pack`. */
WEB_EXPORT void web_add_pack(web *app, const uint8_t *pack, size_t size);

/* The fields of an ls_device_event. */
WEB_EXPORT void web_handle(web *app, ls_device_event_kind kind, int device, uint32_t model,
                           int code, double value, double x, double y);

WEB_EXPORT void web_warn(web *app, const char *message);
WEB_EXPORT void web_set_full_screen(web *app, bool full_screen);
WEB_EXPORT void web_show_trip(web *app, uint32_t seed);

typedef enum web_file_kind { WEB_COURSE, WEB_MUSIC, WEB_REPLAY } web_file_kind;

/* The game shows any problem with the file. */
WEB_EXPORT void web_open(web *app, web_file_kind kind, const char *name, const uint8_t *data,
                         size_t size);

WEB_EXPORT void web_advance(web *app, double seconds);

/* Each returns memory that is good until its next call, or NULL if there is not enough.
 * Pixels are red, green, blue and alpha bytes; samples are pairs of left and right. */
WEB_EXPORT const uint32_t *web_draw(web *app, int width, int height);
WEB_EXPORT const float *web_mix(web *app, int frames);

/* Takes the fields of an ls_frame_time, and returns the share of the canvas's full width and
 * height that the next frame should have. */
WEB_EXPORT double web_end_frame(web *app, double seconds, double work_seconds,
                                double present_seconds);

/* Answers by calling page_status. */
WEB_EXPORT void web_tell_status(const web *app);

#endif
