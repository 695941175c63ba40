#include "base/unicode.h"

#include "base/text.h"

#include <string.h>

/* Each pair is a letter, and that letter with the accent. */
static const struct accent {
    int32_t mark;
    bool above;
    const char *pairs;
} accents[] = {
    {0x300, true,
     "AÀ EÈ IÌ OÒ UÙ aà eè iì oò uù ÜǛ üǜ NǸ nǹ ЕЀ ИЍ еѐ иѝ ĒḔ ēḕ ŌṐ ōṑ WẀ wẁ ÂẦ âầ "
     "ĂẰ ăằ ÊỀ êề ÔỒ ôồ ƠỜ ơờ ƯỪ ưừ YỲ yỳ"},
    {0x301, true,
     "AÁ EÉ IÍ OÓ UÚ YÝ aá eé ií oó uú yý CĆ cć LĹ lĺ NŃ nń RŔ rŕ SŚ sś ZŹ zź ÜǗ üǘ "
     "GǴ gǵ ÅǺ åǻ ÆǼ æǽ ØǾ øǿ ¨΅ ΑΆ ΕΈ ΗΉ ΙΊ ΟΌ ΥΎ ΩΏ ϊΐ αά εέ ηή ιί ϋΰ οό υύ ωώ ϒϓ "
     "ГЃ КЌ гѓ кќ ÇḈ çḉ ĒḖ ēḗ ÏḮ ïḯ KḰ kḱ MḾ mḿ ÕṌ õṍ ŌṒ ōṓ PṔ pṕ ŨṸ ũṹ WẂ wẃ ÂẤ âấ "
     "ĂẮ ăắ ÊẾ êế ÔỐ ôố ƠỚ ơớ ƯỨ ưứ"},
    {0x302, true,
     "AÂ EÊ IÎ OÔ UÛ aâ eê iî oô uû CĈ cĉ GĜ gĝ HĤ hĥ JĴ jĵ SŜ sŝ WŴ wŵ YŶ yŷ ZẐ zẑ "
     "ẠẬ ạậ ẸỆ ẹệ ỌỘ ọộ"},
    {0x303, true,
     "AÃ NÑ OÕ aã nñ oõ IĨ iĩ UŨ uũ VṼ vṽ ÂẪ âẫ ĂẴ ăẵ EẼ eẽ ÊỄ êễ ÔỖ ôỗ ƠỠ ơỡ ƯỮ ưữ "
     "YỸ yỹ"},
    {0x304, true,
     "AĀ aā EĒ eē IĪ iī OŌ oō UŪ uū ÜǕ üǖ ÄǞ äǟ ȦǠ ȧǡ ÆǢ æǣ ǪǬ ǫǭ ÖȪ öȫ ÕȬ õȭ ȮȰ ȯȱ "
     "YȲ yȳ ИӢ иӣ УӮ уӯ GḠ gḡ ḶḸ ḷḹ ṚṜ ṛṝ"},
    {0x306, true, "AĂ aă EĔ eĕ GĞ gğ IĬ iĭ OŎ oŏ UŬ uŭ УЎ ИЙ ий уў ЖӁ жӂ АӐ аӑ ЕӖ еӗ ȨḜ ȩḝ ẠẶ ạặ"},
    {0x307, true,
     "CĊ cċ EĖ eė GĠ gġ Iİ ZŻ zż AȦ aȧ OȮ oȯ BḂ bḃ DḊ dḋ FḞ fḟ HḢ hḣ MṀ mṁ NṄ nṅ PṖ "
     "pṗ RṘ rṙ SṠ sṡ ŚṤ śṥ ŠṦ šṧ ṢṨ ṣṩ TṪ tṫ WẆ wẇ XẊ xẋ YẎ yẏ ſẛ"},
    {0x308, true,
     "AÄ EË IÏ OÖ UÜ aä eë iï oö uü yÿ YŸ ΙΪ ΥΫ ιϊ υϋ ϒϔ ЕЁ ІЇ её ії АӒ аӓ ӘӚ әӛ ЖӜ "
     "жӝ ЗӞ зӟ ИӤ иӥ ОӦ оӧ ӨӪ өӫ ЭӬ эӭ УӰ уӱ ЧӴ чӵ ЫӸ ыӹ HḦ hḧ ÕṎ õṏ ŪṺ ūṻ WẄ wẅ XẌ "
     "xẍ tẗ"},
    {0x309, true, "AẢ aả ÂẨ âẩ ĂẲ ăẳ EẺ eẻ ÊỂ êể IỈ iỉ OỎ oỏ ÔỔ ôổ ƠỞ ơở UỦ uủ ƯỬ ưử YỶ yỷ"},
    {0x30a, true, "AÅ aå UŮ uů wẘ yẙ"},
    {0x30b, true, "OŐ oő UŰ uű УӲ уӳ"},
    {0x30c, true,
     "CČ cč DĎ dď EĚ eě LĽ lľ NŇ nň RŘ rř SŠ sš TŤ tť ZŽ zž AǍ aǎ IǏ iǐ OǑ oǒ UǓ uǔ "
     "ÜǙ üǚ GǦ gǧ KǨ kǩ ƷǮ ʒǯ jǰ HȞ hȟ"},
    {0x30f, true, "AȀ aȁ EȄ eȅ IȈ iȉ OȌ oȍ RȐ rȑ UȔ uȕ ѴѶ ѵѷ"},
    {0x311, true, "AȂ aȃ EȆ eȇ IȊ iȋ OȎ oȏ RȒ rȓ UȖ uȗ"},
    {0x31b, false, "OƠ oơ UƯ uư"},
    {0x323, false,
     "BḄ bḅ DḌ dḍ HḤ hḥ KḲ kḳ LḶ lḷ MṂ mṃ NṆ nṇ RṚ rṛ SṢ sṣ TṬ tṭ VṾ vṿ WẈ wẉ ZẒ zẓ "
     "AẠ aạ EẸ eẹ IỊ iị OỌ oọ ƠỢ ơợ UỤ uụ ƯỰ ưự YỴ yỵ"},
    {0x324, false, "UṲ uṳ"},
    {0x325, false, "AḀ aḁ"},
    {0x326, false, "SȘ sș TȚ tț"},
    {0x327, false, "CÇ cç GĢ gģ KĶ kķ LĻ lļ NŅ nņ RŖ rŗ SŞ sş TŢ tţ EȨ eȩ DḐ dḑ HḨ hḩ"},
    {0x328, false, "AĄ aą EĘ eę IĮ iį UŲ uų OǪ oǫ"},
    {0x32d, false, "DḒ dḓ EḘ eḙ LḼ lḽ NṊ nṋ TṰ tṱ UṶ uṷ"},
    {0x32e, false, "HḪ hḫ"},
    {0x330, false, "EḚ eḛ IḬ iḭ UṴ uṵ"},
    {0x331, false, "BḆ bḇ DḎ dḏ KḴ kḵ LḺ lḻ NṈ nṉ RṞ rṟ TṮ tṯ ZẔ zẕ hẖ"},
    {0x3099, false,
     "かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つづ てで "
     "とど はば ひび ふぶ へべ ほぼ うゔ ゝゞ カガ キギ クグ ケゲ コゴ サザ "
     "シジ スズ セゼ ソゾ タダ チヂ ツヅ テデ トド ハバ ヒビ フブ ヘベ ホボ "
     "ウヴ ワヷ ヰヸ ヱヹ ヲヺ ヽヾ"},
    {0x309a, false, "はぱ ひぴ ふぷ へぺ ほぽ ハパ ヒピ フプ ヘペ ホポ"},
};

/* `to_capital` is added to a small letter. Where it is -1, only every other one is small. */
static const struct run {
    int16_t first, last, to_capital;
} runs[] = {
    {0x61, 0x7a, -32},    {0xdf, 0xdf, 7615},   {0xe0, 0xf6, -32},    {0xf8, 0xfe, -32},
    {0xff, 0xff, 121},    {0x101, 0x12f, -1},   {0x131, 0x131, -232}, {0x133, 0x137, -1},
    {0x13a, 0x148, -1},   {0x14b, 0x177, -1},   {0x17a, 0x17e, -1},   {0x17f, 0x17f, -300},
    {0x180, 0x180, 195},  {0x183, 0x185, -1},   {0x188, 0x188, -1},   {0x18c, 0x18c, -1},
    {0x192, 0x192, -1},   {0x195, 0x195, 97},   {0x199, 0x199, -1},   {0x19a, 0x19a, 163},
    {0x19e, 0x19e, 130},  {0x1a1, 0x1a5, -1},   {0x1a8, 0x1a8, -1},   {0x1ad, 0x1ad, -1},
    {0x1b0, 0x1b0, -1},   {0x1b4, 0x1b6, -1},   {0x1b9, 0x1b9, -1},   {0x1bd, 0x1bd, -1},
    {0x1bf, 0x1bf, 56},   {0x1c5, 0x1c5, -1},   {0x1c6, 0x1c6, -2},   {0x1c8, 0x1c8, -1},
    {0x1c9, 0x1c9, -2},   {0x1cb, 0x1cb, -1},   {0x1cc, 0x1cc, -2},   {0x1ce, 0x1dc, -1},
    {0x1dd, 0x1dd, -79},  {0x1df, 0x1ef, -1},   {0x1f2, 0x1f2, -1},   {0x1f3, 0x1f3, -2},
    {0x1f5, 0x1f5, -1},   {0x1f9, 0x21f, -1},   {0x223, 0x233, -1},   {0x23c, 0x23c, -1},
    {0x242, 0x242, -1},   {0x247, 0x24f, -1},   {0x253, 0x253, -210}, {0x254, 0x254, -206},
    {0x257, 0x257, -205}, {0x259, 0x259, -202}, {0x25b, 0x25b, -203}, {0x263, 0x263, -207},
    {0x272, 0x272, -213}, {0x371, 0x373, -1},   {0x377, 0x377, -1},   {0x37b, 0x37d, 130},
    {0x386, 0x386, 11},   {0x388, 0x388, 13},   {0x389, 0x389, 14},   {0x38a, 0x38a, 15},
    {0x38c, 0x38c, 19},   {0x38e, 0x38e, 23},   {0x38f, 0x390, 26},   {0x3ac, 0x3ac, -27},
    {0x3ad, 0x3ad, -24},  {0x3ae, 0x3ae, -23},  {0x3af, 0x3af, -22},  {0x3b0, 0x3b0, -5},
    {0x3b1, 0x3c1, -32},  {0x3c2, 0x3c2, -31},  {0x3c3, 0x3cb, -32},  {0x3cc, 0x3cc, -45},
    {0x3cd, 0x3cd, -40},  {0x3ce, 0x3ce, -37},  {0x3d0, 0x3d0, -62},  {0x3d1, 0x3d1, -57},
    {0x3d5, 0x3d5, -47},  {0x3d6, 0x3d6, -54},  {0x3d7, 0x3d7, -8},   {0x3d9, 0x3ef, -1},
    {0x3f0, 0x3f0, -86},  {0x3f1, 0x3f1, -80},  {0x3f2, 0x3f2, 7},    {0x3f3, 0x3f3, -116},
    {0x3f5, 0x3f5, -96},  {0x3f8, 0x3f8, -1},   {0x3fb, 0x3fb, -1},   {0x430, 0x44f, -32},
    {0x450, 0x45f, -80},  {0x461, 0x481, -1},   {0x48b, 0x4bf, -1},   {0x4c2, 0x4ce, -1},
    {0x4cf, 0x4cf, -15},  {0x4d1, 0x52f, -1},   {0x1e01, 0x1e95, -1}, {0x1e9b, 0x1e9b, -59},
    {0x1ea1, 0x1eff, -1},
};

/* Korean syllables are numbered by their consonant, vowel and final consonant. */
enum { FIRST_SYLLABLE = 0xac00, CONSONANTS = 19, VOWELS = 21, FINALS = 28 };
enum { FIRST_CONSONANT = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11a7 };
enum { FIRST_MARK = 0x300 };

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

/* Given a pair's plain letter, it finds the accented one; or the other way round. Else 0. */
static int32_t partner(const struct accent *accent, int32_t letter, bool is_plain)
{
    for (ls_bytes rest = ls_bytes_of_text(accent->pairs); rest.size > 0;) {
        const int32_t plain = ls_take_character(&rest);
        const int32_t accented = ls_take_character(&rest);
        if (letter == (is_plain ? plain : accented)) {
            return is_plain ? accented : plain;
        }
        if (rest.size > 0) {
            ls_take_character(&rest);
        }
    }
    return 0;
}

/* A mark below goes on before one above, whichever was typed first. */
static int32_t with_accent(int32_t letter, const struct accent *accent)
{
    int32_t joined = partner(accent, letter, true);
    for (int index = 0; !joined && !accent->above && index < LS_COUNT(accents); index++) {
        const int32_t plain = accents[index].above ? partner(&accents[index], letter, false) : 0;
        joined = plain ? partner(&accents[index], partner(accent, plain, true), true) : 0;
    }
    return joined;
}

static bool is_among(int32_t character, int32_t first, int count)
{
    return character >= first && character < first + count;
}

/* 0 if they do not make one letter. */
static int32_t joined(int32_t letter, int32_t next)
{
    if (is_among(letter, FIRST_CONSONANT, CONSONANTS) && is_among(next, FIRST_VOWEL, VOWELS)) {
        return FIRST_SYLLABLE + ((letter - FIRST_CONSONANT) * VOWELS + next - FIRST_VOWEL) * FINALS;
    }
    if (is_among(letter, FIRST_SYLLABLE, CONSONANTS * VOWELS * FINALS) &&
        (letter - FIRST_SYLLABLE) % FINALS == 0 && is_among(next, NO_FINAL + 1, FINALS - 1)) {
        return letter + next - NO_FINAL;
    }
    for (int index = 0; next >= FIRST_MARK && index < LS_COUNT(accents); index++) {
        if (accents[index].mark == next) {
            return with_accent(letter, &accents[index]);
        }
    }
    return 0;
}

int32_t ls_take_letter(ls_bytes *rest)
{
    int32_t letter = ls_take_character(rest);
    while (rest->size > 0 && rest->data[0] > '~') {
        ls_bytes after = *rest;
        const int32_t both = joined(letter, ls_take_character(&after));
        if (!both) {
            break;
        }
        letter = both;
        *rest = after;
    }
    return letter;
}

void ls_compose_text(char *text)
{
    char *end = text;
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const char byte = (char)rest.data[0];
        const int32_t character = ls_take_letter(&rest);
        const ls_letter letter =
            character == LS_NOT_UTF8 ? (ls_letter){{byte}} : ls_letter_of(character);
        memcpy(end, letter.text, strlen(letter.text));
        end += strlen(letter.text);
    }
    *end = '\0';
}

bool ls_same_text(const char *one, const char *other)
{
    ls_bytes first = ls_bytes_of_text(one);
    ls_bytes second = ls_bytes_of_text(other);
    while (first.size > 0 && second.size > 0) {
        if (ls_take_letter(&first) != ls_take_letter(&second)) {
            return false;
        }
    }
    return first.size == second.size;
}

int32_t ls_capital_of(int32_t character)
{
    for (const struct run *run = runs; run < runs + LS_COUNT(runs) && character >= run->first;
         run++) {
        if (character <= run->last) {
            const bool capital = run->to_capital == -1 && (character - run->first) % 2 != 0;
            return capital ? character : character + run->to_capital;
        }
    }
    return character;
}
