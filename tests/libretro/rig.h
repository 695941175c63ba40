/* A small libretro frontend, which opens the real core with dlopen. */
#ifndef TESTS_LIBRETRO_RIG_H
#define TESTS_LIBRETRO_RIG_H

#include "game/game.h"
#include "support/support.h"

#include <libretro.h>

#define PAD(name) (1U << RETRO_DEVICE_ID_JOYPAD_##name)

enum { RIG_PORTS = 4, RIG_VIDEO = 1, RIG_AUDIO = 2, RIG_SECOND_COPY = 8 };

typedef struct rig_frontend {
    /* The test sets these. */
    unsigned buttons[RIG_PORTS];
    int16_t stick[RIG_PORTS], right_trigger[RIG_PORTS];
    int wants;
    const char *resolution, *aspect_ratio, *rumble;
    bool options_changed;
    bool tells_purpose;
    int purpose; /* of a saved state */

    /* The core sets these. */
    bool needs_no_content;
    int descriptors, polls, analogue_ports;
    struct retro_game_geometry geometry;
    unsigned width, height;
    size_t samples;
    int loudest;
    ls_hash pictures, sound; /* of all that was wanted since the test last zeroed them */
    uint16_t motors[RIG_PORTS], hardest_shake;
    char message[LS_ERROR_TEXT_SIZE];
} rig_frontend;

extern rig_frontend rig;

#define CORE(name) ((__typeof__(retro_##name) *)rig_function("retro_" #name))
void (*rig_function(const char *name))(void);

/* `content` may be NULL. Saves go in the scratch folder of that name, or with NULL nowhere. */
bool rig_open(const char *content, const char *saves);
int rig_close(void **state);

void rig_run(int frames);
void rig_tap(int port, unsigned buttons);

/* Taps through the menus, taking whatever is chosen already, and waits for the green light. */
void rig_start_run(void);

/* Free it when done. */
ls_buffer rig_save(void);
void rig_load(const ls_buffer *state);

/* A game that knows the same course, with the core's present state loaded into it. */
ls_game *rig_mirror(void);
ls_status rig_status(void);

#endif
