/* Finds the nearest triangle at every sample of a grid. */
#ifndef LS_CARS_SCAN_H
#define LS_CARS_SCAN_H

#include "model.h"

enum { NO_TRIANGLE = -1 };

typedef struct scan_sample {
    float depth;
    int triangle;
} scan_sample;

typedef struct scan_grid {
    scan_sample *samples; /* the caller frees them */
    int width, height;
} scan_grid;

scan_grid scan_create(int width, int height);

/* Forgets every triangle. Depths are kept if asked, so that glass is hidden by what is solid. */
void scan_clear(scan_grid *grid, bool keep_depth);

/* `projected` gives each vertex's column, row and depth. Takes either the see-through parts or
 * the others. */
void scan_model(scan_grid *grid, const model *car, const vector *projected, bool see_through);

/* Twice the area on the grid: positive if the outside is seen. */
float scan_area(const vector *projected, triangle face);

/* The share of each corner at a place on the grid. */
vector scan_weights(const vector *projected, triangle face, float x, float y);

#endif
