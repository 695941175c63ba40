#include "text/letters.h"

#include <string.h>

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

/* Chinese and Japanese have no spaces. Korean has, and breaks only there. */
static bool is_unspaced(int32_t character)
{
    return (character >= 0x3000 && character <= 0x30ff) ||
           (character >= 0x3400 && character <= 0x9fff) ||
           (character >= 0xff00 && character <= 0xffef);
}

bool ls_may_break(int32_t before, int32_t after)
{
    static const char never_first[] = " .,:;!?)]%…”、。，．：；！？）」』】》・ー〜々"
                                      "ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    static const char never_last[] = "([“（「『【《";
    if (before == ' ') {
        return after != ' ';
    }
    if (before <= 0 || after <= 0 || strstr(never_first, ls_letter_of(after).text) ||
        strstr(never_last, ls_letter_of(before).text)) {
        return false;
    }
    const bool parts_words = before == '/' || (before == '-' && after > '9');
    return parts_words || is_unspaced(before) || is_unspaced(after);
}
