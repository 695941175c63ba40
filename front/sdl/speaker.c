#include "sdl/speaker.h"

#include "base/error.h"
#include "host/system.h"
#include "text/message.h"

enum { CHANNELS = 2, FRAME_BYTES = CHANNELS * sizeof(float), DEVICE_FRAMES = 512 };

static void warn_once(speaker *sound, const char *cause)
{
    if (!sound->warned) {
        char message[LS_MESSAGE_SIZE];
        snprintf(message, sizeof message, LS_MARK("Playing without sound: %s"), cause);
        sound->warn(sound->context, message);
    }
    sound->warned = true;
}

static void SDLCALL mix(void *context, Uint8 *stream, int size)
{
    speaker *sound = context;
    ls_mixer_play(&sound->mixer, sound->radio, &sound->scape, SPEAKER_RATE, (float *)(void *)stream,
                  size / FRAME_BYTES);
}

void speaker_open(speaker *sound)
{
    const SDL_AudioSpec wanted = {SPEAKER_RATE,    AUDIO_F32SYS,
                                  CHANNELS,        .samples = DEVICE_FRAMES,
                                  .callback = mix, .userdata = sound};
    const int hush = system_hush();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_end_hush(hush);
    if (sound->device == 0) {
        warn_once(sound, LS_MARK("no audio device could be opened"));
        return;
    }
    SDL_PauseAudioDevice(sound->device, 0);
}

void speaker_close(speaker *sound)
{
    if (sound->device != 0) {
        SDL_CloseAudioDevice(sound->device);
        sound->device = 0;
    }
}

void speaker_lock(speaker *sound, bool locked)
{
    if (sound->device != 0) {
        (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(sound->device);
    }
}

void speaker_play(speaker *sound, const ls_soundscape *scape)
{
    speaker_lock(sound, true);
    sound->scape = *scape;
    speaker_lock(sound, false);
}

void speaker_handle(speaker *sound, const SDL_Event *event)
{
    const bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if ((!removed && event->type != SDL_AUDIODEVICEADDED) || event->adevice.iscapture) {
        return;
    }
    if (removed && sound->device != 0 && event->adevice.which == sound->device) {
        speaker_close(sound);
        warn_once(sound, LS_MARK("the audio device has gone"));
    } else if (!removed && sound->device == 0) {
        speaker_open(sound);
    }
}
