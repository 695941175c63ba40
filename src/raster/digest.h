#ifndef LS_RASTER_DIGEST_H
#define LS_RASTER_DIGEST_H

#include "raster/draw_list.h"

/* A fingerprint of the picture that a list makes, so that a host need not paint one twice. */
uint64_t ls_draw_digest(const ls_draw_list *list);

#endif
