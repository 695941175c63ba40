/* The language that the game speaks: the player's choice, or else the system's. */
#ifndef LS_GAME_SPEECH_H
#define LS_GAME_SPEECH_H

#include "text/languages.h"

typedef struct ls_speech {
    char setting[LS_LANGUAGE_CODE_SIZE]; /* as it was when last looked at */
    ls_listed_language wanted;
    bool waiting; /* for its catalogue, which a browser fetches */
} ls_speech;

#endif
