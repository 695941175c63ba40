/* Images by name, loaded only while they are in use.
 *
 * All the art would take far too much memory at once, and one theme takes longer than a frame to
 * decode. So drawing only asks for images, and between frames the host calls ls_art_work, which
 * decodes a little of what was asked for and frees what nobody has asked for lately. It also makes
 * a little of the cars' frames, which are asked for through vehicle.h.
 *
 * An image's name is its path under data/sprites without ".svg", such as "palm-strand/palm". */
#ifndef LS_ART_ART_H
#define LS_ART_ART_H

#include "base/error.h"
#include "base/jobs.h"
#include "raster/draw_list.h"

enum { LS_MAX_IMAGE_SIDE = 4096 };

typedef struct ls_art ls_art;

/* `content` is the built-in pack, and must outlive the art. NULL if memory runs out. */
ls_art *ls_art_create(ls_bytes content);
void ls_art_destroy(ls_art *art);

/* Threads that ls_art_work may use, to make cars' frames sooner. They must outlive the art. */
void ls_art_lend_jobs(ls_art *art, const ls_jobs *jobs);

/* For vehicle.c. */
struct ls_fleet *ls_art_fleet(ls_art *art);

/* Adds a pack that arrived later, as in a browser. It too must outlive the art. */
void ls_art_add_pack(ls_art *art, ls_bytes pack);

/* Up to 1440 pixels high, the largest images are loaded at half their size. */
void ls_art_set_picture_height(ls_art *art, int height);

/* While this is on, images are asked for on behalf of views half as high as the picture. Those
 * that nothing else needs are kept smaller, since each player may be in a different place. */
void ls_art_set_split(ls_art *art, bool split);

typedef enum ls_image_use { LS_AS_SPRITE, LS_AS_BANNER, LS_AS_PATTERN } ls_image_use;

/* NULL if it is unknown or not loaded yet. The pointer is good until the next call of
 * a function below that loads. Neither this nor ls_art_expect allocates. */
const ls_image *ls_art_image(ls_art *art, const char *name);
const ls_image *ls_art_image_as(ls_art *art, const char *name, ls_image_use use);

/* Says that an image will soon be drawn. It loads after those that are being drawn already, and
 * stays loaded while this is repeated each frame. */
void ls_art_expect(ls_art *art, const char *name, ls_image_use use);

bool ls_art_has(const ls_art *art, const char *name);

/* Unlike ls_art_image, this does not ask for it. */
bool ls_art_is_loaded(const ls_art *art, const char *name);

/* Any record of the packs, by its full name. Empty if there is none. */
ls_bytes ls_art_record(const ls_art *art, const char *name);

/* Call once a frame is composed. In a picture of 1440p or more, images that it stretches are then
 * replaced by sharper ones, when there is nothing else to load. */
void ls_art_note_sizes(ls_art *art, const ls_draw_list *list);

/* Does all of that now. True if an image has changed. */
bool ls_art_finish_sharpening(ls_art *art);

/* Call once between frames. Takes two or three milliseconds, and is true while more remains. */
bool ls_art_work(ls_art *art);

/* The same for a faster display: about that share of the time, though at least one strip. */
bool ls_art_work_share(ls_art *art, double share);

/* For a cut to a new place, after drawing it once: frees all that this did not ask for, and spends
 * about a frame on what it lacked. True while it still lacks something. */
bool ls_art_hurry(ls_art *art, const ls_jobs *jobs);

/* Frees likewise, and loads all that was asked for or expected, however long that takes. Of the
 * cars' frames it makes only those that were drawn. */
void ls_art_finish(ls_art *art, const ls_jobs *jobs);

/* True, once, if an image has been left out for lack of memory. The note is for those who make
 * images of their own. */
bool ls_art_take_shortage(ls_art *art);
void ls_art_note_shortage(ls_art *art);

/* Loads only the images that drawing has just asked for in vain, or else sharpens those that it
 * stretched. True if there were any. */
bool ls_art_finish_drawn(ls_art *art);

#endif
