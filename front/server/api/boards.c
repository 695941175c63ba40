/* Boards: finding one, and reading it. */
#include "server/api/routes.h"
#include "server/api/tokens.h"
#include "server/api/views.h"
#include "server/clock.h"
#include "server/store/ranks.h"

#define BOARDS                                                                                     \
    "SELECT boards.id, COALESCE(contests.title, courses.title) AS title,"                          \
    " boards.course_hash AS course, built_in, trip, COALESCE(tracks.id, 0) AS track, contest,"     \
    " boards.day, mode, rules, handling, route, stage_title, difficulty, class,"                   \
    " mirror AS \"mirror?\", rivals, by_score AS \"by_score?\", boards.players,"                   \
    " COALESCE((SELECT name FROM bests WHERE board = number ORDER BY merit, run LIMIT 1), '')"     \
    " AS leader,"                                                                                  \
    " '/api/v1/pictures/' || digest || '.jpg' AS picture, preview"                                 \
    " FROM boards JOIN courses ON digest = boards.course"                                          \
    " LEFT JOIN tracks ON tracks.course = digest LEFT JOIN contests ON contests.id = contest"

#define LISTED " WHERE contest = 0 AND boards.players > 0"

/* Anyone can make a course with another's short hash, but not one that the club vouches for. */
#define KNOWN_FIRST                                                                                \
    " ORDER BY (built_in <> '' OR trip <> '') DESC, (tracks.id IS NOT NULL) DESC,"                 \
    " boards.players DESC, number"

/* Of a row of `bests` called `best`, as player $1 sees it. */
#define ENTRY_COLUMNS                                                                              \
    "name, ticks AS time_ticks, score, best.run, best.player, car, assisted AS \"assisted?\","     \
    " sent, EXISTS (SELECT 1 FROM follows WHERE follows.player = $1 AND followed = best.player)"   \
    " AS \"followed?\""

enum { LAST_DAY = 99991231, NO_FILTER = -1 };

typedef enum board_part { PART_TOP, PART_AROUND, PART_FOLLOWED } board_part;

cJSON *view_board_numbered(database *db, int64_t number)
{
    return db_row(db, BOARDS " WHERE number = $1", WITH(db_whole(number)));
}

cJSON *view_boards_of_course(database *db, const char *digest)
{
    return db_rows(db, BOARDS LISTED " AND boards.course = $1" KNOWN_FIRST " LIMIT $2",
                   WITH(db_text(digest), db_whole(USUAL_PAGE_ROWS)));
}

cJSON *view_entry(const http_request *request, int64_t board, int64_t player)
{
    return db_row(request->db,
                  "SELECT " RANK_OF_BEST " AS rank, " ENTRY_COLUMNS
                  " FROM bests AS best WHERE best.board = $2 AND best.player = $3",
                  WITH(db_whole(request->player), db_whole(board), db_whole(player)));
}

static cJSON *entries_from(const http_request *request, int64_t board, page_range page)
{
    const ranks_mark mark = ranks_seek(request->db, board, page.offset);
    cJSON *entries =
        db_rows(request->db,
                "SELECT " ENTRY_COLUMNS " FROM bests AS best"
                " WHERE board = $2 AND merit >= $3 ORDER BY merit, run LIMIT $4 OFFSET $5",
                WITH(db_whole(request->player), db_whole(board), db_whole(mark.merit),
                     db_whole(page.limit + 1), db_whole(mark.skip)));
    int64_t rank = page.offset;
    JSON_EACH (entry, entries) {
        json_put_whole(entry, "rank", ++rank);
    }
    return entries;
}

/* The order of the tables is the one to join them in: from the few who are followed. */
static cJSON *entries_followed(const http_request *request, int64_t board, page_range page)
{
    return db_rows(
        request->db,
        "SELECT " RANK_OF_BEST " AS rank, " ENTRY_COLUMNS " FROM (SELECT bests.* FROM"
        " (SELECT followed AS id FROM follows WHERE player = $1 UNION SELECT $1) AS circle"
        " CROSS JOIN bests WHERE bests.player = circle.id AND board = $2"
        " ORDER BY merit + 0, run LIMIT $3 OFFSET $4) AS best"
        " ORDER BY best.merit, best.run",
        WITH(db_whole(request->player), db_whole(board), db_whole(page.limit + 1),
             db_whole(page.offset)));
}

cJSON *view_board(http_request *request, const char *id)
{
    static const char *const parts[] = {"top", "around", "followed", NULL};
    database *db = request->db;
    int part = PART_TOP;
    page_range page;
    if (!query_page(request, &page) || !query_choice(request, "view", parts, &part) ||
        (part != PART_TOP && request->player == 0 && !refuse_for_token(request))) {
        return NULL;
    }
    const int64_t number =
        db_number(db, "SELECT number FROM boards WHERE id = $1", WITH(db_text(id)));
    cJSON *board = view_board_numbered(db, number);
    if (!board) {
        refuse(request, HTTP_NOT_FOUND, "there is no such board; /api/v1/boards lists them");
        return NULL;
    }
    cJSON *you = request->player ? view_entry(request, number, request->player) : NULL;
    if (part == PART_AROUND) {
        const int64_t before = json_whole(you, "rank") - 1 - page.limit / 2;
        page.offset = before > 0 ? before : 0;
    }
    cJSON *entries =
        (part == PART_FOLLOWED ? entries_followed : entries_from)(request, number, page);
    const cJSON *rows = view_of_page(db, "entries", entries, page);
    JSON_EACH (member, rows) {
        json_lend(board, member->string, member);
    }
    json_lend(board, "you", you);
    return board;
}

void get_board(http_request *request)
{
    reply_view(request, view_board(request, request->subject));
}

/* An empty value is one to match, so a star stands for one that is not given. */
static db_value filter(const http_request *request, const char *key)
{
    const char *text = query_text(request, key);
    return db_text(text ? text : "*");
}

#define FILTERS                                                                                    \
    " AND $2 IN ('*', mode) AND $3 IN ('*', rules) AND $4 IN ('*', route)"                         \
    " AND $5 IN ('*', difficulty) AND $6 IN ('*', class) AND $7 IN (-1, rivals)"                   \
    " AND $8 IN (-1, boards.day)" KNOWN_FIRST " LIMIT $9 OFFSET $10"

cJSON *view_boards(http_request *request)
{
    page_range page;
    int64_t rivals = NO_FILTER;
    int64_t day = NO_FILTER;
    if (!query_page(request, &page) || !query_count(request, "rivals", 0, INT16_MAX, &rivals) ||
        !query_count(request, "day", 0, LAST_DAY, &day)) {
        return NULL;
    }
    cJSON *boards = db_rows(
        request->db,
        query_text(request, "course") ? BOARDS LISTED " AND boards.course_hash = $1" FILTERS
                                      : BOARDS LISTED FILTERS,
        WITH(filter(request, "course"), filter(request, "mode"), filter(request, "rules"),
             filter(request, "route"), filter(request, "difficulty"), filter(request, "class"),
             db_whole(rivals), db_whole(day), db_whole(page.limit + 1), db_whole(page.offset)));
    return view_of_page(request->db, "boards", boards, page);
}

void get_boards(http_request *request)
{
    reply_view(request, view_boards(request));
}

cJSON *view_daily(http_request *request)
{
    int64_t day = clock_day(request->now);
    if (!query_count(request, "day", 1, LAST_DAY, &day)) {
        return NULL;
    }
    cJSON *daily = db_object(request->db);
    json_put_whole(daily, "day", day);
    json_lend(daily, "boards",
              db_rows(request->db, BOARDS LISTED " AND boards.day = $1" KNOWN_FIRST " LIMIT $2",
                      WITH(db_whole(day), db_whole(USUAL_PAGE_ROWS))));
    return daily;
}

void get_daily(http_request *request)
{
    reply_view(request, view_daily(request));
}
