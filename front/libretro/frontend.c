#include "libretro/frontend.h"

#include <stdio.h>

enum { MESSAGE_FRAMES = 360 };

frontend_calls frontend;

void retro_set_video_refresh(retro_video_refresh_t video)
{
    frontend.video = video;
}

/* A core uses this or the batch, never both. */
void retro_set_audio_sample(retro_audio_sample_t unused)
{
    (void)unused;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t audio)
{
    frontend.audio = audio;
}

void retro_set_input_poll(retro_input_poll_t poll)
{
    frontend.poll = poll;
}

void retro_set_input_state(retro_input_state_t input)
{
    frontend.input = input;
}

int frontend_wants(void)
{
    int wants = 0;
    return frontend.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wants)
               ? wants
               : FRONTEND_SHOWS | FRONTEND_HEARS;
}

int frontend_state_purpose(void)
{
    int purpose = RETRO_SAVESTATE_CONTEXT_UNKNOWN;
    frontend.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &purpose);
    return purpose;
}

const char *frontend_language(void)
{
    static const char *const codes[] = {
        [RETRO_LANGUAGE_JAPANESE] = "ja",
        [RETRO_LANGUAGE_FRENCH] = "fr",
        [RETRO_LANGUAGE_SPANISH] = "es",
        [RETRO_LANGUAGE_GERMAN] = "de",
        [RETRO_LANGUAGE_PORTUGUESE_BRAZIL] = "pt",
        [RETRO_LANGUAGE_PORTUGUESE_PORTUGAL] = "pt",
        [RETRO_LANGUAGE_RUSSIAN] = "ru",
        [RETRO_LANGUAGE_KOREAN] = "ko",
        [RETRO_LANGUAGE_CHINESE_TRADITIONAL] = "zh",
        [RETRO_LANGUAGE_CHINESE_SIMPLIFIED] = "zh",
        [RETRO_LANGUAGE_POLISH] = "pl",
    };
    unsigned language = RETRO_LANGUAGE_ENGLISH;
    frontend.environment(RETRO_ENVIRONMENT_GET_LANGUAGE, &language);
    return language < (unsigned)LS_COUNT(codes) ? codes[language] : NULL;
}

void frontend_log(enum retro_log_level level, const char *message)
{
    struct retro_log_callback logger = {0};
    if (frontend.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log != NULL) {
        logger.log(level, "%s\n", message);
    } else {
        fprintf(stderr, "longshore: %s\n", message);
    }
}

void frontend_report(const ls_error *error)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    frontend_log(RETRO_LOG_ERROR, text);
    frontend.environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                         &(struct retro_message){text, MESSAGE_FRAMES});
}
