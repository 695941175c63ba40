/* Contests, and the table of a season of them. */
#include "career/career.h"
#include "server/api/routes.h"
#include "server/api/views.h"

#include <stdlib.h>
#include <string.h>

/* As they stand at the time $1. */
#define CONTESTS                                                                                   \
    "SELECT id, title, season, starts, ends, board, file <> '' AS \"file?\","                      \
    " CASE WHEN $1 < starts THEN 'coming' WHEN $1 < ends THEN 'open' ELSE 'over' END AS state"     \
    " FROM contests"

enum { MOST_ROUNDS = 100, SCORING_PLACES = 15 };

static cJSON *with_boards(database *db, cJSON *contests)
{
    JSON_EACH (contest, contests) {
        const int64_t number = json_whole(contest, "board");
        cJSON_DeleteItemFromObject(contest, "board");
        json_lend(contest, "board", view_board_numbered(db, number));
    }
    return contests;
}

cJSON *view_contests(http_request *request)
{
    page_range page;
    if (!query_page(request, &page)) {
        return NULL;
    }
    cJSON *contests =
        db_rows(request->db,
                CONTESTS " ORDER BY ends <= $1, starts > $1, ABS(ends - $1), id LIMIT $2 OFFSET $3",
                WITH(db_whole(request->now), db_whole(page.limit + 1), db_whole(page.offset)));
    cJSON *view = view_of_page(request->db, "contests", with_boards(request->db, contests), page);
    json_put_whole(view, "time", request->now);
    return view;
}

void get_contests(http_request *request)
{
    reply_view(request, view_contests(request));
}

static cJSON *terms_once_started(const http_request *request, int64_t id)
{
    return db_row(request->db, "SELECT terms, file FROM contests WHERE id = $1 AND starts <= $2",
                  WITH(db_whole(id), db_whole(request->now)));
}

cJSON *view_contest(http_request *request, int64_t id)
{
    cJSON *found =
        db_rows(request->db, CONTESTS " WHERE id = $2", WITH(db_whole(request->now), db_whole(id)));
    cJSON *contest = cJSON_GetArrayItem(with_boards(request->db, found), 0);
    if (!contest) {
        refuse(request, HTTP_NOT_FOUND, "there is no such contest; /api/v1/contests lists them");
        return NULL;
    }
    json_lend(contest, "text", json_at(terms_once_started(request, id), "terms"));
    json_put_whole(contest, "time", request->now);
    return contest;
}

void get_contest(http_request *request)
{
    reply_view(request, view_contest(request, subject_id(request)));
}

void get_contest_file(http_request *request)
{
    if (!reply_stored_file(request, terms_once_started(request, subject_id(request)), "zip")) {
        refuse(request, HTTP_NOT_FOUND,
               "there is no such file; a contest has one once it starts, if its course is not "
               "built in");
    }
}

typedef struct standing {
    int64_t player;
    const char *name;
    int points, wins;
} standing;

typedef struct season_table {
    int count;
    standing rows[MOST_ROUNDS * SCORING_PLACES];
} season_table;

static void add_round(database *db, season_table *table, int64_t board)
{
    const cJSON *placed = db_rows(db,
                                  "SELECT player, name FROM bests"
                                  " WHERE board = $1 ORDER BY merit, run LIMIT $2",
                                  WITH(db_whole(board), db_whole(SCORING_PLACES)));
    int place = 1;
    JSON_EACH (entry, placed) {
        standing *row = table->rows;
        while (row < table->rows + table->count && row->player != json_whole(entry, "player")) {
            row++;
        }
        if (row == table->rows + table->count) {
            table->rows[table->count++] =
                (standing){json_whole(entry, "player"), json_text(entry, "name")};
        }
        row->wins += place == 1;
        row->points += ls_points_for_place(place++);
    }
}

static int compare_standings(const void *first, const void *second)
{
    const standing *one = first;
    const standing *other = second;
    if (one->points != other->points) {
        return other->points - one->points;
    }
    return one->wins != other->wins ? other->wins - one->wins
                                    : (one->player > other->player) - (one->player < other->player);
}

static void add_entries(const season_table *table, page_range page, cJSON *season)
{
    cJSON *entries = cJSON_AddArrayToObject(season, "entries");
    for (int64_t index = page.offset;
         entries && index < table->count && index < page.offset + page.limit; index++) {
        const standing *row = &table->rows[index];
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(entries, entry);
        json_put_whole(entry, "rank", index + 1);
        json_put_whole(entry, "player", row->player);
        cJSON_AddStringToObject(entry, "name", row->name);
        json_put_whole(entry, "points", row->points);
        json_put_whole(entry, "wins", row->wins);
    }
    json_put_whole(season, "players", table->count);
    json_put_whole(season, "offset", page.offset);
    cJSON_AddBoolToObject(season, "more", page.offset + page.limit < table->count);
}

cJSON *view_season(http_request *request, const char *season)
{
    database *db = request->db;
    page_range page;
    if (!query_page(request, &page)) {
        return NULL;
    }
    cJSON *contests = db_rows(db, CONTESTS " WHERE season = $2 ORDER BY starts, id LIMIT $3",
                              WITH(db_whole(request->now), db_text(season), db_whole(MOST_ROUNDS)));
    if (cJSON_GetArraySize(contests) == 0) {
        refuse(request, HTTP_NOT_FOUND, "there is no such season; take its name from a contest");
        return NULL;
    }
    season_table table = {0};
    JSON_EACH (contest, contests) {
        add_round(db, &table, json_whole(contest, "board"));
    }
    qsort(table.rows, (size_t)table.count, sizeof *table.rows, compare_standings);
    cJSON *view = db_object(db);
    cJSON_AddStringToObject(view, "season", season);
    json_lend(view, "contests", with_boards(db, contests));
    add_entries(&table, page, view);
    return view;
}

void get_season(http_request *request)
{
    reply_view(request, view_season(request, request->subject));
}
