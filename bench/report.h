/* The figures, on standard output: as JSON, or as the tables of docs/performance.md. */
#ifndef LS_BENCH_REPORT_H
#define LS_BENCH_REPORT_H

#include "painting.h"

void print_json(const painting_desc *desc, const painting_times *times);
void print_painters(const painting_desc *desc, const painting_times *times);

/* Measures all else as it goes. */
void print_costs(const painting_desc *desc, const painting_times *times);

#endif
