#include "club/address.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define PLAIN DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
#define SPACES " \t\r\n"

enum { MOST_PORT = 65535, HTTP_PORT = 80, HTTPS_PORT = 443 };

static const struct {
    const char *key;
    bool is_number;
    const char *page;
} kinds[] = {
    [LS_LINK_TO_INVITE] = {"#invite="},
    [LS_LINK_TO_MOVE] = {"#move="},
    [LS_LINK_TO_BOARD] = {"#board=", false, "/boards/"},
    [LS_LINK_TO_RUN] = {"#run=", true},
    [LS_LINK_TO_GHOST] = {"#ghost=", true},
    [LS_LINK_TO_TRACK] = {"#track=", true, "/tracks/"},
    [LS_LINK_TO_CONTEST] = {"#contest=", true, "/contests/"},
    [LS_LINK_TO_ROOM] = {"#room="},
};

bool ls_is_plain_code(const char *text)
{
    return text[0] && !text[strspn(text, PLAIN)];
}

void ls_url_add(ls_buffer *url, const char *value)
{
    for (; *value; value++) {
        ls_buffer_print(url, strchr(PLAIN, *value) ? "%c" : "%%%02X", (uint8_t)*value);
    }
}

/* Takes it off the text, in any letter case. */
static bool take_scheme(const char **text, const char *scheme)
{
    char start[sizeof "https://"];
    ls_copy_text(start, strlen(scheme) + 1, *text);
    ls_lower_case(start);
    const bool has_it = strcmp(start, scheme) == 0;
    *text += has_it ? strlen(scheme) : 0;
    return has_it;
}

/* Of a name, or of an IPv6 address with its brackets; or 0. */
static size_t host_length(const char *text)
{
    if (text[0] != '[') {
        return strspn(text, PLAIN ".");
    }
    const size_t inside = strspn(text + 1, DIGITS "abcdefABCDEF:.");
    return inside > 0 && text[1 + inside] == ']' ? inside + 2 : 0;
}

/* 0 if there is none, and -1 for one that cannot be. */
static int take_port(const char **text)
{
    if (**text != ':') {
        return 0;
    }
    int port = 0;
    for (++*text; **text >= '0' && **text <= '9' && port <= MOST_PORT; ++*text) {
        port = port * 10 + (**text - '0');
    }
    return port > 0 && port <= MOST_PORT ? port : -1;
}

/* Of the path's first `length` bytes, those before one of the club's other pages. "/club" is its
 * front page, but "/club/" is a folder that it is served from. */
static size_t without_page(const char *path, size_t length)
{
    static const char *const pages[] = {"/index.html", "/club",     "/boards",  "/tracks",
                                        "/contests",   "/players/", "/seasons/"};
    for (size_t at = 0; at < length; at++) {
        for (int page = 0; page < LS_COUNT(pages); page++) {
            if (ls_starts_with(path + at, pages[page]) &&
                (at + strlen(pages[page]) == length || ls_has_ending(pages[page], "/"))) {
                return at;
            }
        }
    }
    return length;
}

/* Finds what the link is to. Returns how much of the path is the club's own. */
static size_t read_target(ls_club_link *link, const char *path)
{
    const size_t whole = strspn(path, PLAIN "/.~");
    size_t own = whole;
    for (int kind = LS_LINK_TO_INVITE; kind < LS_COUNT(kinds); kind++) {
        const char *key = strstr(path, kinds[kind].key);
        const char *page = kinds[kind].page ? strstr(path, kinds[kind].page) : NULL;
        const char *code = key ? key + strlen(kinds[kind].key) : NULL;
        if (page && page < path + own) {
            own = (size_t)(page - path);
            code = page + strlen(kinds[kind].page);
        }
        const size_t length = code ? strspn(code, PLAIN) : 0;
        if (length > 0 && (!kinds[kind].is_number || strspn(code, DIGITS) == length)) {
            link->kind = (ls_club_link_kind)kind;
            snprintf(link->code, sizeof link->code, "%.*s", (int)length, code);
        }
    }
    own = own == whole ? without_page(path, own) : own;
    while (own > 0 && path[own - 1] == '/') {
        own--;
    }
    return own;
}

bool ls_club_link_read(ls_club_link *link, const char *text)
{
    *link = (ls_club_link){0};
    text += strspn(text, SPACES "<\"");
    const bool plain = take_scheme(&text, "http://");
    const bool secure = !plain && take_scheme(&text, "https://");
    const size_t length = host_length(text);
    const char *path = text + length;
    const int port = take_port(&path);
    const char *after = path + strcspn(path, SPACES ">\"");
    if (length == 0 || length >= LS_ADDRESS_SIZE || port < 0 ||
        (path != after && !strchr("/?#", *path)) || after[strspn(after, SPACES ">\"")]) {
        return false;
    }
    const bool https = secure || (!plain && (port == 0 || port == HTTPS_PORT));
    char host[LS_ADDRESS_SIZE + sizeof ":65535"];
    const bool usual_port = port == 0 || port == (https ? HTTPS_PORT : HTTP_PORT);
    snprintf(host, sizeof host, usual_port ? "%.*s" : "%.*s:%d", (int)length, text, port);
    ls_lower_case(host);
    const int own = (int)read_target(link, path);
    return snprintf(link->address, sizeof link->address, "%s://%s%.*s", https ? "https" : "http",
                    host, own, path) < LS_ADDRESS_SIZE;
}
