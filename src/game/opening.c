#include "game/opening.h"

#include "game/inside.h"

/* A challenge takes the place of any replay that is being watched. */
static ls_screen_context clear_the_way(ls_game *game, ls_link_kind kind)
{
    if (kind == LS_CHALLENGE_LINK) {
        ls_game_make_way(game, &ls_viewer_screen);
    }
    ls_game_make_way(game, &ls_leave_screen);
    return ls_game_context(game);
}

bool ls_game_open(ls_game *game, const char *name, ls_bytes bytes, ls_error *error)
{
    const ls_screen_context context = clear_the_way(game, ls_link_kind_of(bytes));
    ls_move move;
    const bool opened = ls_open_shared(&context, name, bytes, &move, error);
    if (opened) {
        ls_game_move(game, move);
    }
    return opened;
}

bool ls_game_open_contest(ls_game *game, const ls_contest *contest, ls_course *course,
                          ls_error *error)
{
    const ls_screen_context context = clear_the_way(game, LS_CONTEST_LINK);
    ls_move move;
    const bool opened = ls_open_contest(&context, contest, course, &move, error);
    if (opened) {
        ls_game_move(game, move);
    }
    return opened;
}

bool ls_game_check_cup(const ls_game *game, const char *path, ls_bytes text, ls_error *error)
{
    ls_cup cup;
    return ls_cup_read(&cup, path, text, &game->profile.roster, error);
}

void ls_game_serve_club(ls_game *game, const char *address)
{
    ls_club_link link;
    if (ls_club_link_read(&link, address)) {
        ls_club_serve(&game->club, link.address);
    }
}

ls_phrase ls_game_site(const ls_game *game)
{
    const char *club = game->club.member.address;
    return club[0] != '\0' ? ls_say(NULL, "%s/", club)
                           : ls_say(game->club.language, LS_MARK("Paste this into Longshore: "));
}
