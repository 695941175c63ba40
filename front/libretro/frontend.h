/* The libretro frontend, as the core sees it. The API has no context argument, so there is one. */
#ifndef LIBRETRO_FRONT_FRONTEND_H
#define LIBRETRO_FRONT_FRONTEND_H

#include "base/error.h"

#include <libretro.h>

typedef struct frontend_calls {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_batch_t audio;
    retro_input_poll_t poll;
    retro_input_state_t input;
} frontend_calls;

extern frontend_calls frontend;

/* What the frontend wants of this frame. */
enum { FRONTEND_SHOWS = 1, FRONTEND_HEARS = 2, FRONTEND_NEVER_HEARS = 8 };
int frontend_wants(void);

/* What the state that is being saved or loaded is for: a retro_savestate_context. */
int frontend_state_purpose(void);

/* The code of the language that its own menus are in; NULL if the game has no such. */
const char *frontend_language(void);

void frontend_log(enum retro_log_level level, const char *message);

/* To the log and the screen. */
void frontend_report(const ls_error *error);

#endif
