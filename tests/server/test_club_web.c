/* The site, the pages and HTTP itself. */
#include "host/files.h"
#include "server/api/routes.h"
#include "server/drives.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

#define PAGE "<!doctype html><head><title>Game</title></head><body></body>"
#define ASSET "/assets/code-0123.bin"

enum { ASSET_BYTES = 300000 };

static uint8_t asset[ASSET_BYTES];

static int set_up_with_site(void **state)
{
    (void)state;
    static char folder[LS_PATH_SIZE];
    static const char *const options[] = {"--site", folder, "--url", "https://club.test", NULL};
    for (uint32_t index = 0; index < ASSET_BYTES; index++) {
        asset[index] = (uint8_t)(index * index >> 5);
    }
    ls_error error;
    assert_true(file_write_with_folders(scratch_path("site" ASSET), (ls_bytes){asset, sizeof asset},
                                        &error));
    scratch_write_text("site/index.html", PAGE);
    scratch_write_text("site/.hidden", "secret");
    scratch_write_text("outside.txt", "secret");
    ls_copy_text(folder, sizeof folder, scratch_path("site"));
    club_start(options);
    return 0;
}

static const char *gunzipped(ls_bytes packed)
{
    static char text[1 << 16];
    z_stream stream = {(Bytef *)packed.data, (uInt)packed.size, .next_out = (Bytef *)text,
                       .avail_out = sizeof text - 1};
    assert_int_equal(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
    assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
    text[stream.total_out] = '\0';
    inflateEnd(&stream);
    return text;
}

static void the_game_is_served_joined_packed_isolated_and_cached(void **state)
{
    (void)state;
    const http_answer page = ask(.path = "/");
    assert_contains(page.text, "<meta name=\"longshore-club\" content=\"./\" /></head>");
    assert_contains(page.head, "Cache-Control: no-cache");
    assert_contains(page.head, "Cross-Origin-Opener-Policy: same-origin");
    assert_contains(page.head, "Cross-Origin-Embedder-Policy: require-corp");
    const http_answer packed =
        ask(.path = "/index.html", .headers = "Accept-Encoding: br, gzip\r\n");
    assert_string_equal(gunzipped(packed.body), page.text);
    assert_string_equal(ask(.path = "/", .headers = "Accept-Encoding: gzip;q=0\r\n").text,
                        page.text);

    const char *known = text_of("If-None-Match: %.36s\r\n", strstr(page.head, "W/\""));
    assert_int_equal(ask(.path = "/", .headers = known).status, 304);
    scratch_write_text("site/index.html", PAGE "\n");
    assert_int_equal(ask(.path = "/", .headers = known).status, 200);

    const http_answer whole = ask(.path = ASSET);
    assert_contains(whole.head, "immutable");
    assert_int_equal(whole.body.size, ASSET_BYTES);
    assert_memory_equal(whole.body.data, asset, ASSET_BYTES);
    const http_answer rest = ask(.path = ASSET, .headers = "Range: bytes=1000-\r\n");
    assert_int_equal(rest.status, 206);
    assert_contains(rest.head, "Content-Range: bytes 1000-299999/300000");
    assert_memory_equal(rest.body.data, asset + 1000, ASSET_BYTES - 1000);

    static const char *const closed[] = {
        "/.hidden", "/../outside.txt", "/%2e%2e/outside.txt", "/assets/..%2f..%2foutside.txt",
        "/assets",  "/api/v1/x"};
    for (int index = 0; index < LS_COUNT(closed); index++) {
        assert_refused(ask(.path = closed[index]), 404, "there is no");
    }
}

static void names_and_titles_stay_text_in_every_page(void **state)
{
    (void)state;
    const test_player ann = join("<q>\"'&amp;");
    const char *course = "course \"<q>Title\"\nabout \"<q>About\"\nstage one title=\"<q>\"\n"
                         "  theme palm-strand\n  straight 120\n";
    scratch_write_text("mine.course", course);
    owner("set", "name", "<q>Club");
    owner("contest", scratch_write_text("a.contest", "format 1\ncontest \"<q>Cup\"\ncourse mine\n"),
          "--season", "<q>");
    publish(&ann, course);
    const cJSON *boards = json_at(get_json(NULL, "/api/v1/boards"), "boards");
    const char *board = text_of("/boards/%s", column_of(boards, "id"));
    const char *const paths[] = {
        board,         "/players/1",       "/tracks/1",
        "/contests/1", "/seasons/%3Cq%3E", "/club",
        "/boards",     "/contests",        "/tracks?search=%22%3E%3Cq%3E&offset=1&%3Cq%3E=%3Cq%3E"};
    for (int index = 0; index < LS_COUNT(paths); index++) {
        const http_answer page = ask(.path = paths[index]);
        assert_int_equal(page.status, 200);
        assert_contains(page.head, "Content-Security-Policy: default-src 'none'");
        assert_contains(page.text, "&#60;q&#62;");
        assert_null(strstr(page.text, "<q>"));
    }
    const char *text = ask(.path = board).text;
    assert_contains(text, "<bdi>&#60;q&#62;&#34;&#39;&#38;amp;</bdi>");
    assert_contains(text, "\"og:image\" content=\"https://club.test/api/v1/pictures/");
    assert_contains(text, "href=\"/#ghost=1\"");
    assert_contains(ask(.path = board, .headers = "Accept-Language: nl, de;q=0.8\r\n").text,
                    "<html lang=\"de\">");
    const http_answer missing = ask(.path = "/players/9", .headers = "Accept: text/html\r\n");
    assert_int_equal(missing.status, 404);
    assert_contains(missing.text, "Road closed");
}

static http_answer ask_raw(const char *text)
{
    const int line = client_connect(0, 0);
    client_send(line, ls_bytes_of_text(text));
    const http_answer answer = client_read(line);
    close(line);
    return answer;
}

static void it_speaks_http_as_clients_do(void **state)
{
    (void)state;
    assert_contains(ask(.path = "/").text, "An open club");
    const int line = client_connect(0, 0);
    client_send(line, ls_bytes_of_text(
                          "POST /api/v1/players HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
                          "Content-Length: 12\r\n\r\n"));
    assert_int_equal(client_read(line).status, 100);
    client_send(line, ls_bytes_of_text("{\"name\":\"A\"}"));
    assert_int_equal(client_read(line).status, 201);
    client_send(line, ls_bytes_of_text("GET /api/v1/health HTTP/1.1\r\nHost: x\r\n\r\n"
                                       "GET /api/v1/players/1 HTTP/1.1\r\nHost: x\r\n\r\n"));
    assert_string_equal(json_text(client_read(line).json, "status"), "ready");
    assert_string_equal(json_text(client_read(line).json, "name"), "A");
    close(line);

    assert_refused(ask_raw("POST /api/v1/runs HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n"),
                   413, "too large");
    assert_refused(ask_raw("POST /api/v1/runs HTTP/1.1\r\nContent-Length: -5\r\n\r\n"), 400,
                   "Content-Length");
    assert_refused(
        ask_raw("POST /api/v1/runs HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"), 400,
        "Content-Length");
    assert_refused(ask_raw("PUT /api/v1/tracks/1/like HTTP/1.1\r\n\r\n"), 401, "token");
    assert_refused(ask("PATCH", "/api/v1/me"), 404, "no PATCH");
    assert_refused(ask(.path = text_of("/%01000d", 0)), 400, "a path is");
    const http_answer head = ask_raw("HEAD /club HTTP/1.0\r\n\r\n");
    assert_contains(head.head, "200 OK");
    assert_int_equal(head.body.size, 0);
    const http_answer offered =
        ask("POST", "/api/v1/players", NULL,
            "Connection: Upgrade\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMA\r\n",
            ls_bytes_of_text("{\"name\": \"B\"}"));
    assert_int_equal(offered.status, 201);
    assert_contains(ask("OPTIONS", "/api/v1/runs").head,
                    "Access-Control-Allow-Headers: Authorization");
    assert_contains(ask(.path = "/api/v1/club").head, "Access-Control-Allow-Origin: *");

    /* None of these need be answered, but the club must go on. */
    ask_raw("GET /api/v1/club HTTP/1.1\r\n\r\nPOST /api/v1/players HTTP/1.1\r\nContent-Length: "
            "2\r\n\r\n{}more");
    ask_raw(
        "POST /api/v1/players HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}GET /club HTTP/1.1\r\n\r\n");
    ask_raw("GET /api/v1/club HTTP/1.1\r\nContent-Length: 3\r\n\r\nabcdef");
    ask_raw("GET /club HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n");
    ask_raw("CONNECT x HTTP/1.1\r\n\r\nabc");
    ask_raw("\x16\3\1 rubbish\r\n\r\n");
    ask("DELETE", "/api/v1/me", .server = 1);
    assert_contains(
        ask(.path = "/metrics", .server = 1).text,
        "longshore_requests_total{method=\"DELETE\",route=\"/api/v1/me\",status=\"401\"} 1\n");
}

/* The file's paths, each followed by its methods, a line each, with a star for a parameter. */
static void list_described(ls_buffer *list)
{
    const char *text = ask(.path = "/api/v1/openapi.yaml").text;
    char path[HEADER_SIZE] = "";
    for (const char *line = text;
         (line = strchr(line, '\n')) && !ls_starts_with(++line, "components");) {
        const int length = (int)strcspn(line, ":");
        if (ls_starts_with(line, "  /")) {
            const int fixed = (int)strcspn(line, "{:");
            const char *rest = line + (fixed < length ? strcspn(line, "}") + 1 : (size_t)length);
            ls_copy_text(path, sizeof path,
                         text_of("%.*s%s%.*s", fixed - 2, line + 2, fixed < length ? "*" : "",
                                 (int)(line + length - rest), rest));
        } else if (path[0] && strspn(line, " ") == 4 && !ls_starts_with(line, "    parameters")) {
            ls_buffer_print(list, "%.*s /api/v1%s\n", length - 4, line + 4, path);
        }
    }
}

static void the_description_has_every_route_and_no_other(void **state)
{
    (void)state;
    ls_buffer described = {0};
    list_described(&described);
    size_t size = 0;
    const http_route *route = NULL;
    for (int index = 0; (route = routes_at(index)); index++) {
        char line[HEADER_SIZE];
        ls_copy_text(line, sizeof line, text_of("%s %s\n", route->method, route->pattern));
        ls_lower_case(line);
        if (strstr(line, " /api/") && !ls_starts_with(line, "options")) {
            assert_contains((const char *)described.data, line);
            size += strlen(line);
        }
    }
    assert_int_equal(described.size, size);
    ls_buffer_free(&described);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_game_is_served_joined_packed_isolated_and_cached,
                                        set_up_with_site, club_tear_down),
        cmocka_unit_test_setup_teardown(names_and_titles_stay_text_in_every_page, set_up_with_site,
                                        club_tear_down),
        CLUB_TEST(it_speaks_http_as_clients_do),
        CLUB_TEST(the_description_has_every_route_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
