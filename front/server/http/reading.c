#include "server/http/reading.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define BLANKS " \t"
#define ORDER_WEIGHT 1e-6

enum { MOST_DIGITS = 15, MOST_OFFSET = 1000000000 };

/* Gives what follows the digits, or NULL. */
static const char *take_count(const char *text, int64_t *count)
{
    const size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > MOST_DIGITS) {
        return NULL;
    }
    *count = strtoll(text, NULL, 10);
    return text + digits;
}

bool read_count(const char *text, int64_t *count)
{
    const char *rest = take_count(text, count);
    return rest && *rest == '\0';
}

bool read_path(const char *path, const char *pattern, char subject[HEADER_SIZE])
{
    const size_t fixed = strcspn(pattern, "*");
    if (pattern[fixed] == '\0' || strncmp(path, pattern, fixed) != 0) {
        return strcmp(path, pattern) == 0 && pattern[fixed] == '\0';
    }
    const bool takes_all = pattern[fixed + 1] == '*';
    const size_t length = strcspn(path + fixed, takes_all ? "" : "/");
    if (length == 0 || (!takes_all && strcmp(path + fixed + length, pattern + fixed + 1) != 0)) {
        return false;
    }
    snprintf(subject, HEADER_SIZE, "%.*s", (int)length, path + fixed);
    return true;
}

double read_quality(const char *header, const char *name)
{
    const size_t name_length = strlen(name);
    double best = 0;
    for (int place = 0; *header; place++) {
        const char *item = header + strspn(header, BLANKS);
        const char *end = item + strcspn(item, ",");
        const char *weight = strstr(item, "q=");
        const double quality = weight && weight < end ? strtod(weight + strlen("q="), NULL) : 1;
        const bool fits = strncasecmp(item, name, name_length) == 0 &&
                          strchr("-;," BLANKS, item[name_length]) != NULL;
        if (fits && quality <= 1 && quality - place * ORDER_WEIGHT > best) {
            best = quality - place * ORDER_WEIGHT;
        }
        header = *end ? end + 1 : end;
    }
    return best;
}

bool read_range(const char *header, size_t file_size, size_t *first, size_t *count)
{
    const int64_t size = (int64_t)file_size;
    int64_t from = 0;
    int64_t last = size - 1;
    const char *rest =
        ls_starts_with(header, "bytes=") ? take_count(header + strlen("bytes="), &from) : NULL;
    if (!rest || rest[0] != '-' || (rest[1] != '\0' && !read_count(rest + 1, &last)) ||
        from >= size || last < from) {
        return false;
    }
    *first = (size_t)from;
    *count = (size_t)((last < size ? last + 1 : size) - from);
    return true;
}

const char *read_bearer(const char *header)
{
    const size_t length = strlen("Bearer ");
    return strncasecmp(header, "Bearer ", length) == 0
               ? header + length + strspn(header + length, BLANKS)
               : NULL;
}

int64_t subject_id(const http_request *request)
{
    int64_t id = 0;
    return read_count(request->subject, &id) ? id : 0;
}

const char *query_text(const http_request *request, const char *key)
{
    const size_t length = strlen(key);
    for (size_t at = 0; at < request->query.size;) {
        const char *pair = (const char *)request->query.data + at;
        if (strncmp(pair, key, length) == 0 && pair[length] == '=') {
            return pair + length + 1;
        }
        at += strlen(pair) + 1;
    }
    return NULL;
}

bool query_count(http_request *request, const char *key, int64_t least, int64_t most,
                 int64_t *value)
{
    const char *text = query_text(request, key);
    return !text || (read_count(text, value) && *value >= least && *value <= most) ||
           refuse(request, HTTP_BAD_REQUEST,
                  "%s must be a whole number from %" PRId64 " to %" PRId64, key, least, most);
}

bool query_choice(http_request *request, const char *key, const char *const *choices, int *choice)
{
    ls_speller speller = {.typed = query_text(request, key)};
    if (!speller.typed) {
        return true;
    }
    for (*choice = 0; choices[*choice]; ++*choice) {
        if (strcmp(speller.typed, choices[*choice]) == 0) {
            return true;
        }
        ls_speller_offer(&speller, choices[*choice]);
    }
    return refuse(request, HTTP_BAD_REQUEST, "there is no such %s; %s", key,
                  ls_speller_hint(&speller));
}

bool query_page(http_request *request, page_range *page)
{
    *page = (page_range){0, USUAL_PAGE_ROWS};
    return query_count(request, "offset", 0, MOST_OFFSET, &page->offset) &&
           query_count(request, "limit", 1, MOST_PAGE_ROWS, &page->limit);
}

/* cJSON would end a string there, and so hide the rest of it. */
static bool has_zero(const char *text, size_t size)
{
    for (const char *slash = strchr(text, '\\'); slash && slash[1];
         slash = strchr(slash + 2, '\\')) {
        if (ls_starts_with(slash, "\\u0000")) {
            return true;
        }
    }
    return strlen(text) != size;
}

cJSON *body_json(http_request *request)
{
    if (request->body.size == 0) {
        return cJSON_CreateObject();
    }
    const char *text = (const char *)request->body.data;
    cJSON *json = has_zero(text, request->body.size) ? NULL : cJSON_ParseWithOpts(text, NULL, true);
    if (!cJSON_IsObject(json)) {
        cJSON_Delete(json);
        refuse(
            request, HTTP_BAD_REQUEST,
            "the body must be a JSON object with no zero in its text, as in {\"name\": \"Tern\"}");
        return NULL;
    }
    return json;
}
