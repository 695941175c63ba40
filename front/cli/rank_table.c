#include "cli/rank_table.h"

#include "base/maths.h"
#include "modes/modes.h"
#include "modes/report.h"
#include "text/figures.h"

#include <inttypes.h>

enum { NAME_COLUMNS = 24, CAR_COLUMNS = 12, FIRST_PRINTING = 0xa0, DELETE = 0x7f };

/* A stranger's name must not work the terminal. It is padded to that many columns. */
static void add_plain(ls_buffer *text, const char *name, int columns)
{
    for (ls_bytes rest = ls_bytes_of_text(name); rest.size > 0; columns--) {
        const uint8_t *start = rest.data;
        const int32_t character = ls_take_character(&rest);
        if (character < ' ' || (character >= DELETE && character < FIRST_PRINTING)) {
            ls_buffer_print(text, "?");
        } else {
            ls_buffer_add(text, start, (size_t)(rest.data - start));
        }
    }
    ls_buffer_print(text, "%*s", ls_most(columns, 0), "");
}

static void add_heading(const rank_table *table, ls_buffer *text)
{
    const ls_setup *setup = &table->terms->setup;
    add_plain(text, table->contest, 0);
    ls_buffer_print(text, "%s", table->contest[0] != '\0' ? ": " : "");
    add_plain(text, table->course, 0);
    ls_buffer_print(text, ", %s, %s%s%s\n\n", ls_mode_names[setup->mode],
                    ls_handling_names[setup->handling], setup->route[0] != '\0' ? ", route " : "",
                    setup->route);
    ls_buffer_print(text, "Rank  %-*s  %9s  %11s  %-*s  %-10s  File\n", NAME_COLUMNS, "Name",
                    "Time", "Score", CAR_COLUMNS, "Car", "Date");
}

static void add_row(const ls_placing *placing, ls_buffer *text)
{
    ls_buffer_print(text, "%4d  ", placing->rank);
    add_plain(text, placing->credits.name, NAME_COLUMNS);
    ls_buffer_print(text, "  %9s  %11s  %-*s  %-10s  ", ls_figure_time(placing->ticks).text,
                    ls_figure_score(placing->score).text, CAR_COLUMNS, placing->car,
                    ls_figure_date(placing->credits.date).text);
    add_plain(text, placing->file, 0);
    ls_buffer_print(text, "%s\n", placing->assisted ? "  (assisted)" : "");
}

void rank_table_as_text(const rank_table *table, ls_buffer *text)
{
    const ls_placing *placing = table->placings;
    const ls_placing *end = table->count > 0 ? placing + table->count : placing;
    if (placing == end || placing->rank == 0) {
        ls_buffer_print(text, "No run ranks.\n");
    } else {
        add_heading(table, text);
    }
    for (; placing != end && placing->rank > 0; placing++) {
        add_row(placing, text);
    }
    ls_buffer_print(text, "%s", placing != end ? "\nLeft out:\n" : "");
    for (; placing != end; placing++) {
        ls_buffer_print(text, "  ");
        add_plain(text, placing->file, 0);
        ls_buffer_print(text, ": ");
        add_plain(text, placing->why_not, 0);
        ls_buffer_print(text, "\n");
    }
}

static void add_entry(const ls_placing *placing, ls_buffer *json)
{
    ls_buffer_print(json, "{\"rank\":%d", placing->rank);
    ls_report_text(json, "name", placing->credits.name);
    ls_buffer_print(json, ",\"time_ticks\":%d,\"score\":%" PRId64, placing->ticks, placing->score);
    ls_report_flag(json, "assisted", placing->assisted);
    ls_report_text(json, "car", placing->car);
    ls_report_text(json, "date", ls_figure_date(placing->credits.date).text);
    ls_report_text(json, "driver", ls_driven_by_names[placing->credits.driver]);
    ls_report_text(json, "file", placing->file);
    ls_buffer_print(json, "}");
}

void rank_table_as_json(const rank_table *table, ls_buffer *json)
{
    ls_buffer_print(json, "{\"contest\":");
    ls_report_string(json, table->contest);
    ls_report_text(json, "course", table->course);
    if (table->terms != NULL) {
        const ls_setup *setup = &table->terms->setup;
        ls_buffer_print(json, ",\"course_hash\":\"%016" PRIx64 "\"", table->terms->course);
        ls_report_text(json, "mode", ls_mode_names[setup->mode]);
        ls_report_text(json, "handling", ls_handling_names[setup->handling]);
        ls_report_text(json, "ranked_by",
                       ls_mode_def_of(setup->mode)->ranks_by_score ? "score" : "time");
    }
    int index = 0;
    ls_buffer_print(json, ",\"entries\":[");
    for (; index < table->count && table->placings[index].rank > 0; index++) {
        ls_buffer_print(json, "%s\n", index > 0 ? "," : "");
        add_entry(&table->placings[index], json);
    }
    ls_buffer_print(json, "],\"left_out\":[");
    const int first = index;
    for (; index < table->count; index++) {
        ls_buffer_print(json, "%s\n{\"file\":", index > first ? "," : "");
        ls_report_string(json, table->placings[index].file);
        ls_report_text(json, "why_not", table->placings[index].why_not);
        ls_buffer_print(json, "}");
    }
    ls_buffer_print(json, "]}\n");
}
