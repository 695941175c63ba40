/* What the page provides, in site/game.js. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "base/bytes.h"

#ifdef __wasm__
#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(#name)))
#else
#define PAGE_IMPORT(name) /* so that native tools can check the code */
#endif

/* Each of these adds its answer to the buffer, if it has one. */
PAGE_IMPORT(readSaved) bool page_read_saved(const char *name, ls_buffer *bytes);
PAGE_IMPORT(readOpened) bool page_read_opened(const char *name, ls_buffer *bytes);
PAGE_IMPORT(keyLabel) void page_key_label(int key, ls_buffer *label);

/* Each name ends in a zero. */
PAGE_IMPORT(listSaved) void page_list_saved(const char *folder, ls_buffer *names);

/* Adds nothing to `refusal` unless it fails. */
PAGE_IMPORT(save)
void page_save(const char *name, const uint8_t *data, size_t size, ls_buffer *refusal);

PAGE_IMPORT(today) int page_today(void);
PAGE_IMPORT(log) void page_log(const char *message);
PAGE_IMPORT(rumble) void page_rumble(int device, double heavy, double light, double seconds);

/* From ls_status and ls_wishes. `trip` is the seed of the road trip on the screen, or -1. */
PAGE_IMPORT(status)
void page_status(const char *screen, const char *course, int ticks, double distance, double x,
                 double speed, double trip, bool driving, bool full_screen);

#endif
