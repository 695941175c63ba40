#include "sdl/speaker.h"

#include "base/error.h"
#include "host/system.h"

enum { CHANNELS = 2, FRAME_BYTES = CHANNELS * sizeof(float), DEVICE_FRAMES = 512 };

static void warn_once(speaker *sound, const char *cause)
{
    if (!sound->warned) {
        char message[LS_MESSAGE_SIZE];
        snprintf(message, sizeof message, "Playing without sound: %s", cause);
        sound->warn(sound->context, message);
    }
    sound->warned = true;
}

void speaker_open(speaker *sound)
{
    const SDL_AudioSpec wanted = {SPEAKER_RATE, AUDIO_F32SYS, CHANNELS, .samples = DEVICE_FRAMES};
    const int hush = system_hush();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_end_hush(hush);
    if (sound->device == 0) {
        warn_once(sound, "no audio device could be opened");
        return;
    }
    speaker_feed(sound);
    SDL_PauseAudioDevice(sound->device, 0);
}

void speaker_close(speaker *sound)
{
    if (sound->device != 0) {
        SDL_CloseAudioDevice(sound->device);
        sound->device = 0;
    }
}

void speaker_feed(speaker *sound)
{
    if (sound->device == 0) {
        return;
    }
    const int room =
        SPEAKER_QUEUE_FRAMES - (int)(SDL_GetQueuedAudioSize(sound->device) / FRAME_BYTES);
    if (room > 0) {
        float samples[SPEAKER_QUEUE_FRAMES * CHANNELS];
        sound->mix(sound->context, samples, room);
        SDL_QueueAudio(sound->device, samples, (Uint32)room * FRAME_BYTES);
    }
}

void speaker_handle(speaker *sound, const SDL_Event *event)
{
    const bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if ((!removed && event->type != SDL_AUDIODEVICEADDED) || event->adevice.iscapture) {
        return;
    }
    if (removed && sound->device != 0 && event->adevice.which == sound->device) {
        speaker_close(sound);
        warn_once(sound, "the audio device has gone");
    } else if (!removed && sound->device == 0) {
        speaker_open(sound);
    }
}
