#include "run/views.h"

#include "base/maths.h"

ls_views ls_views_in(const ls_race *race, const ls_views *chosen)
{
    if (chosen && chosen->count > 0) {
        return *chosen;
    }
    ls_views views = {ls_least(race->setup.player_count, LS_MAX_LOCAL_PLAYERS)};
    for (int view = 0; view < views.count; view++) {
        views.players[view] = view;
    }
    return views;
}

int ls_view_of_player(const ls_views *views, int player)
{
    int view = views->count - 1;
    while (view >= 0 && views->players[view] != player) {
        view--;
    }
    return view;
}

bool ls_views_valid(const ls_views *views, const ls_race *race)
{
    bool valid = views->count >= 0 && views->count <= LS_MAX_LOCAL_PLAYERS;
    for (int view = 0; valid && view < LS_MAX_LOCAL_PLAYERS; view++) {
        const int player = views->players[view];
        valid = player == 0 || (player > 0 && player < race->racer_count);
    }
    return valid;
}

bool ls_has_opponents(const ls_race *race, const ls_views *views)
{
    return race->racer_count > views->count;
}
