#include "server/digest.h"

#include "course/recite.h"

#include <endian.h>
#include <string.h>

void digest_begin(digest_maker *maker)
{
    crypto_generichash_init(&maker->state, NULL, 0, DIGEST_BYTES);
    maker->waiting = 0;
}

static void flush(digest_maker *maker)
{
    crypto_generichash_update(&maker->state, (const uint8_t *)maker->wholes,
                              maker->waiting * sizeof *maker->wholes);
    maker->waiting = 0;
}

void digest_add_text(digest_maker *maker, const char *text)
{
    flush(maker);
    crypto_generichash_update(&maker->state, (const uint8_t *)text, strlen(text) + 1);
}

void digest_add_whole(digest_maker *maker, int64_t whole)
{
    maker->wholes[maker->waiting++] = htole64((uint64_t)whole);
    if (maker->waiting == DIGEST_BATCH) {
        flush(maker);
    }
}

hex_digest digest_end(digest_maker *maker)
{
    uint8_t bytes[DIGEST_BYTES];
    flush(maker);
    crypto_generichash_final(&maker->state, bytes, sizeof bytes);
    hex_digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, bytes, sizeof bytes);
    return digest;
}

hex_digest digest_of(ls_bytes bytes)
{
    digest_maker maker;
    digest_begin(&maker);
    crypto_generichash_update(&maker.state, bytes.data, bytes.size);
    return digest_end(&maker);
}

static void add_number(void *maker, double number)
{
    const double unsigned_zero = number + 0.0;
    int64_t bits;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    digest_add_whole(maker, bits);
}

hex_digest digest_of_course(const ls_course *course)
{
    digest_maker maker;
    digest_begin(&maker);
    ls_course_recite(course, add_number, &maker);
    digest_add_whole(&maker, course->billing.laps);
    return digest_end(&maker);
}
