/* What the page provides, in site/game.js. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "base/bytes.h"
#include "base/jobs.h"

#ifdef __wasm__
#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(#name)))
#else
#define PAGE_IMPORT(name) /* so that native tools can check the code */
#endif

/* Each of these adds its answer to the buffer, if it has one. */
PAGE_IMPORT(readSaved) bool page_read_saved(const char *name, ls_buffer *bytes);
PAGE_IMPORT(readOpened) bool page_read_opened(const char *name, ls_buffer *bytes);
PAGE_IMPORT(keyLabel) void page_key_label(int key, ls_buffer *label);

/* The same for the pixels of a PNG that has been opened, and its width and height. */
PAGE_IMPORT(readPicture) bool page_read_picture(const char *name, ls_buffer *rgba, int sides[2]);

/* Writes up to `most` pairs of samples from that frame on, and returns how many. */
PAGE_IMPORT(readRecording)
int page_read_recording(int number, uint32_t frame, float *samples, int most);

/* Adds a zip of the pack's records. */
PAGE_IMPORT(zip) void page_zip(const uint8_t *pack, size_t size, ls_buffer *zip);

/* Opens a bundle's zip, adds its names, each ending in a zero, and returns how many. If it cannot,
 * it adds the reason and returns -1. */
PAGE_IMPORT(unzip) int page_unzip(const uint8_t *zip, size_t size, ls_buffer *answer);
PAGE_IMPORT(closeZip) void page_close_zip(void);

PAGE_IMPORT(download) void page_download(const char *name, const uint8_t *data, size_t size);

/* A file of that zip, or of the backup that is being imported. */
PAGE_IMPORT(archivedSize) uint32_t page_archived_size(int index);
PAGE_IMPORT(readArchived) void page_read_archived(int index, ls_buffer *bytes);

/* Each name ends in a zero. */
PAGE_IMPORT(listSaved) void page_list_saved(const char *folder, ls_buffer *names);

/* Adds nothing to `refusal` unless it fails. */
PAGE_IMPORT(save)
void page_save(const char *name, const uint8_t *data, size_t size, ls_buffer *refusal);

/* As ls_network has them, but with empty text for NULL. The last but one returns the news's kind.
 */
PAGE_IMPORT(request)
int page_request(const char *method, const char *url, const char *token, const char *type,
                 const uint8_t *body, size_t size, size_t most_bytes);
PAGE_IMPORT(connect) int page_connect(const char *url, const char *protocol);
PAGE_IMPORT(send) void page_send(int channel, const uint8_t *data, size_t size);
PAGE_IMPORT(receive) int page_receive(int channel, ls_buffer *bytes, int *status);
PAGE_IMPORT(close) void page_close(int channel);

PAGE_IMPORT(removeSaved) void page_remove_saved(const char *name);

/* As ls_jobs has them. The second is false if a worker was lost, after which there is one thread.
 */
PAGE_IMPORT(threads) int page_threads(void);
PAGE_IMPORT(runJobs) bool page_run_jobs(ls_job *job, void *argument, int count);

/* The text that the call now running returns to the page. */
PAGE_IMPORT(answer) void page_answer(const char *text);

PAGE_IMPORT(runErrand) void page_run_errand(int errand, const char *detail);
PAGE_IMPORT(today) int page_today(void);
PAGE_IMPORT(log) void page_log(const char *message);
PAGE_IMPORT(rumble) void page_rumble(int device, double heavy, double light, double seconds);

/* From ls_status and ls_wishes. `trip` is the seed of the road trip on the screen, or -1. */
PAGE_IMPORT(status)
void page_status(const char *screen, const char *course, const char *room, int ticks,
                 double distance, double x, double speed, double trip, int trip_generator,
                 bool driving, bool full_screen, bool typing, bool tilt, bool run_at_stake);

#endif
