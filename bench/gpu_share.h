/* What is left to the processor when a GPU paints. */
#ifndef LS_BENCH_GPU_SHARE_H
#define LS_BENCH_GPU_SHARE_H

/* Plays a race of twenty on each stage of the tour, at this size and at twice its width and height.
 * The GL painter's calls go to a driver that only copies their bytes. */
void print_gpu_share(int width, int height);

#endif
