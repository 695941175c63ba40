/* A sprite to patches. Its pixels are shared out whole among the tiles that they fall in, so the
 * patches neither overlap nor leave a seam. */
#include "gl/batch.h"
#include "raster/raster.h"

enum {
    MOST_STRETCHES = 2 * LS_MAX_PICTURE_SIDE / GL_TILE_STEP,
    TILES_AHEAD_A_FRAME = 16,
    /* A smaller level takes no time to upload when it is needed. */
    LEAST_TEXELS_AHEAD = 8 * GL_TILE_SIDE * GL_TILE_SIDE,
};

/* Texels a pixel. A sprite that is coming nearer takes the next larger level at 0.71. */
#define STEP_BEFORE_GROWING 0.85F

/* The pixels of a row or a column that fall in one tile. */
typedef struct stretch {
    int start, end;
    int tile;
    float place, step; /* in texels from the tile's corner, at the first pixel and for each */
} stretch;

static stretch stretch_from(const ls_ramp *ramp, int texels, int start, int end)
{
    const double step = (double)ramp->slope / LS_WHOLE;
    if (fabs(step) > LS_MAX_TEXEL_STEP) {
        /* Only a level of one texel is crossed so fast. */
        return (stretch){start, end, .place = GL_TILE_MARGIN + 1.5F};
    }
    const double place = (start - (double)ramp->zero) * step;
    const int last_tile = gl_tiles_along(texels) - 1;
    const int tile = (int)ls_clamp(place / GL_TILE_STEP, 0, last_tile);
    if (step > 0 ? tile < last_tile : step < 0 && tile > 0) {
        const double leaves_at = (step > 0 ? tile + 1 : tile) * GL_TILE_STEP;
        end = (int)ls_clamp(start + 1 + (leaves_at - place) / step, start + 1, end);
    }
    const double within = place - tile * GL_TILE_STEP + GL_TILE_MARGIN + 0.5;
    return (stretch){start, end, tile, (float)ls_clamp(within, 0, GL_TILE_SIDE), (float)step};
}

static uint32_t colour_of_shares(const uint32_t shares[LS_CHANNELS])
{
    uint32_t colour = 0;
    for (int channel = 0; channel < LS_CHANNELS; channel++) {
        colour |= ls_take_share(UINT8_MAX, shares[channel]) << 8 * channel;
    }
    return colour;
}

static int slot_for(gl_batch *batch, const gl_tile *tile)
{
    const int slot = gl_tiles_fetch(&batch->tiles, tile);
    if (slot != GL_NO_SLOT) {
        return slot;
    }
    batch->crowded = true;
    gl_batch_flush(batch);
    gl_tiles_release(&batch->tiles);
    return gl_tiles_fetch(&batch->tiles, tile);
}

/* What all of a sprite's patches have in common. */
typedef struct sprite_parts {
    ls_sprite_plan plan;
    gl_tile tile;
    gl_patch patch;
} sprite_parts;

static void add_patch(gl_batch *batch, const sprite_parts *sprite, const stretch *across,
                      const stretch *down)
{
    gl_tile tile = sprite->tile;
    tile.column = across->tile;
    tile.row = down->tile;
    gl_batch_make_room(batch);
    const int slot = slot_for(batch, &tile);

    gl_patch *patch = &batch->patches[batch->count++];
    *patch = sprite->patch;
    gl_patch_set_box(patch, (ls_rect){across->start, down->start, across->end, down->end});
    gl_patch_set_extent(patch, GL_LEFT_EDGE, patch->reach_across, &sprite->plan.across,
                        across->start);
    gl_patch_set_extent(patch, GL_TOP_EDGE, patch->reach_down, &sprite->plan.down, down->start);
    patch->x = ((float)(gl_slot_column(slot) * GL_TILE_SIDE) + across->place) / GL_LAYER_SIDE;
    patch->y = ((float)(gl_slot_row(slot) * GL_TILE_SIDE) + down->place) / GL_LAYER_SIDE;
    patch->x_across = across->step / GL_LAYER_SIDE;
    patch->y_down = down->step / GL_LAYER_SIDE;
    patch->layer = (uint8_t)gl_slot_layer(slot);
}

/* Scenery comes nearer, and cars and banners stay about as they are. */
static void foresee(gl_batch *batch, const sprite_parts *sprite)
{
    const gl_tile larger = {sprite->tile.image, sprite->tile.level - 1};
    const ls_image *image = larger.image;
    if (larger.level < image->first_level || image->desc.painted || image->desc.banner ||
        sprite->plan.row.slope > STEP_BEFORE_GROWING * LS_WHOLE ||
        batch->foreseen_count == GL_MOST_FORESEEN) {
        return;
    }
    for (int index = 0; index < batch->foreseen_count; index++) {
        if (batch->foreseen[index].image == image && batch->foreseen[index].level == larger.level) {
            return;
        }
    }
    const ls_level *level = &image->levels[larger.level];
    if (level->width * level->height >= LEAST_TEXELS_AHEAD) {
        batch->foreseen[batch->foreseen_count++] = larger;
    }
}

void gl_batch_add_sprite(gl_batch *batch, const ls_sprite *sprite, const ls_rect *clip)
{
    const ls_rect box = ls_sprite_box(sprite, clip);
    if (ls_rect_is_empty(&box)) {
        return;
    }
    sprite_parts parts;
    ls_plan_sprite(&parts.plan, sprite);
    const ls_sprite_plan *plan = &parts.plan;
    const ls_level *level = plan->level;
    parts.tile =
        (gl_tile){sprite->image, (int)(level - sprite->image->levels), .paint = plan->paint};
    parts.patch = (gl_patch){.first = colour_of_shares(plan->keep),
                             .second = colour_of_shares(plan->haze),
                             .fill = GL_FILL_TILE};

    stretch columns[MOST_STRETCHES];
    int count = 0;
    for (int x = box.left; x < box.right && count < MOST_STRETCHES; x = columns[count++].end) {
        columns[count] = stretch_from(&plan->column, level->width, x, box.right);
    }
    for (int y = box.top; y < box.bottom;) {
        const stretch down = stretch_from(&plan->row, level->height, y, box.bottom);
        const uint64_t ink = gl_tile_row_ink(level, down.tile);
        for (const stretch *across = columns; across < columns + count; across++) {
            if (ink & gl_tile_column_mask(level, across->tile)) {
                add_patch(batch, &parts, across, &down);
            }
        }
        y = down.end;
    }
    foresee(batch, &parts);
}

/* False once this frame has uploaded enough, or there is no room. */
static bool upload_level(gl_tiles *tiles, gl_tile tile)
{
    const ls_level *level = &tile.image->levels[tile.level];
    for (tile.row = 0; tile.row < gl_tiles_along(level->height); tile.row++) {
        const uint64_t ink = gl_tile_row_ink(level, tile.row);
        for (tile.column = 0; tile.column < gl_tiles_along(level->width); tile.column++) {
            if ((ink & gl_tile_column_mask(level, tile.column)) &&
                (tiles->uploaded >= TILES_AHEAD_A_FRAME ||
                 gl_tiles_fetch(tiles, &tile) == GL_NO_SLOT)) {
                return false;
            }
        }
    }
    return true;
}

void gl_batch_upload_ahead(gl_batch *batch)
{
    int index = 0;
    while (index < batch->foreseen_count && upload_level(&batch->tiles, batch->foreseen[index])) {
        index++;
    }
    batch->foreseen_count = 0;
}
