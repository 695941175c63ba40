/* Compares this processor's kernels with the reference. Prints the fastest one's name, and a digest
 * of the pictures, which is the same on every processor. */
#include "raster/jumble.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 200 };

int main(void)
{
    uint64_t digest = 0;
    int wrong = 0;
    for (int hostile = 0; hostile <= 1; hostile++) {
        jumble *source = jumble_create(1, hostile);
        wrong += count_wrong_pictures(source, ROUNDS, NULL, &digest);
        jumble_destroy(source);
    }
    ls_raster *raster = ls_raster_create();
    printf("%s %016" PRIx64 "\n", ls_raster_kernel(raster), digest);
    ls_raster_destroy(raster);
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
