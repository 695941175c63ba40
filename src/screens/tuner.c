#include "screens/screen.h"

#include "base/random.h"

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

static void tune_to(const ls_screen_context *context, int station)
{
    context->tuner->dial = station;
    context->tuner->tuned_at = context->clock;
    ls_copy_text(context->settings->station, sizeof context->settings->station,
                 context->radio->stations[station].title);
}

void ls_tune_radio(const ls_screen_context *context, int step)
{
    context->tuner->by_hand = true;
    tune_to(context, ls_cycled(ls_station(context), step, context->radio->count));
}

/* A built-in song comes before the player's own of that name. */
void ls_suggest_song(const ls_screen_context *context, const char *song)
{
    const ls_radio *radio = context->radio;
    ls_tuner *tuner = context->tuner;
    const ls_hash name = ls_song_name(ls_say(NULL, "%s.song", song).text);
    const ls_hash playing = radio->stations[ls_station(context)].name;
    tuner->tuned_at = context->clock;
    if (tuner->by_hand || ls_station(context) == radio->off ||
        (ls_station(context) > radio->off && playing != tuner->suggested)) {
        return;
    }
    for (int station = 0; station < radio->count; station++) {
        if (radio->stations[station].name == name) {
            tune_to(context, station);
            tuner->suggested = name;
            return;
        }
    }
}

/* The songs stand in a ring. Shuffled, each has a place of its own by its path, so none comes again
 * before all have been played, even as files come and go. */
static uint64_t place_in_ring(const ls_screen_context *context, int station)
{
    if (context->settings->music_order != LS_MUSIC_SHUFFLED) {
        return (uint64_t)station;
    }
    ls_random random = {context->tuner->seed ^ context->radio->stations[station].path};
    return ls_random_next(&random);
}

static int next_song(const ls_screen_context *context)
{
    int next = ls_station(context);
    const uint64_t start = place_in_ring(context, next) + 1;
    uint64_t nearest = UINT64_MAX;
    for (int station = 0; station < context->radio->count; station++) {
        const uint64_t way_round = place_in_ring(context, station) - start;
        if (station != context->radio->off && way_round < nearest) {
            nearest = way_round;
            next = station;
        }
    }
    return next;
}

void ls_skip_song(const ls_screen_context *context)
{
    if (context->settings->music_order == LS_MUSIC_SHUFFLED) {
        tune_to(context, next_song(context));
    } else {
        ls_tune_radio(context, 1);
    }
}

void ls_tuner_tick(const ls_screen_context *context, int on_air, bool held)
{
    ls_tuner *tuner = context->tuner;
    if (on_air != tuner->on_air) {
        tuner->on_air = on_air;
        tuner->played = 0;
    }
    if (held || on_air < 0 ||
        ++tuner->played * LS_TICK_SECONDS < context->radio->stations[on_air].seconds) {
        return;
    }
    tuner->played = 0;
    if (context->settings->music_order != LS_MUSIC_REPEATS) {
        tune_to(context, next_song(context));
    }
}
