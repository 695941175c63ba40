#include "audio/synth.h"

static uint32_t first_note_from(const ls_song *song, uint32_t frame)
{
    uint32_t low = 0;
    uint32_t high = song->note_count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (song->notes[middle].start < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Of the keys that the instrument still holds, the nearest; or NULL. */
static ls_voice *voice_to_slide(ls_synth *synth, const ls_note *note)
{
    ls_voice *nearest = NULL;
    const float key = note->key;
    for (ls_voice *voice = synth->voices; voice < synth->voices + LS_VOICES; voice++) {
        if (voice->sounding && voice->instrument == note->instrument && voice->held > 0 &&
            voice->note_age > 0 &&
            (!nearest || fabsf(voice->key - key) < fabsf(nearest->key - key))) {
            nearest = voice;
        }
    }
    return nearest;
}

/* A free one, or else the one that will be missed least. */
static ls_voice *voice_to_strike(ls_synth *synth)
{
    ls_voice *quietest = synth->voices;
    for (ls_voice *voice = synth->voices; voice < synth->voices + LS_VOICES; voice++) {
        if (!voice->sounding) {
            return voice;
        }
        if (voice->age > 0 && (quietest->age == 0 || voice->level < quietest->level)) {
            quietest = voice;
        }
    }
    return quietest;
}

static void start_note(ls_synth *synth, const ls_song *song, const ls_note *note,
                       const ls_playhead *head)
{
    ls_voice *voice = note->marks & LS_MARK_SLIDE ? voice_to_slide(synth, note) : NULL;
    if (voice) {
        ls_voice_slide(voice, note);
        return;
    }
    voice = voice_to_strike(synth);
    ls_voice_strike(voice, &song->instruments[note->instrument], note);
    voice->gain *= head->gain;
    voice->pan += head->pan;
}

void ls_synth_read(ls_synth *synth, const ls_song *song, ls_playhead *head)
{
    if (head->frame >= head->end) {
        return;
    }
    const uint32_t until = head->end - head->frame > LS_BLOCK ? head->frame + LS_BLOCK : head->end;
    for (uint32_t index = first_note_from(song, head->frame);
         index < song->note_count && song->notes[index].start < until; index++) {
        start_note(synth, song, &song->notes[index], head);
    }
    head->frame = until;
}

float ls_synth_play(ls_synth *synth, const ls_song *song, float gain, ls_buses *buses)
{
    float total = 0;
    for (ls_voice *voice = synth->voices; voice < synth->voices + LS_VOICES; voice++) {
        if (voice->sounding && voice->instrument < (uint32_t)song->instrument_count) {
            ls_voice_play(voice, &song->instruments[voice->instrument], gain, buses);
            total += voice->level;
        } else {
            voice->sounding = 0;
        }
    }
    return total;
}
