#include "gl/tiles.h"

#include "base/checksum.h"
#include "gl/program.h"
#include "raster/pixel.h"

#include <string.h>

/* A frame is built from near to far, so a tile of the last one may yet be wanted in this. */
enum { BATCHES_KEPT = 2 };

bool gl_tiles_resize(gl_tiles *tiles, int layers)
{
    const gl_api *gl = tiles->gl;
    gl->ActiveTexture(GL_TEXTURE0 + GL_TILES_UNIT);
    gl->DeleteTextures(1, &tiles->texture);
    gl->GenTextures(1, &tiles->texture);
    gl->BindTexture(GL_TEXTURE_2D_ARRAY, tiles->texture);
    gl->TexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, GL_LAYER_SIDE, GL_LAYER_SIDE, layers);
    gl->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);

    tiles->layers = layers;
    tiles->batch = BATCHES_KEPT;
    tiles->hand = 0;
    for (int index = 0; index < GL_MOST_TILES; index++) {
        tiles->buckets[index] = GL_NO_SLOT;
        tiles->slots[index] = (gl_tile_slot){0};
    }
    return gl->GetError() == GL_NO_ERROR;
}

/* The first texel that a tile holds, which for the first tile lies outside the level. */
static int start_of(int tile)
{
    return tile * GL_TILE_STEP - GL_TILE_MARGIN;
}

static int held_within(int place, int texels)
{
    return ls_least(ls_most(place, 0), texels + 1);
}

uint64_t gl_tile_row_ink(const ls_level *level, int row)
{
    const int last = held_within(start_of(row) + GL_TILE_SIDE - 1, level->height);
    uint64_t ink = 0;
    for (int y = held_within(start_of(row), level->height); y <= last; y++) {
        ink |= level->ink[y];
    }
    return ink;
}

uint64_t gl_tile_column_mask(const ls_level *level, int column)
{
    const int first = held_within(start_of(column), level->width);
    const int last = held_within(start_of(column) + GL_TILE_SIDE - 1, level->width);
    return UINT64_MAX << (first >> level->ink_shift) &
           UINT64_MAX >> (LS_INK_BUCKETS - 1 - (last >> level->ink_shift));
}

/* An image's id is a hash of its pixels, and two keys are as unlikely to clash as two ids. */
static uint64_t key_of(const gl_tile *tile)
{
    const uint64_t place = (uint64_t)ls_image_version(tile->image) << 48 |
                           (uint64_t)tile->level << 32 | (uint64_t)tile->row << 16 |
                           (uint64_t)tile->column;
    const uint64_t key =
        ls_checksum_word(ls_checksum_word(ls_image_id(tile->image), place), tile->paint);
    return key != 0 ? key : 1;
}

static int *bucket_of(gl_tiles *tiles, uint64_t key)
{
    return &tiles->buckets[key % GL_MOST_TILES];
}

static int find(gl_tiles *tiles, uint64_t key)
{
    int slot = *bucket_of(tiles, key);
    while (slot != GL_NO_SLOT && tiles->slots[slot].key != key) {
        slot = tiles->slots[slot].next;
    }
    return slot;
}

/* Going round in turn leaves an unused tile in place for as long as can be. */
static int take_slot(gl_tiles *tiles)
{
    const int count = tiles->layers * GL_TILES_A_LAYER;
    for (int tried = 0; tried < count; tried++) {
        const int slot = tiles->hand;
        tiles->hand = (slot + 1) % count;
        if (tiles->batch - tiles->slots[slot].used_at >= BATCHES_KEPT) {
            return slot;
        }
    }
    return GL_NO_SLOT;
}

static void file_under(gl_tiles *tiles, int slot, uint64_t key)
{
    gl_tile_slot *filed = &tiles->slots[slot];
    if (filed->key != 0) {
        int *link = bucket_of(tiles, filed->key);
        while (*link != slot) {
            link = &tiles->slots[*link].next;
        }
        *link = filed->next;
    }
    int *bucket = bucket_of(tiles, key);
    *filed = (gl_tile_slot){key, tiles->batch, *bucket};
    *bucket = slot;
}

/* Each channel stops at 255. */
static uint32_t add_channels(uint32_t first, uint32_t second)
{
    const uint32_t tops = 0x80808080U;
    const uint32_t low_sums = (first & ~tops) + (second & ~tops);
    const uint32_t carries = ((first & second) | ((first | second) & low_sums)) & tops;
    return (low_sums ^ ((first ^ second) & tops)) | (carries >> 7) * UINT8_MAX;
}

static void mix_tones(gl_tiles *tiles, uint32_t paint)
{
    for (uint32_t value = 0; value <= UINT8_MAX; value++) {
        tiles->tones[value] = ls_pixel_add(0, paint, ls_share_of(value));
    }
    tiles->toned_paint = paint;
}

/* A margin that lies beyond the level's border repeats it. */
static void stage_row(gl_tiles *tiles, const gl_tile *tile, int y)
{
    const ls_level *level = &tile->image->levels[tile->level];
    const int left = start_of(tile->column);
    const int first = held_within(left, level->width);
    const int count = held_within(left + GL_TILE_SIDE - 1, level->width) + 1 - first;
    const ptrdiff_t start =
        (ptrdiff_t)held_within(start_of(tile->row) + y, level->height) * level->stride + first;
    uint32_t *staged = tiles->staged[y] + first - left;
    memcpy(staged, level->texels + start, (size_t)count * sizeof *staged);
    for (int x = 0; tile->paint != 0 && x < count; x++) {
        staged[x] = add_channels(staged[x], tiles->tones[level->paint[start + x]]);
    }
    tiles->staged[y][0] = staged[0];
    if (first - left + count < GL_TILE_SIDE) {
        staged[count] = staged[count - 1];
    }
}

static void upload(gl_tiles *tiles, const gl_tile *tile, int slot)
{
    if (tile->paint != 0 && tile->paint != tiles->toned_paint) {
        mix_tones(tiles, tile->paint);
    }
    const int height = tile->image->levels[tile->level].height;
    const int rows = ls_least(height + 2 + GL_TILE_MARGIN - start_of(tile->row), GL_TILE_SIDE);
    for (int y = 0; y < rows; y++) {
        stage_row(tiles, tile, y);
    }
    tiles->gl->ActiveTexture(GL_TEXTURE0 + GL_TILES_UNIT);
    tiles->gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, gl_slot_column(slot) * GL_TILE_SIDE,
                             gl_slot_row(slot) * GL_TILE_SIDE, gl_slot_layer(slot), GL_TILE_SIDE,
                             rows, 1, GL_RGBA, GL_UNSIGNED_BYTE, tiles->staged);
    tiles->uploaded++;
}

int gl_tiles_fetch(gl_tiles *tiles, const gl_tile *tile)
{
    const uint64_t key = key_of(tile);
    int slot = find(tiles, key);
    if (slot != GL_NO_SLOT) {
        tiles->slots[slot].used_at = tiles->batch;
        return slot;
    }
    slot = take_slot(tiles);
    if (slot != GL_NO_SLOT) {
        file_under(tiles, slot, key);
        upload(tiles, tile, slot);
    }
    return slot;
}

void gl_tiles_end_batch(gl_tiles *tiles)
{
    tiles->batch++;
}

void gl_tiles_release(gl_tiles *tiles)
{
    tiles->batch += BATCHES_KEPT;
}
