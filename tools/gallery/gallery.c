/* Plays through the game, and writes a picture of each stage and screen on the way. With
 * --phone it fails if any has a target or text that is too small. The folder "-" writes none.
 * With --layout it paints nothing, and checks the lettering in every language: see proofs.h. */
#include "album.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct request {
    bool gpu, layout, phone;
    const char *language, *folder, *only;
    int width, height;
} request;

static bool read_size(request *asked, const char *text)
{
    char *rest = NULL;
    const long width = strtol(text, &rest, 10);
    const long height = *rest == 'x' ? strtol(rest + 1, NULL, 10) : 0;
    asked->width = (int)width;
    asked->height = (int)height;
    return width > 0 && height > 0 && width <= LS_MAX_PICTURE_SIDE && height <= LS_MAX_PICTURE_SIDE;
}

static bool read_request(request *asked, int count, char **arguments)
{
    static const struct option options[] = {{"gpu", no_argument, NULL, 'g'},
                                            {"layout", no_argument, NULL, 'l'},
                                            {"language", required_argument, NULL, 'L'},
                                            {"phone", no_argument, NULL, 'p'},
                                            {0}};
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (option == '?') {
            return false;
        }
        asked->gpu |= option == 'g';
        asked->layout |= option == 'l';
        asked->phone |= option == 'p';
        asked->language = option == 'L' ? optarg : asked->language;
    }
    const int given = count - optind;
    asked->folder = arguments[optind];
    asked->only = given > 2 ? arguments[optind + 2] : "";
    return given > 0 && read_size(asked, given > 1 ? arguments[optind + 1] : "1280x720");
}

static gallery open_gallery(const request *asked)
{
    gallery pictures = {rig_open(RIG_BY_KEYS), asked->folder, asked->only};
    pictures.gpu = asked->gpu ? gpu_check_start() : NULL;
    pictures.proofs = asked->layout ? proofs_open(pictures.rig, asked->language) : NULL;

    /* What is said once and then kept, such as a notice, is checked in a language of long words. */
    pictures.rig->host.locales = asked->layout && !asked->language ? "ru" : asked->language;
    rig_restart(pictures.rig);
    if (asked->phone) {
        pictures.rig->host.touch_first = true;
        rig_hold(pictures.rig, (ls_screen_shape){asked->width, asked->height});
    }
    const int density = asked->phone && strcmp(asked->folder, "-") != 0 ? 2 : 1;
    rig_resize(pictures.rig, asked->width * density, asked->height * density);
    return pictures;
}

int main(int count, char **arguments)
{
    request asked = {0};
    if (!read_request(&asked, count, arguments)) {
        fputs("usage: longshore-gallery [--gpu] [--layout] [--language CODE] [--phone] FOLDER "
              "[WIDTHxHEIGHT [PART-OF-A-NAME]]\n",
              stderr);
        return 2;
    }
    gallery pictures = open_gallery(&asked);
    walk_tour(&pictures);
    walk_replays(&pictures);
    walk_modes(&pictures);
    walk_career(&pictures);
    walk_workshop(&pictures);
    pretend_club club = {0};
    walk_club(&pictures, &club);
    pretend_room room = {0};
    walk_room(&pictures, &room);
    gpu_check_end(pictures.gpu);
    pictures.faults += asked.layout ? proofs_close(pictures.proofs, !pictures.only[0]) : 0;
    rig_close(pictures.rig);
    pretend_club_free(&club);
    pretend_room_free(&room);
    return pictures.faults > 0;
}
