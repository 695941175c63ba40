/* MP3, FLAC, Opus, WAV and the rest of what libsndfile reads. */
#include "music/decoder.h"

#ifdef _WIN32

const char *sndfile_open(const char *path, decoder *opened)
{
    (void)path;
    (void)opened;
    return LS_MARK("on Windows the radio plays only Ogg Vorbis; convert it to that");
}

#else

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

/* libsndfile 1.0 has no name for it. */
enum { FORMAT_MPEG = 0x230000, BLOCK_SAMPLES = 2 * LS_CHUNK_FRAMES };

typedef struct sound_file {
    SNDFILE *file;
    SF_INFO info;
} sound_file;

static bool seek_frame(void *state, uint32_t frame)
{
    return sf_seek(((sound_file *)state)->file, frame, SEEK_SET) >= 0;
}

static bool read_chunk(void *state, ls_chunk *chunk)
{
    const sound_file *sound = state;
    const int channels = sound->info.channels;
    const bool is_ogg = (sound->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    float block[BLOCK_SAMPLES];
    const sf_count_t frames =
        sf_readf_float(sound->file, block, BLOCK_SAMPLES / (channels > 2 ? channels : 2));
    chunk->frames = frames > 0 ? (int)frames : 0;
    chunk->rate = sound->info.samplerate;
    memset(chunk->samples, 0, (size_t)chunk->frames * sizeof chunk->samples[0]);
    for (int channel = 0; channel < channels; channel++) {
        const int place = place_of_channel(is_ogg ? OGG_ORDER : WAV_ORDER, channel, channels);
        for (int frame = 0; frame < chunk->frames; frame++) {
            fold_to_stereo(chunk->samples[frame], block[frame * channels + channel], place);
        }
    }
    return sf_error(sound->file) == SF_ERR_NO_ERROR;
}

static void close_file(void *state)
{
    sf_close(((sound_file *)state)->file);
    free(state);
}

static const char *name_of_format(int format)
{
    SF_FORMAT_INFO encoding = {.format = format & SF_FORMAT_SUBMASK};
    SF_FORMAT_INFO container = {.format = format & SF_FORMAT_TYPEMASK};
    SF_FORMAT_INFO *telling = container.format == SF_FORMAT_OGG || container.format == FORMAT_MPEG
                                  ? &encoding
                                  : &container;
    return sf_command(NULL, SFC_GET_FORMAT_INFO, telling, sizeof *telling) == 0 ? telling->name
                                                                                : "sound";
}

const char *sndfile_open(const char *path, decoder *opened)
{
    sound_file *sound = calloc(1, sizeof *sound);
    if (sound == NULL) {
        return "there is not enough memory";
    }
    sound->file = sf_open(path, SFM_READ, &sound->info);
    if (sound->file == NULL) {
        free(sound);
        return LS_MARK(
            "it is damaged, or is not MP3, FLAC, Opus, Ogg Vorbis or WAV; convert it to one");
    }
    const SF_INFO *info = &sound->info;
    *opened = (decoder){seek_frame,
                        read_chunk,
                        close_file,
                        sound,
                        .format = name_of_format(info->format),
                        .frames = info->frames,
                        .frames_are_exact = (info->format & SF_FORMAT_TYPEMASK) != FORMAT_MPEG,
                        .seconds = (double)info->frames / info->samplerate};
    const char *title = sf_get_string(sound->file, SF_STR_TITLE);
    ls_copy_text(opened->title, sizeof opened->title, title != NULL ? title : "");
    return NULL;
}

#endif
