/* Reads the parts of a request that libwebsockets leaves as text. Anyone may have written them. */
#ifndef SERVER_HTTP_READING_H
#define SERVER_HTTP_READING_H

#include "server/http/request.h"

/* Digits alone, up to 15 of them. */
bool read_count(const char *text, int64_t *count);

/* True if the path fits the route's pattern. Copies what its star stood for. */
bool read_path(const char *path, const char *pattern, char subject[HEADER_SIZE]);

/* How much a header such as "en-GB, fr;q=0.5" wants that name, from 0 to 1. "fr" also fits "fr-CA".
 * Of two that it wants alike, the one listed first gets a little more. */
double read_quality(const char *header, const char *name);

/* From "bytes=FIRST-" or "bytes=FIRST-LAST". False for any other, or one outside the file. */
bool read_range(const char *header, size_t file_size, size_t *first, size_t *count);

/* What follows "Bearer "; or NULL. */
const char *read_bearer(const char *header);

/* The subject as a row's id; or 0, which no row has. */
int64_t subject_id(const http_request *request);

/* NULL if the query lacks it. */
const char *query_text(const http_request *request, const char *key);

/* Each of the rest refuses the request if it is false or NULL. A value that the query lacks is left
 * as it was. */
bool query_count(http_request *request, const char *key, int64_t least, int64_t most,
                 int64_t *value);
bool query_choice(http_request *request, const char *key, const char *const *choices, int *choice);

typedef struct page_range {
    int64_t offset, limit;
} page_range;

bool query_page(http_request *request, page_range *page);

/* The body, which must be a JSON object or empty. It is the caller's to delete. */
cJSON *body_json(http_request *request);

#endif
