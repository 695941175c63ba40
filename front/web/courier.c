/* Bundles, links and contests in a page, which zips and unzips for the game. */
#include "game/opening.h"
#include "web/inside.h"
#include "web/page.h"

#include <stdlib.h>

static bool zip(ls_bytes pack, ls_buffer *bytes, ls_error *error)
{
    page_zip(pack.data, pack.size, bytes);
    return !bytes->failed || ls_fail(error, NULL, 0, 0, "there is not enough memory");
}

static bool unzip(const char *name, ls_bytes bytes, ls_bundle *bundle, ls_error *error)
{
    ls_buffer answer = {0};
    ls_archive archive = {0};
    const int count = page_unzip(bytes.data, bytes.size, &answer);
    const char *text = answer.size > 0 && !answer.failed ? (const char *)answer.data : "";
    const bool unpacked = count < 0 || answer.failed
                              ? ls_fail(error, name, 0, 0, "%s", text)
                              : web_archive_open(&archive, name, text, count, error) &&
                                    ls_bundle_unpack(bundle, &archive, error);
    page_close_zip();
    free(archive.context);
    ls_buffer_free(&answer);
    return unpacked;
}

static bool download(const char *name, ls_bytes bytes, char path[LS_PATH_SIZE], ls_error *error)
{
    (void)error;
    path[0] = '\0';
    page_download(name, bytes.data, bytes.size);
    return true;
}

ls_courier web_courier(void)
{
    return (ls_courier){web_gather_bundle, zip, unzip, .save = download};
}

bool web_open(web *app, const char *name, const uint8_t *data, size_t size)
{
    ls_error error;
    return web_report(ls_game_open(app->game, name, (ls_bytes){data, size}, &error), &error);
}

bool web_check_cup(web *app, const char *path, const uint8_t *data, size_t size)
{
    ls_error error;
    return web_report(ls_game_check_cup(app->game, path, (ls_bytes){data, size}, &error), &error);
}
