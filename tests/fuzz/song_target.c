/* Songs, as they go on the radio. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "audio/mixer.h"

enum { EXCERPTS = 2, EXCERPT_FRAMES = 768 };

/* Most of a song is far from its start, so play from a note, or from just before it loops. */
static uint32_t any_frame(const ls_song *song, ls_random *random)
{
    const uint32_t note = (uint32_t)ls_random_below(random, (int)song->note_count + 1);
    return note < song->note_count && ls_random_below(random, 8) != 0 ? song->notes[note].start
                                                                      : song->end - 1;
}

static void play(ls_radio *radio, int station, ls_random *random)
{
    static ls_mixer mixer;
    mixer = (ls_mixer){.music = {station, .fade = 1, .volume = 1}};
    const ls_soundscape scape = {station, .music_gain = 1};
    for (int excerpt = 0; excerpt < EXCERPTS; excerpt++) {
        float samples[2 * EXCERPT_FRAMES];
        mixer.music.frame = any_frame(radio->stations[station].song, random);
        ls_mixer_play(&mixer, radio, &scape, LS_MIX_RATE, samples, EXCERPT_FRAMES);
        for (int index = 0; index < LS_COUNT(samples); index++) {
            fuzz_require(samples[index] >= -1 && samples[index] <= 1);
        }
    }
}

bool fuzz_song(ls_bytes bytes, ls_error *error)
{
    static ls_radio *radio;
    radio = radio ? radio : ls_radio_create(fuzz_content(), error);
    fuzz_require(radio != NULL);
    if (!ls_radio_add(radio, "fuzz.song", bytes, error)) {
        return false;
    }
    ls_random random = fuzz_random(bytes);
    play(radio, radio->count - 1, &random);
    return true;
}
