#include "audio/ogg.h"

#define STB_VORBIS_HEADER_ONLY
#include "audio/vorbis.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Places in a page. Its header is followed by the sizes of its segments, and then by those. */
enum { FLAGS = 5, CHECKSUM = 22, SEGMENT_COUNT = 26, HEADER_SIZE = 27 };
enum { LAST_PAGE = 4, BYTE_VALUES = 256 };

#define POLYNOMIAL 0x04c11db7U

static void make_crc_table(uint32_t table[BYTE_VALUES])
{
    for (uint32_t byte = 0; byte < BYTE_VALUES; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31) * POLYNOMIAL;
        }
        table[byte] = sum;
    }
}

static bool checksum_holds(const uint8_t *page, size_t size, const uint32_t table[BYTE_VALUES])
{
    uint32_t sum = 0;
    for (size_t at = 0; at < size; at++) {
        const uint32_t byte = at >= CHECKSUM && at < SEGMENT_COUNT ? 0 : page[at];
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    const uint8_t *stored = page + CHECKSUM;
    return sum ==
           ((uint32_t)stored[3] << 24 | (uint32_t)(stored[2] << 16 | stored[1] << 8 | stored[0]));
}

/* Of the page at the start of `rest`; 0 if it is not all there. */
static size_t page_size(ls_bytes rest)
{
    if (rest.size < HEADER_SIZE || rest.size < (size_t)HEADER_SIZE + rest.data[SEGMENT_COUNT]) {
        return 0;
    }
    size_t size = HEADER_SIZE;
    for (int segment = 0; segment < rest.data[SEGMENT_COUNT]; segment++) {
        size += 1U + rest.data[HEADER_SIZE + segment];
    }
    return size <= rest.size ? size : 0;
}

static bool pages_are_whole(ls_bytes *file)
{
    uint32_t table[BYTE_VALUES];
    make_crc_table(table);
    for (size_t at = 0; at < file->size;) {
        const uint8_t *page = file->data + at;
        const size_t size = page_size((ls_bytes){page, file->size - at});
        if (size == 0 || !checksum_holds(page, size, table)) {
            return false;
        }
        at += size;
        file->size = page[FLAGS] & LAST_PAGE ? at : file->size;
    }
    return true;
}

static bool has_at(ls_bytes file, size_t place, const char *mark)
{
    return file.size >= place + strlen(mark) && memcmp(file.data + place, mark, strlen(mark)) == 0;
}

static const char *fault_of(ls_bytes *file)
{
    if (!has_at(*file, 0, "OggS")) {
        return "it is neither Ogg Vorbis nor a song; convert it to Ogg Vorbis";
    }
    if (has_at(*file, HEADER_SIZE + 1, "OpusHead")) {
        return "it is Opus, not Vorbis; convert it to Ogg Vorbis";
    }
    if (file->size > INT_MAX || !pages_are_whole(file)) {
        return "it is damaged or cut short; copy it again";
    }
    return has_at(*file, HEADER_SIZE + 1, "\1vorbis")
               ? NULL
               : "it is an Ogg file, but not of Vorbis sound; convert it to Ogg Vorbis";
}

typedef struct ogg {
    ls_buffer file;
    stb_vorbis *decoder;
    uint32_t reached;
} ogg;

static void read_ogg(void *context, uint32_t frame, ls_chunk *chunk)
{
    ogg *sound = context;
    chunk->frames = 0;
    if (frame != sound->reached && !stb_vorbis_seek(sound->decoder, frame)) {
        return;
    }
    const stb_vorbis_info info = stb_vorbis_get_info(sound->decoder);
    chunk->rate = (int)info.sample_rate;
    chunk->frames = stb_vorbis_get_samples_float_interleaved(sound->decoder, 2, chunk->samples[0],
                                                             2 * LS_CHUNK_FRAMES);
    for (int index = 0; info.channels == 1 && index < chunk->frames; index++) {
        chunk->samples[index][1] = chunk->samples[index][0];
    }
    sound->reached = frame + (uint32_t)chunk->frames;
}

static void close_ogg(void *context)
{
    ogg *sound = context;
    stb_vorbis_close(sound->decoder);
    ls_buffer_free(&sound->file);
    free(sound);
}

bool ls_programme_of_ogg(ls_programme *programme, const char *path, ls_bytes file, ls_error *error)
{
    const char *fault = fault_of(&file);
    ogg *sound = fault ? NULL : calloc(1, sizeof *sound);
    if (!sound) {
        return ls_fail(error, ls_file_name(path), 0, 0, "cannot be played: %s",
                       fault ? fault : "there is not enough memory");
    }
    ls_buffer_add(&sound->file, file.data, file.size);
    sound->decoder = stb_vorbis_open_memory(sound->file.data, (int)sound->file.size, NULL, NULL);
    if (!sound->decoder) {
        close_ogg(sound);
        return ls_fail(error, ls_file_name(path), 0, 0, "cannot be played: encode it again");
    }
    ls_recording recording = {read_ogg, close_ogg, sound,
                              stb_vorbis_stream_length_in_samples(sound->decoder),
                              stb_vorbis_stream_length_in_seconds(sound->decoder)};
    return ls_programme_of_recording(programme, path, &recording, error);
}
