#include "text/figures.h"

#include "base/maths.h"
#include "sim/rules.h"

#include <inttypes.h>
#include <stdio.h>

ls_figure ls_figure_time(int ticks)
{
    const int seconds = ticks / LS_TICKS_PER_SECOND;
    const int hundredths = ls_round(ticks % LS_TICKS_PER_SECOND * 100.0 / LS_TICKS_PER_SECOND);
    ls_figure figure;
    snprintf(figure.text, sizeof figure.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             hundredths);
    return figure;
}

ls_figure ls_figure_gap(double seconds)
{
    ls_figure figure;
    const double least_shown = 0.005; /* a dead heat must not flicker between the signs */
    snprintf(figure.text, sizeof figure.text, "%s%.2f", seconds <= -least_shown ? LS_DASH : "+",
             ls_min(fabs(seconds), 9999));
    return figure;
}

ls_figure ls_figure_score(int64_t score)
{
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, score);
    ls_figure figure = {0};
    char *next = figure.text;
    for (int index = 0; index < count; index++) {
        *next++ = digits[index];
        if (digits[index] != '-' && index < count - 1 && (count - 1 - index) % 3 == 0) {
            *next++ = ',';
        }
    }
    return figure;
}

ls_figure ls_figure_date(int date)
{
    ls_figure figure = {0};
    if (date > 0) {
        snprintf(figure.text, sizeof figure.text, "%d-%02d-%02d", date / 10000, date / 100 % 100,
                 date % 100);
    }
    return figure;
}

const char *ls_ordinal_ending(const ls_language *language, int place)
{
    static const char *const endings[] = {LS_MARK("th"), LS_MARK("st"), LS_MARK("nd"),
                                          LS_MARK("rd")};
    const bool regular = place % 10 >= LS_COUNT(endings) || place / 10 % 10 == 1 || place < 0;
    return ls_translate(language, endings[regular ? 0 : place % 10]);
}
