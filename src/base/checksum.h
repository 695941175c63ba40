/* A fingerprint of many bytes, eight at a time. Unlike an ls_hash it is never stored. */
#ifndef LS_BASE_CHECKSUM_H
#define LS_BASE_CHECKSUM_H

#include <stdint.h>
#include <string.h>

static inline uint64_t ls_checksum_word(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9e3779b97f4a7c15U;
    return sum ^ sum >> 32;
}

static inline uint64_t ls_checksum(uint64_t sum, const uint8_t *bytes, size_t size)
{
    uint64_t word = 0;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        sum = ls_checksum_word(sum, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return ls_checksum_word(sum, word);
}

#endif
