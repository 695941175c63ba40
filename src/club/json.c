#include "club/json.h"

#include "base/compare.h"
#include "base/text.h"
#include "text/letters.h"

#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#include <jsmn.h>
#pragma GCC diagnostic pop

enum { MOST_DIGITS = 15, MOST_COUNT = 1000000000 };
enum { FIRST_HALF = 0xd800, SECOND_HALF = 0xdc00, PAST_HALVES = 0xe000, FIRST_PAIRED = 0x10000 };

struct ls_json_document {
    ls_bytes text;
    int count;
    jsmntok_t tokens[LS_MAX_JSON_TOKENS];
};

ls_json_document *ls_json_parse(ls_bytes text)
{
    const bool fits = text.size > 0 && text.size <= LS_MAX_JSON_BYTES;
    ls_json_document *document = fits ? malloc(sizeof *document) : NULL;
    if (!document) {
        return NULL;
    }
    jsmn_parser parser;
    jsmn_init(&parser);
    document->text = text;
    document->count = jsmn_parse(&parser, (const char *)text.data, text.size, document->tokens,
                                 LS_MAX_JSON_TOKENS);
    if (document->count <= 0 || document->tokens[0].type != JSMN_OBJECT) {
        free(document);
        return NULL;
    }
    return document;
}

void ls_json_destroy(ls_json_document *document)
{
    free(document);
}

static bool is_a(ls_json value, jsmntype_t type)
{
    return value.document && value.document->tokens[value.token].type == type;
}

/* Empty unless it is of that type. */
static ls_bytes text_of(ls_json value, jsmntype_t type)
{
    if (!is_a(value, type)) {
        return ls_bytes_of_text("");
    }
    const jsmntok_t *token = &value.document->tokens[value.token];
    return (ls_bytes){value.document->text.data + token->start,
                      (size_t)(token->end - token->start)};
}

static bool spells(ls_bytes text, const char *word)
{
    return ls_same_bytes(text, ls_bytes_of_text(word));
}

/* An object's children are its keys, and a key's one child is its value. */
static ls_json next_child(ls_json parent, int after)
{
    const ls_json_document *document = parent.document;
    for (int token = after + 1;
         token < document->count && document->tokens[token].parent >= parent.token; token++) {
        if (document->tokens[token].parent == parent.token) {
            return (ls_json){document, token};
        }
    }
    return (ls_json){0};
}

ls_json ls_json_field(ls_json object, const char *key)
{
    for (ls_json name = object; is_a(object, JSMN_OBJECT);) {
        name = next_child(object, name.token);
        if (!name.document) {
            break;
        }
        if (spells(text_of(name, JSMN_STRING), key)) {
            return next_child(name, name.token);
        }
    }
    return (ls_json){0};
}

ls_json ls_json_next(ls_json array, ls_json item)
{
    return is_a(array, JSMN_ARRAY) ? next_child(array, item.document ? item.token : array.token)
                                   : (ls_json){0};
}

int64_t ls_json_whole(ls_json object, const char *key)
{
    const ls_bytes digits = text_of(ls_json_field(object, key), JSMN_PRIMITIVE);
    int64_t value = 0;
    for (size_t at = 0; at < digits.size; at++) {
        if (digits.data[at] < '0' || digits.data[at] > '9' || at == MOST_DIGITS) {
            return 0;
        }
        value = value * 10 + (digits.data[at] - '0');
    }
    return value;
}

int ls_json_count(ls_json object, const char *key)
{
    const int64_t value = ls_json_whole(object, key);
    return value < MOST_COUNT ? (int)value : MOST_COUNT;
}

bool ls_json_flag(ls_json object, const char *key)
{
    return spells(text_of(ls_json_field(object, key), JSMN_PRIMITIVE), "true");
}

/* A character, or half of one. jsmn has checked that each escape is whole. */
static int32_t take_unit(ls_bytes *rest)
{
    const int32_t first = ls_take_character(rest);
    if (first != '\\' || rest->size == 0) {
        return first;
    }
    const int32_t escaped = ls_take_character(rest);
    if (escaped != 'u') {
        return escaped == '"' || escaped == '\\' || escaped == '/' ? escaped
                                                                   : (escaped == 'n' ? '\n' : ' ');
    }
    int32_t unit = 0;
    for (int digit = 0; digit < 4 && rest->size > 0; digit++) {
        unit = unit * 16 + (ls_hex_digit(ls_take_character(rest)) & 0xf);
    }
    return unit;
}

static int32_t take_character(ls_bytes *rest)
{
    const int32_t first = take_unit(rest);
    if (first < FIRST_HALF || first >= PAST_HALVES) {
        return first;
    }
    const int32_t second = first < SECOND_HALF && rest->size > 0 ? take_unit(rest) : 0;
    return second >= SECOND_HALF && second < PAST_HALVES
               ? FIRST_PAIRED + ((first - FIRST_HALF) << 10) + (second - SECOND_HALF)
               : LS_NOT_UTF8;
}

static void copy_text(ls_json value, bool keeps_lines, char *text, size_t size)
{
    enum { FIRST_CONTROL = 0x7f, PAST_CONTROLS = 0xa0 };
    size_t length = 0;
    for (ls_bytes rest = text_of(value, JSMN_STRING); rest.size > 0;) {
        const int32_t character = take_character(&rest);
        const bool prints =
            character >= ' ' && (character < FIRST_CONTROL || character >= PAST_CONTROLS);
        if (!prints && !(keeps_lines && character == '\n')) {
            continue;
        }
        const ls_letter letter = ls_letter_of(character);
        const size_t bytes = strlen(letter.text);
        if (length + bytes >= size) {
            break;
        }
        memcpy(text + length, letter.text, bytes);
        length += bytes;
    }
    text[length] = '\0';
}

void ls_json_text(ls_json object, const char *key, char *text, size_t size)
{
    copy_text(ls_json_field(object, key), false, text, size);
}

void ls_json_lines(ls_json object, const char *key, char *text, size_t size)
{
    copy_text(ls_json_field(object, key), true, text, size);
}

void ls_json_add_field(ls_buffer *json, const char *key, const char *value)
{
    ls_buffer_print(json, "\"%s\":\"", key);
    for (const uint8_t *at = (const uint8_t *)value; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\') {
            ls_buffer_print(json, "\\u%04x", *at);
        } else {
            ls_buffer_add(json, at, 1);
        }
    }
    ls_buffer_add(json, "\"", 1);
}
