#include "text/letters.h"

#include "base/bytes.h"

/* `to_capital` is added to a small letter. Where it is -1, capitals and small letters alternate,
 * and the run starts on a capital. */
static const struct run {
    int32_t first, last, to_capital;
} runs[] = {
    {'-', '-', 0},       {'0', '9', 0},       {'A', 'Z', 0},        {'a', 'z', -32},
    {0xc0, 0xd6, 0},     {0xd8, 0xdf, 0},     {0xe0, 0xf6, -32},    {0xf8, 0xfe, -32},
    {0x100, 0x12f, -1},  {0x130, 0x130, 0},   {0x131, 0x131, -232}, {0x132, 0x137, -1},
    {0x139, 0x148, -1},  {0x14a, 0x177, -1},  {0x179, 0x17e, -1},   {0x391, 0x3a9, 0},
    {0x3b1, 0x3c1, -32}, {0x3c2, 0x3c2, -31}, {0x3c3, 0x3c9, -32},  {0x400, 0x42f, 0},
    {0x430, 0x44f, -32}, {0x450, 0x45f, -80},
};

static const struct run *run_of(int32_t character)
{
    for (const struct run *run = runs; run < runs + LS_COUNT(runs); run++) {
        if (character >= run->first && character <= run->last) {
            return run;
        }
    }
    return NULL;
}

bool ls_is_name_character(int32_t character)
{
    return run_of(character) != NULL;
}

int32_t ls_capital_of(int32_t character)
{
    const struct run *run = run_of(character);
    if (!run) {
        return character;
    }
    return character + (run->to_capital == -1 ? -((character - run->first) % 2) : run->to_capital);
}

ls_letter ls_letter_of(int32_t character)
{
    static const int32_t firsts[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    ls_letter letter = {{(char)(firsts[more] | character >> 6 * more)}};
    for (int index = 1; index <= more; index++) {
        letter.text[index] = (char)(0x80 | (character >> 6 * (more - index) & 0x3f));
    }
    return letter;
}

bool ls_is_printable(int32_t character)
{
    const bool controls = character < ' ' || (character > '~' && character < 0xa0);
    const bool steers = (character >= 0x2028 && character <= 0x202e) ||
                        (character >= 0x2066 && character <= 0x2069) || character == 0xfeff;
    return !controls && !steers;
}

int ls_count_characters(const char *text)
{
    int count = 0;
    for (; *text; text++) {
        count += !ls_is_trailing_byte(*text);
    }
    return count;
}
