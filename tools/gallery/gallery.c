/* Plays through the game, and writes a picture of each stage and screen on the way. With
 * --phone it fails if any has a target or text that is too small. The folder "-" writes none.
 * With --layout it paints nothing, and checks the lettering in every language: see proofs.h. */
#include "album.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool take_flag(int *count, char ***arguments, const char *flag)
{
    const bool given = *count > 1 && strcmp((*arguments)[1], flag) == 0;
    *count -= given;
    *arguments += given;
    return given;
}

int main(int count, char **arguments)
{
    const bool gpu = take_flag(&count, &arguments, "--gpu");
    const bool layout = take_flag(&count, &arguments, "--layout");
    const char *language = take_flag(&count, &arguments, "--language") ? arguments[1] : NULL;
    count -= language != NULL;
    arguments += language != NULL;
    const bool phone = take_flag(&count, &arguments, "--phone");
    char *rest = "x720";
    const long width = count > 2 ? strtol(arguments[2], &rest, 10) : 1280;
    const long height = *rest == 'x' ? strtol(rest + 1, NULL, 10) : 0;
    if (count < 2 || width < 1 || height < 1 || width > LS_MAX_PICTURE_SIDE ||
        height > LS_MAX_PICTURE_SIDE) {
        fputs("usage: longshore-gallery [--gpu] [--layout] [--language CODE] [--phone] FOLDER "
              "[WIDTHxHEIGHT [PART-OF-A-NAME]]\n",
              stderr);
        return 2;
    }
    gallery pictures = {rig_open(RIG_BY_KEYS), arguments[1], count > 3 ? arguments[3] : "", 0};
    pictures.gpu = gpu ? gpu_check_start() : NULL;
    pictures.proofs = layout ? proofs_open(pictures.rig, language) : NULL;

    /* What is said once and then kept, such as a notice, is checked in a language of long words. */
    pictures.rig->host.locales = layout && !language ? "ru" : language;
    rig_restart(pictures.rig);
    if (phone) {
        pictures.rig->host.touch_first = true;
        rig_hold(pictures.rig, (ls_screen_shape){(double)width, (double)height});
    }
    const int density = phone && strcmp(pictures.folder, "-") != 0 ? 2 : 1;
    rig_resize(pictures.rig, (int)width * density, (int)height * density);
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
    pictures.faults += layout ? proofs_close(pictures.proofs, !pictures.only[0]) : 0;
    rig_close(pictures.rig);
    pretend_club_free(&club);
    pretend_room_free(&room);
    return pictures.faults > 0;
}
