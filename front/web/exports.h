/* What the page calls. site/game.js is the other side of this and of page.h.
 *
 * Text is UTF-8 and ends in a zero. What the page passes is in memory from web_allocate, which the
 * page frees after the call, unless the function is said to keep it. A function that returns false
 * has given the reason to page_answer. */
#ifndef WEB_EXPORTS_H
#define WEB_EXPORTS_H

#include "game/game.h"

#define WEB_EXPORT __attribute__((visibility("default")))

typedef struct web web;

/* host.c */

WEB_EXPORT void *web_allocate(size_t size);
WEB_EXPORT void web_free(void *memory);

/* For the page to answer the questions of page.h. */
WEB_EXPORT void web_append(ls_buffer *buffer, const uint8_t *data, size_t size);

/* Keeps `content`; the rest are fields of ls_host. On failure it logs why and returns NULL. */
WEB_EXPORT web *web_create(const uint8_t *content, size_t size, int sample_rate, uint32_t seed,
                           bool touch_first, bool reduced_motion, bool no_full_screen,
                           const char *locales);

/* Saves what is unsaved. */
WEB_EXPORT void web_destroy(web *app);

/* calls.c: each does as its namesake in game.h. */

/* Keeps `pack`. */
WEB_EXPORT void web_add_pack(web *app, const uint8_t *pack, size_t size);

/* The fields of an ls_device_event. */
WEB_EXPORT void web_handle(web *app, ls_device_event_kind kind, int device, uint32_t model,
                           int code, double value, double x, double y);

WEB_EXPORT void web_type(web *app, const char *text);
WEB_EXPORT void web_propose(web *app, const char *text);
WEB_EXPORT void web_press_row(web *app, int row, int step);
WEB_EXPORT void web_press_back(web *app);
WEB_EXPORT void web_warn(web *app, const char *message);
WEB_EXPORT void web_inform(web *app, const char *message);
WEB_EXPORT void web_set_full_screen(web *app, bool full_screen);
WEB_EXPORT void web_show_trip(web *app, uint32_t seed);
WEB_EXPORT void web_show_journey(web *app, uint32_t seed);
WEB_EXPORT void web_edit(web *app, const char *path);
WEB_EXPORT void web_tell_edited_path(const web *app);

/* The fields of an ls_screen_shape. */
WEB_EXPORT void web_set_screen(web *app, double width, double height, double inset_left,
                               double inset_top, double inset_right, double inset_bottom);

/* These answer through page_answer and page_status. */
WEB_EXPORT void web_describe(web *app);
WEB_EXPORT void web_retell(const web *app, const char *fault);
WEB_EXPORT void web_tell_wants(web *app);
WEB_EXPORT void web_tell_status(const web *app);

/* frame.c */

WEB_EXPORT void web_advance(web *app, double seconds);

/* Takes the time since the last frame, and gives it back without its jitter. */
WEB_EXPORT double web_even_out(web *app, double seconds);

WEB_EXPORT ls_painter_choice web_painter(const web *app);

/* False if the picture on the screen is still right. Otherwise paint it next. */
WEB_EXPORT bool web_compose(web *app, double seconds, int width, int height, bool on_gpu);

/* As ls_game_prepare. */
WEB_EXPORT bool web_prepare(web *app);

/* As idler_rests. */
WEB_EXPORT bool web_rests(const web *app);

/* Pairs of left and right samples, good until the next call. NULL if memory runs out. */
WEB_EXPORT const float *web_mix(web *app, int frames);

/* Takes the fields of an ls_frame_time, and returns the share of the canvas's full width and
 * height that the next frame should have. */
WEB_EXPORT double web_end_frame(web *app, double seconds, double work_seconds,
                                double present_seconds);

/* paint.c */

/* Red, green, blue and alpha bytes, good until the next call. NULL if memory runs out. */
WEB_EXPORT const uint32_t *web_paint(web *app);
WEB_EXPORT const uint32_t *web_draw(web *app, int width, int height); /* composes first */

/* For page_run_jobs. It is the only function that a worker calls. */
WEB_EXPORT void web_run_job(ls_job *job, void *argument, int index);

/* webgl.c: each does as its namesake in gl/painter.h. Start again for each new context. */

WEB_EXPORT bool web_is_software_gl(web *app, const char *renderer);
WEB_EXPORT bool web_start_gl(web *app);
WEB_EXPORT bool web_paint_gl(web *app);

/* opened.c: a course's files are read through page_read_opened. */

/* Answers with the title, if it loads. */
WEB_EXPORT bool web_check_course(web *app, const char *path);
WEB_EXPORT bool web_show_course(web *app, const char *path);
WEB_EXPORT void web_offer_course(web *app, const char *path, const char *title);
WEB_EXPORT void web_withdraw_course(web *app, const char *path);

WEB_EXPORT bool web_check_replay(web *app, const char *path, const uint8_t *data, size_t size);
WEB_EXPORT bool web_start_replay(web *app, const char *path, const uint8_t *data, size_t size);

WEB_EXPORT bool web_add_car(web *app, const char *path, const uint8_t *data, size_t size,
                            bool show);

/* courier.c: as their namesakes in game/opening.h. */

WEB_EXPORT bool web_open(web *app, const char *name, const uint8_t *data, size_t size);
WEB_EXPORT bool web_check_cup(web *app, const char *path, const uint8_t *data, size_t size);

/* network.c */

WEB_EXPORT void web_serve_club(web *app, const char *address);

/* film.c: as game/filming.h has it. The first returns how many frames there will be, or 0. */

WEB_EXPORT int web_begin_film(web *app, int width, int height);
WEB_EXPORT const uint32_t *web_film_frame(web *app);    /* as web_paint does */
WEB_EXPORT const float *web_film_sound(const web *app); /* of that frame */
WEB_EXPORT void web_end_film(web *app);

/* music.c */

WEB_EXPORT bool web_add_score(web *app, const char *path, const uint8_t *data, size_t size);

/* Its samples are read through page_read_recording, by that number, at the game's sample rate. */
WEB_EXPORT bool web_add_recording(web *app, const char *path, const char *title, int number,
                                  uint32_t frames);
WEB_EXPORT void web_remove_music(web *app, const char *path);

/* saves.c */

/* Answers with the text of LS_BACKUP_LABEL. */
WEB_EXPORT void web_tell_backup_label(web *app);

/* Merges in the `count` files of a backup, which are read through page_read_archived. Each of the
 * `names` ends in a zero. Answers with what was added. */
WEB_EXPORT bool web_import_backup(web *app, const char *file, const char *names, int count);

#endif
