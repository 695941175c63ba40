/* Times, scores and dates as text. */
#ifndef LS_TEXT_FIGURES_H
#define LS_TEXT_FIGURES_H

#include "text/message.h"

#define LS_DASH "\xe2\x80\x93" /* a minus, or a figure that is missing */

/* Returned by value so that it can be used in a call. */
typedef struct ls_figure {
    char text[48];
} ls_figure;

/* In English, as files and the command line have them. */
ls_figure ls_figure_time(int ticks);      /* 1:02.35 */
ls_figure ls_figure_gap(double seconds);  /* +0.42 */
ls_figure ls_figure_score(int64_t score); /* 1,204,300 */
ls_figure ls_figure_date(int date);       /* 2026-01-31, from 20260131; empty for 0 */

/* The same as a language writes them, for a player. */
ls_figure ls_time_in(const ls_language *language, int ticks);
ls_figure ls_gap_in(const ls_language *language, double seconds);
ls_figure ls_score_in(const ls_language *language, int64_t score);
ls_figure ls_date_in(const ls_language *language, int date);

/* Changes each point that stands between two digits. */
void ls_set_decimal_mark(const ls_language *language, char *text);

/* What follows a place's number: "nd". */
const char *ls_ordinal_ending(const ls_language *language, int place);

#endif
