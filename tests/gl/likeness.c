#include "likeness.h"

#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_MEAN 1.0
#define MOST_IN_A_BLOCK 5.0

enum { MOST_IN_A_PIXEL = 10, BLOCK_SIDE = 4, CHANNELS = 3 };

/* Returns the sum of the block's differences. */
static int measure_block(likeness *found, const ls_canvas *first, const ls_canvas *second, int left,
                         int top)
{
    int sums[CHANNELS] = {0};
    for (int y = top; y < ls_least(top + BLOCK_SIDE, first->height); y++) {
        for (int x = left; x < ls_least(left + BLOCK_SIDE, first->width); x++) {
            const uint32_t one = first->pixels[y * first->stride + x];
            const uint32_t other = second->pixels[y * second->stride + x];
            for (int channel = 0; one != other && channel < CHANNELS; channel++) {
                const int apart =
                    abs((uint8_t)(one >> 8 * channel) - (uint8_t)(other >> 8 * channel));
                sums[channel] += apart;
                if (apart > found->worst_pixel) {
                    *found = (likeness){0, found->worst_block, apart, x, y, found->counts};
                }
            }
        }
    }
    const int worst = ls_most(sums[0], ls_most(sums[1], sums[2]));
    found->worst_block = ls_max(found->worst_block, (double)worst / (BLOCK_SIDE * BLOCK_SIDE));
    return sums[0] + sums[1] + sums[2];
}

likeness likeness_of(card *gpu, const ls_draw_list *list, const ls_canvas *reference)
{
    const size_t count = (size_t)list->width * (size_t)list->height;
    const ls_canvas picture = {calloc(count, sizeof(uint32_t)), list->width, list->height,
                               list->width, reference->red_first};
    if (picture.pixels == NULL || !card_paint(gpu, list)) {
        fprintf(stderr, "%s could not paint\n", card_name(gpu));
        exit(EXIT_FAILURE);
    }
    card_read(gpu, &picture);
    likeness found = {.counts = card_counts(gpu)};
    double sum = 0;
    for (int top = 0; top < picture.height; top += BLOCK_SIDE) {
        for (int left = 0; left < picture.width; left += BLOCK_SIDE) {
            sum += measure_block(&found, &picture, reference, left, top);
        }
    }
    found.mean = sum / CHANNELS / (double)count;
    free(picture.pixels);
    return found;
}

bool likeness_holds(const likeness *found, const char *name)
{
    const bool holds = found->mean <= MOST_MEAN && found->worst_block <= MOST_IN_A_BLOCK &&
                       found->worst_pixel <= MOST_IN_A_PIXEL;
    if (!holds) {
        fprintf(stderr,
                "%s: the painters differ by a mean of %.2f, by %.1f in a block, and by %d at "
                "%d,%d\n",
                name, found->mean, found->worst_block, found->worst_pixel, found->x, found->y);
    }
    return holds;
}

void likeness_add(likeness *all, const likeness *one)
{
    all->mean = ls_max(all->mean, one->mean);
    all->worst_block = ls_max(all->worst_block, one->worst_block);
    all->worst_pixel = ls_most(all->worst_pixel, one->worst_pixel);
    all->counts.draw_calls = ls_most(all->counts.draw_calls, one->counts.draw_calls);
    all->counts.patches = ls_most(all->counts.patches, one->counts.patches);
    all->counts.texture_bytes = one->counts.texture_bytes; /* it never falls */
}
