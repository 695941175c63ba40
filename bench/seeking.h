/* What it costs to move about in the longest replay that there can be. */
#ifndef LS_BENCH_SEEKING_H
#define LS_BENCH_SEEKING_H

/* It fails unless every seek gives the state that the run had when it was driven. */
void print_seeking(void);

#endif
