#include "server/client.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#define BLANK_LINE "\r\n\r\n"
#define LENGTH "Content-Length: "

enum { KEPT = 64, TEXT_BYTES = 2048, PATIENCE_SECONDS = 200 };

const char *text_of(const char *format, ...)
{
    static char texts[KEPT][TEXT_BYTES];
    static int next;
    char *text = texts[next++ % KEPT];
    va_list values;
    va_start(values, format);
    vsnprintf(text, TEXT_BYTES, format, values);
    va_end(values);
    return text;
}

int client_connect(int from, int server)
{
    static int turn;
    const int index = (server > 0 ? server - 1 : turn++) % club.server_count;
    const int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {
        AF_INET, 0, {htonl(INADDR_LOOPBACK + (uint32_t)(from > 0 ? from - 1 : 0))}};
    assert_int_equal(bind(line, (struct sockaddr *)&address, sizeof address), 0);
    address =
        (struct sockaddr_in){AF_INET, htons((uint16_t)club.ports[index]), {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(line, (struct sockaddr *)&address, sizeof address), 0);
    const struct timeval patience = {PATIENCE_SECONDS};
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return line;
}

void client_send(int socket, ls_bytes bytes)
{
    for (ssize_t count = 1; bytes.size > 0 && count > 0;) {
        count = send(socket, bytes.data, bytes.size, MSG_NOSIGNAL);
        bytes = count > 0 ? (ls_bytes){bytes.data + count, bytes.size - (size_t)count} : bytes;
    }
}

int client_start(const http_ask *ask)
{
    ls_buffer request = {0};
    ls_buffer_print(&request, "%s %s HTTP/1.1\r\nHost: club.test\r\n%s",
                    ask->method ? ask->method : "GET", ask->path, ask->headers ? ask->headers : "");
    if (ask->player) {
        ls_buffer_print(&request, "Authorization: Bearer %s\r\n", ask->player->token);
    }
    if (ask->method) {
        ls_buffer_print(&request, LENGTH "%zu\r\n", ask->body.size);
    }
    ls_buffer_print(&request, "\r\n");
    ls_buffer_add(&request, ask->body.data, ask->body.size);
    const int line = client_connect(ask->from, ask->server);
    client_send(line, ls_buffer_bytes(&request));
    ls_buffer_free(&request);
    return line;
}

static const char *text_in(const ls_buffer *buffer)
{
    return buffer->data ? (const char *)buffer->data : "";
}

/* It takes nothing of the answer that follows. */
static void read_head(int socket, ls_buffer *head)
{
    char part[BUFSIZ];
    while (!strstr(text_in(head), BLANK_LINE)) {
        const ssize_t count = recv(socket, part, sizeof part, MSG_PEEK);
        if (count < 0 && errno == EAGAIN) {
            fail_msg("the server neither answers nor hangs up");
        }
        if (count <= 0) {
            return;
        }
        const char *end = memmem(part, (size_t)count, BLANK_LINE, strlen(BLANK_LINE));
        const size_t wanted = end ? (size_t)(end - part) + strlen(BLANK_LINE) : 1;
        ls_buffer_add(head, part, (size_t)recv(socket, part, wanted, 0));
    }
}

http_answer client_read(int socket)
{
    static struct kept_answer {
        ls_buffer head, body;
        cJSON *json;
    } answers[KEPT];
    static int next;
    struct kept_answer *kept = &answers[next++ % KEPT];
    ls_buffer_free(&kept->head);
    ls_buffer_free(&kept->body);
    cJSON_Delete(kept->json);

    read_head(socket, &kept->head);
    const char *head = text_in(&kept->head);
    const char *length = strstr(head, LENGTH);
    size_t left = length ? strtoul(length + strlen(LENGTH), NULL, 10) : 0;
    for (ssize_t count = 1; left > 0 && count > 0;) {
        char part[BUFSIZ];
        count = recv(socket, part, left < sizeof part ? left : sizeof part, 0);
        ls_buffer_add(&kept->body, part, count > 0 ? (size_t)count : 0);
        left -= count > 0 ? (size_t)count : 0;
    }
    const char *text = text_in(&kept->body);
    kept->json = cJSON_Parse(text);
    const bool whole = strstr(head, BLANK_LINE) && left == 0;
    return (http_answer){whole ? (int)strtol(head + strlen("HTTP/1.1"), NULL, 10) : 0, head, text,
                         ls_buffer_bytes(&kept->body), kept->json};
}

http_answer ask_with(const http_ask *ask)
{
    const int line = client_start(ask);
    const http_answer answer = client_read(line);
    close(line);
    return answer;
}

const cJSON *get_json(const test_player *player, const char *path)
{
    const http_answer answer = ask(NULL, path, player);
    if (answer.status != 200 || !answer.json) {
        fail_msg("%s gave %d: %s", path, answer.status, answer.text);
    }
    return answer.json;
}

test_player join(const char *name)
{
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "name", name);
    char *text = cJSON_Print(body);
    const http_answer answer = ask("POST", "/api/v1/players", .body = ls_bytes_of_text(text));
    cJSON_free(text);
    cJSON_Delete(body);
    assert_int_equal(answer.status, 201);
    test_player player = {json_whole(answer.json, "id")};
    ls_copy_text(player.token, sizeof player.token, json_text(answer.json, "token"));
    return player;
}

void assert_refused_at(http_answer answer, int status, const char *reason, const char *file,
                       int line)
{
    assert_contains_at(text_of("%d %s", answer.status, answer.text), text_of("%d {", status), file,
                       line);
    assert_contains_at(json_text(answer.json, "error"), reason, file, line);
}

const char *column_of(const cJSON *items, const char *key)
{
    const char *column = "";
    JSON_EACH (item, items) {
        const char *space = item == items->child ? "" : " ";
        column = cJSON_IsString(json_at(item, key))
                     ? text_of("%s%s%s", column, space, json_text(item, key))
                     : text_of("%s%s%d", column, space,
                               (int)json_whole(item, key) + json_flag(item, key));
    }
    return column;
}
