/* Short ways to read cJSON's objects, which also serve as the database's rows. */
#ifndef SERVER_JSON_H
#define SERVER_JSON_H

#include <cJSON.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

static inline cJSON *json_at(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* A missing object or member gives 0, "" or false. */
static inline int64_t json_whole(const cJSON *object, const char *key)
{
    const cJSON *item = json_at(object, key);
    return item ? (int64_t)item->valuedouble : 0;
}

static inline const char *json_text(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(json_at(object, key));
    return text ? text : "";
}

static inline bool json_flag(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_at(object, key));
}

/* It is kept as digits too, since cJSON would print it as a float and read that back to check. */
static inline void json_put_whole(cJSON *object, const char *key, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    cJSON *item = cJSON_AddRawToObject(object, key, digits);
    if (item) {
        item->valuedouble = (double)value;
    }
}

/* Adds an item that stays its owner's. Fill the item first. */
static inline void json_lend(cJSON *object, const char *key, cJSON *item)
{
    cJSON_AddItemReferenceToObject(object, key, item);
}

#define JSON_EACH(item, array)                                                                     \
    for (cJSON * (item) = (array) ? (array)->child : NULL; (item); (item) = (item)->next)

#endif
