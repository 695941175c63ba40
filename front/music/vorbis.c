/* Ogg Vorbis, through libvorbisfile. Unlike libsndfile, that plays chained streams, and finds the
 * sound beside a cover picture. */
#include "host/system.h"
#include "music/decoder.h"

#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct vorbis_file {
    OggVorbis_File reader;
    FILE *stream;
    long size;
} vorbis_file;

static long tell_byte(void *state)
{
    return ftell(((vorbis_file *)state)->stream);
}

static size_t read_bytes(void *target, size_t size, size_t count, void *state)
{
    const vorbis_file *file = state;
    const long left = file->size - tell_byte(state);
    const size_t most = left > 0 ? (size_t)left / size : 0;
    return fread(target, size, count < most ? count : most, file->stream);
}

static int seek_byte(void *state, ogg_int64_t offset, int origin)
{
    const vorbis_file *file = state;
    return origin == SEEK_END ? fseek(file->stream, file->size + (long)offset, SEEK_SET)
                              : fseek(file->stream, (long)offset, origin);
}

static bool seek_frame(void *state, uint32_t frame)
{
    return ov_pcm_seek(&((vorbis_file *)state)->reader, frame) == 0;
}

static bool read_chunk(void *state, ls_chunk *chunk)
{
    OggVorbis_File *file = &((vorbis_file *)state)->reader;
    float **channels = NULL;
    long frames = OV_HOLE;

    /* It reports one at each link of a chain, so a hole is no sign of damage. */
    while (frames == OV_HOLE) {
        frames = ov_read_float(file, &channels, LS_CHUNK_FRAMES, NULL);
    }
    chunk->frames = frames > 0 ? (int)frames : 0;
    if (frames <= 0) {
        return frames == 0;
    }
    const vorbis_info *stream = ov_info(file, -1);
    chunk->rate = (int)stream->rate;
    memset(chunk->samples, 0, (size_t)frames * sizeof chunk->samples[0]);
    for (int channel = 0; channel < stream->channels; channel++) {
        const int place = place_of_channel(OGG_ORDER, channel, stream->channels);
        for (int frame = 0; frame < chunk->frames; frame++) {
            fold_to_stereo(chunk->samples[frame], channels[channel][frame], place);
        }
    }
    return true;
}

static void close_file(void *state)
{
    vorbis_file *file = state;
    ov_clear(&file->reader);
    fclose(file->stream);
    free(file);
}

const char *vorbis_open(const char *path, int64_t size, decoder *opened)
{
    vorbis_file *file = calloc(1, sizeof *file);
    if (file == NULL) {
        return "there is not enough memory";
    }
    file->size = (long)size;
    file->stream = system_open(path, "rb");
    if (file->stream == NULL) {
        free(file);
        return LS_MARK("it cannot be opened");
    }
    OggVorbis_File *reader = &file->reader;
    const ov_callbacks calls = {read_bytes, seek_byte, NULL, tell_byte};

    /* Without the seek it skips a first stream that is only one page long. */
    if (ov_open_callbacks(file, reader, NULL, 0, calls) != 0 || !seek_frame(file, 0)) {
        close_file(file);
        return "it is damaged or cut short; copy it again";
    }
    *opened = (decoder){seek_frame,
                        read_chunk,
                        close_file,
                        file,
                        .format = "Ogg Vorbis",
                        .frames = ov_pcm_total(reader, -1),
                        .frames_are_exact = true,
                        .seconds = ov_time_total(reader, -1)};
    const char *title = vorbis_comment_query(ov_comment(reader, 0), "title", 0);
    ls_copy_text(opened->title, sizeof opened->title, title != NULL ? title : "");
    return NULL;
}
