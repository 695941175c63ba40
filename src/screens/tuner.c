#include "screens/screen.h"

#include <string.h>

static bool is_chosen(const ls_screen_context *context, int station)
{
    const ls_radio *radio = context->radio;
    return station < radio->count &&
           strcmp(radio->stations[station].title, context->settings->station) == 0;
}

/* Two files can have one title, so the dial's own place is tried first. */
int ls_station(const ls_screen_context *context)
{
    if (is_chosen(context, context->tuner->dial)) {
        return context->tuner->dial;
    }
    for (int station = 0; station < context->radio->count; station++) {
        if (is_chosen(context, station)) {
            return station;
        }
    }
    return 0;
}

const char *ls_station_title(const ls_screen_context *context)
{
    const int station = ls_station(context);
    return station == context->radio->off ? LS_MARKED(context, LS_MARK("Off"))
                                          : context->radio->stations[station].title;
}

void ls_tune_radio(const ls_screen_context *context, int step)
{
    ls_tuner *tuner = context->tuner;
    tuner->dial = ls_cycled(ls_station(context), step, context->radio->count);
    tuner->tuned_at = context->clock;
    ls_copy_text(context->settings->station, sizeof context->settings->station,
                 context->radio->stations[tuner->dial].title);
}
