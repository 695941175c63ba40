/* Compiles the Ogg Vorbis decoder. */
#include "audio/vorbis.h"
