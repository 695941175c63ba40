/* `longshore-gallery --gpu`: holds the GL painter to the processor's on every picture. It also
 * writes the GL calls and the picture to a file, so that a browser can do the same. */
#ifndef GALLERY_GPU_CHECK_H
#define GALLERY_GPU_CHECK_H

#include "raster/raster.h"

typedef struct gpu_check gpu_check;

/* Ends the program if there is no GL. */
gpu_check *gpu_check_start(void);

/* `name` is the picture's path less its ending, or starts with "-/" for no file. */
bool gpu_check_picture(gpu_check *check, const ls_draw_list *list, const ls_canvas *reference,
                       const char *name);

/* Prints the worst of each figure. NULL is allowed. */
void gpu_check_end(gpu_check *check);

#endif
