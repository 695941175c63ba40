/* Decodes a PNG that anyone may have made, with libpng. */
#ifndef HOST_PNG_FILE_H
#define HOST_PNG_FILE_H

#include "base/folder.h"

/* Pixels as in an ls_picture, to be freed. The caller has checked the size in the header.
 * On failure it gives NULL, and a message that follows the file's name. */
uint8_t *png_file_decode(ls_bytes png, int *width, int *height, ls_error *error);

#endif
