#include "server/http/site.h"

#include "base/text.h"
#include "host/files.h"
#include "server/digest.h"
#include "server/http/reading.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PAGE "index.html"
#define HEAD_END "</head>"
#define JOINED_MARK "<meta name=\"longshore-club\" content=\"./\" />"

/* An asset's name holds its hash, and it is packed already. All else may change at any time. */
#define FOR_GOOD "public, max-age=31536000, immutable"
#define UNTIL_CHANGED "no-cache"

enum { MOST_TEXT_BYTES = 4 << 20 };

static const struct file_type {
    const char *ending, *type;
    bool is_text;
} types[] = {
    {".html", "text/html; charset=utf-8", true},
    {".js", "text/javascript", true},
    {".css", "text/css", true},
    {".svg", "image/svg+xml", true},
    {".json", "application/json", true},
    {".webmanifest", "application/manifest+json", true},
    {".txt", "text/plain; charset=utf-8", true},
    {".png", "image/png"},
    {".wasm", "application/wasm"},
    {"", "application/octet-stream"},
};

bool site_check(const char *folder, ls_error *error)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/" PAGE, folder);
    return access(path, R_OK) == 0 ||
           ls_fail(error, folder, 0, 0, "there is no " PAGE " here; `make web` writes the site");
}

static bool refuse_as_missing(http_request *request)
{
    return refuse(request, HTTP_NOT_FOUND, "there is no such page or file; the club is at /club");
}

/* Gives true, having replied, if the client's copy will do. */
static bool tag(http_request *request, ls_bytes version)
{
    const hex_digest digest = digest_of(version);
    ls_buffer_print(&request->reply.headers, "ETag: W/\"%s\"\r\n", digest.text);
    if (!strstr(request->headers.if_none_match, digest.text)) {
        return false;
    }
    request->reply.status = HTTP_UNCHANGED;
    request->reply.file_bytes = 0;
    ls_buffer_free(&request->reply.body);
    return true;
}

static void serve_text(http_request *request, const char *path, const char *type, bool is_page)
{
    ls_buffer file = {0};
    ls_error error;
    if (file_read(path, MOST_TEXT_BYTES, &file, &error) == LS_FOUND) {
        ls_buffer *body = reply_with(request, type, UNTIL_CHANGED);
        const char *text = file.data ? (const char *)file.data : "";
        const char *head_end = is_page ? strstr(text, HEAD_END) : NULL;
        const size_t before = head_end ? (size_t)(head_end - text) : 0;
        ls_buffer_add(body, text, before);
        ls_buffer_print(body, "%s", head_end ? JOINED_MARK : "");
        ls_buffer_add(body, text + before, file.size - before);
        if (!tag(request, ls_buffer_bytes(body))) {
            reply_compress(request);
        }
    } else {
        refuse_as_missing(request);
    }
    ls_buffer_free(&file);
}

/* The loop reads it bit by bit, so a slow client holds no memory. */
static void serve_bytes(http_request *request, const char *path, const char *type, bool is_asset)
{
    http_reply *reply = &request->reply;
    reply_with(request, type, is_asset ? FOR_GOOD : UNTIL_CHANGED);
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    reply->file = file > 0 ? file : 0;
    struct stat status;
    if (file <= 0 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        refuse_as_missing(request);
        return;
    }
    const size_t size = (size_t)status.st_size;
    const int64_t version[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    size_t first = 0;
    reply->file_bytes = size;
    ls_buffer_print(&reply->headers, "Accept-Ranges: bytes\r\n");
    if (!tag(request, (ls_bytes){(const uint8_t *)version, sizeof version}) &&
        read_range(request->headers.range, size, &first, &reply->file_bytes)) {
        reply->status = HTTP_PART;
        lseek(file, (off_t)first, SEEK_SET);
        ls_buffer_print(&reply->headers, "Content-Range: bytes %zu-%zu/%zu\r\n", first,
                        first + reply->file_bytes - 1, size);
    }
}

void get_site_file(http_request *request)
{
    const char *folder = server_options_of(request->server)->site;
    const char *name = request->subject[0] ? request->subject : PAGE;
    if (!folder || strstr(request->path, "/.")) {
        refuse_as_missing(request);
        return;
    }
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    const struct file_type *type = types;
    while (type->ending[0] && !ls_has_ending(name, type->ending)) {
        type++;
    }
    if (type->is_text) {
        serve_text(request, path, type->type, strcmp(name, PAGE) == 0);
    } else {
        serve_bytes(request, path, type->type, ls_starts_with(name, "assets/"));
    }
}
