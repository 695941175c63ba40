/* tests/fixtures/club-1.json holds a request to each JSON route of /api/v1, and the answer that the
 * club of club-1.sqlite gave. Games in use read those answers, so they may only gain fields. */
#include "server/client.h"

#include <string.h>

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/"

static bool may_differ(const char *key)
{
    static const char *const keys[] = {"time", "expires", "token", "code", "version", "error"};
    for (int index = 0; key != NULL && index < LS_COUNT(keys); index++) {
        if (strcmp(key, keys[index]) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_holds(const cJSON *now, const cJSON *then, const char *path)
{
    const bool has_parts = cJSON_IsObject(then) || cJSON_IsArray(then);
    const bool alike =
        now != NULL && now->type == then->type &&
        (!cJSON_IsArray(then) || cJSON_GetArraySize(now) == cJSON_GetArraySize(then)) &&
        (has_parts || may_differ(then->string) || cJSON_Compare(now, then, true));
    if (!alike) {
        fail_msg("%s: \"%s\" has changed", path, then->string != NULL ? then->string : "a row");
    }
    int index = 0;
    for (const cJSON *part = then->child; part != NULL; part = part->next) {
        assert_holds(cJSON_IsArray(then) ? cJSON_GetArrayItem(now, index++)
                                         : json_at(now, part->string),
                     part, path);
    }
}

static ls_buffer body_of(const cJSON *exchange)
{
    if (json_at(exchange, "file") != NULL) {
        return read_whole_file(text_of(FIXTURES "%s", json_text(exchange, "file")));
    }
    ls_buffer body = {0};
    char *text = cJSON_PrintUnformatted(json_at(exchange, "send"));
    ls_buffer_print(&body, "%s", text != NULL ? text : "");
    cJSON_free(text);
    return body;
}

static void every_request_of_version_1_is_answered_as_it_was(void **state)
{
    (void)state;
    owner("restore", FIXTURES "club-1.sqlite");
    test_player ann = {1};
    ls_buffer token = read_whole_file(FIXTURES "club-1.sqlite.token");
    ls_copy_text(ann.token, sizeof ann.token, text_of("%.64s", (const char *)token.data));
    ls_buffer_free(&token);

    ls_buffer file = read_whole_file(FIXTURES "club-1.json");
    cJSON *exchanges = cJSON_Parse((const char *)file.data);
    assert_non_null(exchanges);
    for (const cJSON *exchange = exchanges->child; exchange != NULL; exchange = exchange->next) {
        const char *path = json_text(exchange, "path");
        ls_buffer body = body_of(exchange);
        const http_answer answer =
            ask(json_text(exchange, "method"), path, json_flag(exchange, "signed") ? &ann : NULL,
                .body = ls_buffer_bytes(&body));
        assert_int_equal(answer.status, json_whole(exchange, "status"));
        assert_holds(answer.json, json_at(exchange, "answer"), path);
        ls_buffer_free(&body);
    }
    cJSON_Delete(exchanges);
    ls_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(every_request_of_version_1_is_answered_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
