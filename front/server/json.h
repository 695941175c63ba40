/* Short ways to read cJSON's objects, which also serve as the database's rows. */
#ifndef SERVER_JSON_H
#define SERVER_JSON_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

static inline cJSON *json_at(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* A missing object or member gives 0, "" or false. */
static inline int64_t json_whole(const cJSON *object, const char *key)
{
    const cJSON *item = json_at(object, key);
    return item && cJSON_IsNumber(item) ? (int64_t)item->valuedouble : 0;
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

static inline void json_put_whole(cJSON *object, const char *key, int64_t value)
{
    cJSON_AddNumberToObject(object, key, (double)value);
}

/* Adds an item that stays its owner's. Fill the item first. */
static inline void json_lend(cJSON *object, const char *key, cJSON *item)
{
    cJSON_AddItemReferenceToObject(object, key, item);
}

#define JSON_EACH(item, array)                                                                     \
    for (cJSON * (item) = (array) ? (array)->child : NULL; (item); (item) = (item)->next)

#endif
