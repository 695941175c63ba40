/* The benchmark's frames in WebAssembly, for tests/web/painters.js to time in a browser. */
#include "../studio.h"
#include "../support.h"
#include "embed/content.h"

#define EXPORT __attribute__((visibility("default")))

/* Returns room for content.pack, which must be filled before anything else is called. */
EXPORT uint8_t *scenes_reserve_content(size_t size);

/* Returns how many stages there are. */
EXPORT int scenes_start(int width, int height);

/* Composes the middle of a stage. */
EXPORT void scenes_go_to(int stage);
EXPORT const uint32_t *scenes_paint(void);

static ls_bytes content;
static studio *set;

ls_bytes embedded_content(void)
{
    return content;
}

uint8_t *scenes_reserve_content(size_t size)
{
    uint8_t *room = allocate(size);
    content = (ls_bytes){room, size};
    return room;
}

int scenes_start(int width, int height)
{
    set = studio_create(width, height);
    set->canvas.red_first = true;
    return set->tour->stage_count;
}

void scenes_go_to(int stage)
{
    const ls_race race = race_at(set->tour, stage, MOMENTS_A_STAGE / 2, 1);
    studio_prepare(set, set->tour, &race);
}

const uint32_t *scenes_paint(void)
{
    ls_raster_paint(set->raster, &set->list, &set->canvas, NULL);
    return set->canvas.pixels;
}
