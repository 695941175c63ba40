/* `longshore records`: the player's record tables, as JSON. */
#include "profile/records.h"
#include "cli/commands.h"
#include "host/user_folder.h"
#include "modes/report.h"
#include "text/figures.h"

#include <inttypes.h>

static void add_entry(ls_buffer *json, const ls_entry *entry, int rank)
{
    ls_buffer_print(json, "{\"rank\":%d", rank);
    ls_report_text(json, "name", entry->initials);
    ls_buffer_print(json, ",\"time_ticks\":%d,\"score\":%d", entry->ticks, entry->score);
    ls_report_flag(json, "finished", entry->finished);
    ls_report_flag(json, "assisted", entry->assisted);
    ls_report_flag(json, "continued", entry->continued);
    ls_report_text(json, "car", entry->car);
    ls_report_text(json, "route", entry->driven);
    ls_report_text(json, "date", ls_figure_date(entry->date).text);
    ls_report_text(json, "replay", entry->replay);
    ls_buffer_print(json, "}");
}

static void add_table(ls_buffer *json, const ls_records *records, const ls_entry *first)
{
    const ls_table *table = &first->table;
    ls_buffer_print(json, "{\"course_hash\":\"%016" PRIx64 "\"", table->course);
    ls_report_text(json, "title", first->title);
    ls_report_flag(json, "mirrored", first->mirrored);
    ls_report_text(json, "mode", table->mode);
    ls_report_text(json, "rules", table->rules);
    ls_report_text(json, "difficulty", table->difficulty);
    ls_report_text(json, "route", table->route);
    ls_report_text(json, "cars", table->cars);
    ls_report_text(json, "ranked_by", table->by_time ? "time" : "score");
    ls_buffer_print(json, ",\"rivals\":%d,\"entries\":[", table->rivals);
    const ls_entry *rows[LS_TABLE_ROWS];
    const int count = ls_records_top(records, table, rows);
    for (int row = 0; row < count; row++) {
        ls_buffer_print(json, "%s\n  ", row > 0 ? "," : "");
        add_entry(json, rows[row], row + 1);
    }
    ls_buffer_print(json, "]}");
}

/* A damaged file gives the tables as far as they could be read, and its fault. */
int cli_records(const cli_options *options)
{
    (void)options;
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    ls_records records = {0};
    ls_buffer json = {0};
    ls_error error;
    const bool sound = ls_records_load(&records, &storage, &error);
    const ls_entry *first;
    ls_buffer_print(&json, "[");
    for (int index = 0; (first = ls_records_table_at(&records, index)) != NULL; index++) {
        ls_buffer_print(&json, "%s\n", index > 0 ? "," : "");
        add_table(&json, &records, first);
    }
    ls_buffer_print(&json, "\n]\n");
    const int status = cli_print(&json);
    ls_buffer_free(&json);
    ls_records_free(&records);
    return sound ? status : cli_report(&error, CLI_BAD_INPUT);
}
