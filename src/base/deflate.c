#include "base/deflate.h"

#include <stb_image.h>
#include <stdlib.h>

/* stb_image_write defines this for all to use, but declares it only along with its definition. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

enum { SIZE_BYTES = 4, QUALITY = 16 };

void ls_add_whole(ls_buffer *buffer, uint64_t value, int size)
{
    for (int index = 0; index < size; index++) {
        ls_buffer_add(buffer, &(uint8_t){(uint8_t)(value >> 8 * index)}, 1);
    }
}

uint64_t ls_whole_at(const uint8_t *bytes, int size)
{
    uint64_t value = 0;
    for (int index = 0; index < size; index++) {
        value |= (uint64_t)bytes[index] << 8 * index;
    }
    return value;
}

void ls_deflate(ls_bytes plain, ls_buffer *deflated)
{
    ls_add_whole(deflated, plain.size, SIZE_BYTES);
    if (plain.size > 0) {
        int size = 0;
        uint8_t *stream =
            stbi_zlib_compress((uint8_t *)plain.data, (int)plain.size, &size, QUALITY);
        deflated->failed = deflated->failed || !stream;
        ls_buffer_add(deflated, stream, (size_t)size);
        free(stream);
    }
}

bool ls_inflate(ls_bytes deflated, size_t limit, ls_buffer *plain)
{
    if (deflated.size < SIZE_BYTES) {
        return false;
    }
    const size_t size = (size_t)ls_whole_at(deflated.data, SIZE_BYTES);
    if (size == 0 || size > limit) {
        return size == 0;
    }
    char *room = malloc(size);
    const bool good =
        room && stbi_zlib_decode_buffer(room, (int)size, (const char *)deflated.data + SIZE_BYTES,
                                        (int)deflated.size - SIZE_BYTES) == (int)size;
    if (good) {
        ls_buffer_add(plain, room, size);
    }
    free(room);
    return good && !plain->failed;
}
