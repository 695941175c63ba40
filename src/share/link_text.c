/* The letters are those of base64url: one for the format, three for how many follow, the deflated
 * bytes, and a check. That is in hexadecimal, since a chat would trim a last "-" or "_". */
#include "share/link_text.h"

#include "base/deflate.h"
#include "base/hash.h"

#include <stdio.h>
#include <string.h>

#define FORMAT '1'

enum { LETTER_BITS = 6, LETTER_MASK = 63, COUNT_LETTERS = 3, CHECK_LETTERS = 8 };
enum { HEAD_LETTERS = 1 + COUNT_LETTERS };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void write_check(ls_bytes deflated, char check[CHECK_LETTERS + 1])
{
    const ls_hash hash = ls_hash_bytes(LS_HASH_START, deflated);
    snprintf(check, CHECK_LETTERS + 1, "%08x", (unsigned)(uint32_t)(hash ^ hash >> 32));
}

static void write_letters(ls_bytes bytes, ls_buffer *text)
{
    unsigned bits = 0;
    int waiting = 0;
    for (size_t index = 0; index < bytes.size; index++) {
        bits = bits << 8 | bytes.data[index];
        for (waiting += 8; waiting >= LETTER_BITS; waiting -= LETTER_BITS) {
            ls_buffer_add(text, &alphabet[bits >> (waiting - LETTER_BITS) & LETTER_MASK], 1);
        }
    }
    if (waiting > 0) {
        ls_buffer_add(text, &alphabet[bits << (LETTER_BITS - waiting) & LETTER_MASK], 1);
    }
}

bool ls_link_text_write(ls_bytes bytes, ls_buffer *text)
{
    if (bytes.size > LS_MAX_LINK_BYTES) {
        return false;
    }
    ls_buffer deflated = {0};
    ls_deflate(bytes, &deflated);
    const size_t count = (deflated.size * 8 + LETTER_BITS - 1) / LETTER_BITS + CHECK_LETTERS;
    const bool fits = HEAD_LETTERS + count <= LS_MAX_LINK_LETTERS;
    if (fits) {
        char check[CHECK_LETTERS + 1];
        write_check(ls_buffer_bytes(&deflated), check);
        ls_buffer_print(text, "%c", FORMAT);
        for (int place = COUNT_LETTERS - 1; place >= 0; place--) {
            ls_buffer_add(text, &alphabet[count >> place * LETTER_BITS & LETTER_MASK], 1);
        }
        write_letters(ls_buffer_bytes(&deflated), text);
        ls_buffer_print(text, "%s", check);
        text->failed |= deflated.failed;
    }
    ls_buffer_free(&deflated);
    return fits;
}

/* -1 for what is no letter. */
static int value_of(uint8_t letter)
{
    const char *found = letter != 0 ? strchr(alphabet, letter) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

/* A mail breaks long lines, and may quote them with ">". */
static void take_letters(ls_bytes text, ls_buffer *letters)
{
    for (size_t at = 0; at < text.size && letters->size < LS_MAX_LINK_LETTERS; at++) {
        if (value_of(text.data[at]) >= 0) {
            ls_buffer_add(letters, &text.data[at], 1);
        } else if (text.data[at] == 0 || !strchr(" \t\r\n>", text.data[at])) {
            return;
        }
    }
}

static void read_letters(ls_bytes letters, ls_buffer *bytes)
{
    unsigned bits = 0;
    int waiting = 0;
    for (size_t index = 0; index < letters.size; index++) {
        bits = bits << LETTER_BITS | (unsigned)value_of(letters.data[index]);
        waiting += LETTER_BITS;
        if (waiting >= 8) {
            waiting -= 8;
            ls_add_whole(bytes, bits >> waiting, 1);
        }
    }
}

static bool fail_damaged(ls_error *error)
{
    return ls_fail(error, "", 0, 0, "the link is damaged or cut short; copy all of it again");
}

/* Gives how many letters follow the head. */
static bool read_head(ls_bytes letters, size_t *count, ls_error *error)
{
    if (letters.size < HEAD_LETTERS) {
        return fail_damaged(error);
    }
    if (letters.data[0] > FORMAT && letters.data[0] <= '9') {
        return ls_fail(error, "", 0, 0, "the link is from a newer Longshore, so update this one");
    }
    *count = 0;
    for (int place = 1; place < HEAD_LETTERS; place++) {
        *count = *count << LETTER_BITS | (size_t)value_of(letters.data[place]);
    }
    if (letters.data[0] != FORMAT || *count < CHECK_LETTERS ||
        HEAD_LETTERS + *count > LS_MAX_LINK_LETTERS) {
        return fail_damaged(error);
    }
    return letters.size >= HEAD_LETTERS + *count ||
           ls_fail(error, "", 0, 0,
                   "the link is cut short, at %d of %d characters; copy all of it again",
                   (int)letters.size, (int)(HEAD_LETTERS + *count));
}

static bool read_body(ls_bytes body, ls_buffer *bytes, ls_error *error)
{
    ls_buffer deflated = {0};
    char check[CHECK_LETTERS + 1];
    body.size -= CHECK_LETTERS;
    read_letters(body, &deflated);
    write_check(ls_buffer_bytes(&deflated), check);
    const bool whole = memcmp(check, body.data + body.size, CHECK_LETTERS) == 0;
    const bool read = whole && ls_inflate(ls_buffer_bytes(&deflated), LS_MAX_LINK_BYTES, bytes);
    ls_buffer_free(&deflated);
    if (!whole) {
        return fail_damaged(error);
    }
    return read ||
           ls_fail(error, "", 0, 0, "the link cannot be unpacked within its limit of %d MiB",
                   LS_MAX_LINK_BYTES >> 20);
}

bool ls_link_text_read(ls_bytes text, ls_buffer *bytes, ls_error *error)
{
    ls_buffer letters = {0};
    size_t count = 0;
    take_letters(text, &letters);
    if (!letters.data) {
        return fail_damaged(error);
    }
    const bool read = read_head(ls_buffer_bytes(&letters), &count, error) &&
                      read_body((ls_bytes){letters.data + HEAD_LETTERS, count}, bytes, error);
    ls_buffer_free(&letters);
    return read;
}
