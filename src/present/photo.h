/* A race's frame as a PNG file. */
#ifndef LS_PRESENT_PHOTO_H
#define LS_PRESENT_PHOTO_H

#include "present/painter.h"

/* Adds to `png`, and spoils the painter's list. False if memory runs out. */
bool ls_take_photo(ls_painter *painter, const ls_race_frame *frame, int width, int height,
                   const ls_jobs *jobs, ls_buffer *png);

#endif
