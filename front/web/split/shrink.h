/* Smaller copies of baked images. Sprites are placed by their shape and not by their pixels, so a
 * copy is drawn just where the original would be. */
#ifndef WEB_SPLIT_SHRINK_H
#define WEB_SPLIT_SHRINK_H

#include "base/pack.h"

/* Adds the image as the game holds it up to 1440p: at half size, if it was made for 4K. */
void shrink_add_sharp(ls_buffer *pack, const ls_record *image);

/* Adds a small copy, to stand in until the image itself arrives. */
void shrink_add_sketch(ls_buffer *pack, const ls_record *image, int most_pixels);

#endif
