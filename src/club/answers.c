#include "club/answers.h"

#include "club/address.h"
#include "profile/preview_text.h"
#include "replay/renaming.h"

#include <string.h>

enum { PREVIEW_TEXT_SIZE = 4096 };

#define READ_TEXT(json, key, field) ls_json_text(json, key, field, sizeof(field))

static bool says(ls_json json, const char *key, const char *word)
{
    char text[LS_NAME_SIZE];
    READ_TEXT(json, key, text);
    return strcmp(text, word) == 0;
}

static bool read_preview(ls_preview *preview, ls_json json)
{
    char text[PREVIEW_TEXT_SIZE];
    READ_TEXT(json, "preview", text);
    return ls_preview_read(preview, text);
}

void ls_board_read(ls_board *board, ls_json json)
{
    READ_TEXT(json, "id", board->id);
    if (!ls_is_plain_code(board->id)) {
        board->id[0] = '\0';
    }
    READ_TEXT(json, "title", board->title);
    READ_TEXT(json, "leader", board->leader);
    READ_TEXT(json, "mode", board->mode);
    READ_TEXT(json, "handling", board->handling);
    READ_TEXT(json, "difficulty", board->difficulty);
    READ_TEXT(json, "class", board->car_class);
    READ_TEXT(json, "route", board->route);
    READ_TEXT(json, "stage_title", board->stage);
    board->rivals = ls_json_count(json, "rivals");
    board->players = ls_json_count(json, "players");
    board->mirror = ls_json_flag(json, "mirror");
    board->by_score = ls_json_flag(json, "by_score");
    board->has_preview = read_preview(&board->preview, json);
}

void ls_ranking_read(ls_ranking *standing, ls_json json)
{
    READ_TEXT(json, "name", standing->name);
    READ_TEXT(json, "car", standing->car);
    standing->rank = ls_json_count(json, "rank");
    standing->player = ls_json_whole(json, "player");
    standing->run = ls_json_whole(json, "run");
    standing->score = ls_json_whole(json, "score");
    standing->ticks = ls_json_count(json, "time_ticks");
    standing->points = ls_json_count(json, "points");
    standing->wins = ls_json_count(json, "wins");
    standing->assisted = ls_json_flag(json, "assisted");
    standing->followed = ls_json_flag(json, "followed");
}

void ls_ranking_credit(const ls_ranking *standing, ls_buffer *replay)
{
    if (standing->name[0]) {
        ls_replay_rename(replay, standing->name);
    }
}

void ls_club_contest_read(ls_club_contest *contest, ls_json json)
{
    READ_TEXT(json, "title", contest->title);
    READ_TEXT(json, "season", contest->season);
    contest->id = ls_json_whole(json, "id");
    contest->starts = ls_json_whole(json, "starts");
    contest->ends = ls_json_whole(json, "ends");
    contest->phase = says(json, "state", "coming") ? LS_COMING : LS_OVER;
    contest->phase = says(json, "state", "open") ? LS_OPEN : contest->phase;
    ls_board_read(&contest->board, ls_json_field(json, "board"));
}

void ls_club_track_read(ls_club_track *track, ls_json json)
{
    READ_TEXT(json, "title", track->title);
    READ_TEXT(json, "about", track->about);
    READ_TEXT(json, "author", track->author);
    READ_TEXT(json, "course", track->course);
    track->id = ls_json_whole(json, "id");
    track->player = ls_json_whole(json, "player");
    track->players = ls_json_count(json, "players");
    track->likes = ls_json_count(json, "likes");
    track->liked = ls_json_flag(json, "liked");

    track->has_preview = read_preview(&track->preview, json);
}
