/* The stb_vorbis library, with the same settings wherever it is included. */
#ifndef LS_AUDIO_VORBIS_H
#define LS_AUDIO_VORBIS_H

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_INTEGER_CONVERSION
#define STB_VORBIS_MAX_CHANNELS 255
#include <stb_vorbis.h>

#endif
