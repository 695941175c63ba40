/* `longshore-server list`: a table of the latest of something. */
#include "base/maths.h"
#include "server/clock.h"
#include "server/names.h"
#include "server/owner/commands.h"
#include "text/figures.h"

#include <inttypes.h>
#include <string.h>

#define LATEST " DESC LIMIT 200"

enum { MOST_COLUMNS = 12 };

static const char *const kinds[] = {"players",  "runs",        "boards",  "tracks",
                                    "contests", "invitations", "reports", NULL};

/* $1 is the filter, folded, or empty. Strangers' text comes last, where its width does no harm. */
static const char *const queries[] = {
    "SELECT id, joined, banned AS \"banned?\","
    " (SELECT COUNT(*) FROM runs WHERE player = players.id)"
    " AS runs, name FROM players WHERE folded LIKE '%' || $1 || '%' ORDER BY id" LATEST,

    "SELECT run AS id, boards.id AS board, sent, ticks AS time, score, runs.player, name"
    " FROM placings JOIN runs ON runs.id = run JOIN boards ON number = board"
    " JOIN players ON players.id = runs.player"
    " WHERE $1 IN ('', boards.id, CAST(runs.player AS TEXT)) ORDER BY run" LATEST,

    "SELECT id, boards.players, rules, difficulty, class, route, title FROM boards"
    " JOIN courses ON digest = course WHERE LOWER(title) LIKE '%' || $1 || '%'"
    " ORDER BY number" LATEST,

    "SELECT id, player, published, likes, bytes, title FROM tracks"
    " WHERE folded LIKE '%' || $1 || '%' ORDER BY id" LATEST,

    "SELECT contests.id, starts, ends, players, season, title FROM contests"
    " JOIN boards ON number = board WHERE LOWER(title || ' ' || season) LIKE '%' || $1 || '%'"
    " ORDER BY contests.id" LATEST,

    "SELECT id, uses, expires FROM invitations WHERE $1 IN ('', CAST(id AS TEXT))"
    " ORDER BY id" LATEST,

    "SELECT kind, subject AS id, made, reporter, COALESCE(name, title) AS name, reason FROM reports"
    " LEFT JOIN players ON kind = 'player' AND players.id = subject"
    " LEFT JOIN tracks ON kind = 'track' AND tracks.id = subject WHERE $1 IN ('', kind)"
    " ORDER BY made" LATEST,
};

static bool is_moment(const char *column)
{
    static const char *const moments[] = {"joined", "sent", "published", "starts",
                                          "ends",   "made", "expires"};
    bool is_one = false;
    for (int index = 0; index < LS_COUNT(moments); index++) {
        is_one = is_one || strcmp(column, moments[index]) == 0;
    }
    return is_one;
}

static ls_phrase cell_text(const cJSON *cell)
{
    if (cJSON_IsString(cell) || cJSON_IsBool(cell)) {
        const char *flag = cJSON_IsTrue(cell) ? "yes" : "no";
        return ls_say(NULL, "%s", cJSON_IsString(cell) ? cell->valuestring : flag);
    }
    const int64_t whole = (int64_t)cell->valuedouble;
    if (is_moment(cell->string)) {
        return ls_say(NULL, "%s", clock_moment(whole).text);
    }
    return strcmp(cell->string, "time") == 0 ? ls_say(NULL, "%s", ls_figure_time((int)whole).text)
                                             : ls_say(NULL, "%" PRId64, whole);
}

static void add_line(ls_buffer *output, const cJSON *row, const int *widths, bool is_heading)
{
    JSON_EACH (cell, row) {
        const ls_phrase text = is_heading ? ls_say(NULL, "%s", cell->string) : cell_text(cell);
        ls_buffer_print(output, "%-*s%s", cell->next ? *widths++ : 0, text.text,
                        cell->next ? "  " : "\n");
    }
}

int owner_list(owner_call *call)
{
    const int kind = owner_choose(call, call->words[0], kinds);
    if (kind < 0) {
        return OWNER_BAD_USAGE;
    }
    const short_text filter = name_folded(call->words[1] ? call->words[1] : "");
    const cJSON *rows = db_rows(call->db, queries[kind], WITH(db_text(filter.text)));
    int widths[MOST_COLUMNS] = {0};
    JSON_EACH (row, rows) {
        int *width = widths;
        JSON_EACH (cell, row) {
            const int text = (int)strlen(cell_text(cell).text);
            const int heading = (int)strlen(cell->string);
            *width = ls_most(*width, ls_most(text, heading));
            width++;
        }
    }
    add_line(&call->output, cJSON_GetArrayItem(rows, 0), widths, true);
    JSON_EACH (row, rows) {
        add_line(&call->output, row, widths, false);
    }
    if (call->output.size == 0) {
        ls_buffer_print(&call->output, "There are no %s%s.\n", kinds[kind],
                        filter.text[0] ? " like that" : "");
    }
    return OWNER_DONE;
}
