/* A room goes on whatever screen is up, and has its say in which that is. */
#include "game/inside.h"
#include "game/opening.h"

#include <string.h>

void ls_game_tick_room(ls_game *game)
{
    const ls_stack *stack = &game->state.stack;
    const int lobby = ls_stack_find(stack, &ls_lobby_screen);
    if (lobby < 0) {
        ls_live_leave(&game->live);
        return;
    }
    const ls_screen_context context = ls_game_context(game);
    const ls_live_news news = ls_live_step(&context, ls_stack_top(stack) == &ls_live_race_screen);
    const int over_lobby = stack->depth - 1 - lobby;
    if (news == LS_LIVE_ENDED) {
        ls_game_move(game, (ls_move){.pops = over_lobby + 1});
        ls_live_leave(&game->live);
    } else if (news == LS_LIVE_NEW_RACE) {
        game->state.stack.layers[lobby].cursor = ls_cursor_at(0);
        ls_game_move(game, (ls_move){.pops = over_lobby, .push = ls_live_race_of(&game->live)});
    }
    if (game->state.shown != LS_SHOWS_LIVE) {
        game->events.count = 0;
    }
}

const char *ls_game_room_here(const ls_game *game)
{
    const ls_live *live = &game->live;
    return live->client && strcmp(live->address, game->club.served_by) == 0
               ? live->client->hello.code
               : "";
}

void ls_game_join_room(ls_game *game, const ls_visit_desc *visit)
{
    ls_game_move(game, ls_home(NULL, 0));
    const ls_screen_context context = ls_game_context(game);
    ls_game_move(game, ls_open_room(&context, visit));
}
