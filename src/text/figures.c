#include "text/figures.h"

#include "base/maths.h"
#include "sim/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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

ls_figure ls_score_in(const ls_language *language, int64_t score)
{
    /* Translators: what parts the thousands of 1,204,300. */
    const char *mark = ls_translate(language, LS_MARK_IN("thousands", ","));
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, score);
    ls_figure figure = {0};
    for (int index = 0; index < count; index++) {
        const bool parts =
            digits[index] != '-' && index < count - 1 && (count - 1 - index) % 3 == 0;
        const size_t used = strlen(figure.text);
        snprintf(figure.text + used, sizeof figure.text - used, "%c%s", digits[index],
                 parts ? mark : "");
    }
    return figure;
}

ls_figure ls_figure_score(int64_t score)
{
    return ls_score_in(NULL, score);
}

ls_figure ls_date_in(const ls_language *language, int date)
{
    /* Translators: the year, the month and the day. For 31.01.2026, write %3$02d.%2$02d.%1$d */
    const char *format = ls_translate(language, LS_MARK_IN("date", "%d-%02d-%02d"));
    ls_figure figure = {0};
    if (date > 0) {
        snprintf(figure.text, sizeof figure.text, format, date / 10000, date / 100 % 100,
                 date % 100);
    }
    return figure;
}

ls_figure ls_figure_date(int date)
{
    return ls_date_in(NULL, date);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

void ls_set_decimal_mark(const ls_language *language, char *text)
{
    /* Translators: the mark in 1.5, which is a point or a comma. */
    const char *mark = ls_translate(language, LS_MARK_IN("decimal", "."));
    for (char *at = strchr(text, '.'); at; at = strchr(at + 1, '.')) {
        if (at > text && is_digit(at[-1]) && is_digit(at[1]) && mark[0] == ',') {
            *at = ',';
        }
    }
}

ls_figure ls_time_in(const ls_language *language, int ticks)
{
    ls_figure figure = ls_figure_time(ticks);
    ls_set_decimal_mark(language, figure.text);
    return figure;
}

ls_figure ls_gap_in(const ls_language *language, double seconds)
{
    ls_figure figure = ls_figure_gap(seconds);
    ls_set_decimal_mark(language, figure.text);
    return figure;
}

const char *ls_ordinal_ending(const ls_language *language, int place)
{
    /* Translators: what follows the number of the first place in a race. */
    const char *first = LS_MARK_IN("first place", "st");
    /* Translators: what follows the number of any other place. */
    const char *other = LS_MARK_IN("other places", "th");
    if (language && language->find && language->find(language->catalogue, other, 1)) {
        return ls_translate(language, place == 1 ? first : other);
    }
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool regular = place % 10 >= LS_COUNT(endings) || place / 10 % 10 == 1 || place < 0;
    return endings[regular ? 0 : place % 10];
}
