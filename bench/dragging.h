/* How soon the workshop shows a drag: on every built-in track, and on a road of 100,000 segments.
 */
#ifndef LS_BENCH_DRAGGING_H
#define LS_BENCH_DRAGGING_H

void print_drags(int width, int height);

#endif
