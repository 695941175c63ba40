/* What a full folder of courses adds to the launch of the desktop game. */
#ifndef LS_BENCH_LAUNCH_H
#define LS_BENCH_LAUNCH_H

void print_launch(int courses);

#endif
