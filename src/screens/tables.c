#include "screens/tables.h"

#include "club/outbox.h"
#include "modes/modes.h"
#include "screens/chrome.h"

#include <string.h>

#define ROW_PITCH 68.0
#define EMPTY_ROW 0x0afff4dcU

ls_figure ls_entry_figure(const ls_screen_context *context, const ls_entry *entry)
{
    return entry->table.by_time ? ls_time_in(context->language, entry->ticks)
                                : ls_score_in(context->language, entry->score);
}

const char *ls_entry_name(const ls_screen_context *context, const ls_entry *entry)
{
    return entry->initials[0] ? entry->initials : LS_MARKED(context, LS_MARK("You"));
}

static const char *difficulty_title(const ls_screen_context *context, const char *name)
{
    for (ls_difficulty known = 0; known < (ls_difficulty)LS_DIFFICULTY_COUNT; known++) {
        if (strcmp(name, ls_difficulty_names[known]) == 0) {
            return LS_MARKED(context, ls_difficulty_title(known));
        }
    }
    return name;
}

static const char *cars_title(const ls_screen_context *context, const ls_entry *entry)
{
    for (ls_class known = 0; known < (ls_class)LS_CLASS_COUNT; known++) {
        if (strcmp(entry->table.cars, ls_class_names[known]) == 0) {
            return LS_MARKED(context, ls_class_title(known));
        }
    }
    return entry->table.cars[0] ? entry->car : "";
}

/* True if its course has been edited since: there is one of that title, but it is another road. */
static bool is_of_old_layout(const ls_shelf *shelf, const ls_entry *entry)
{
    for (const ls_slot *slot = shelf->slots; slot < shelf->slots + shelf->count; slot++) {
        if (slot->course && strcmp(slot->title, entry->title) == 0) {
            return !entry->mirrored && !ls_shelf_find(shelf, entry->table.course);
        }
    }
    return false;
}

/* A table of one stage stores that stage's name. Where its course is not loaded, as for a past
 * trip, the tour's stage of that name is the same place. */
static const char *route_title(const ls_shelf *shelf, const ls_table *table)
{
    const ls_course *course = ls_shelf_find(shelf, table->course);
    course = course ? course : shelf->slots[LS_SLOT_TOUR].course;
    const int stage = ls_course_find_stage(course, table->route);
    return stage >= 0 ? course->stages[stage].title : table->route;
}

ls_phrase ls_table_name(const ls_screen_context *context, const ls_entry *entry)
{
    const ls_table *table = &entry->table;
    const ls_shelf *shelf = &context->profile->shelf;
    ls_mode mode;
    ls_phrase name = {""};
    ls_caption_add(&name, ls_mode_named(table->mode, &mode)
                              ? LS_MARKED(context, ls_mode_def_of(mode)->title)
                              : table->mode);
    ls_caption_add(&name, LS_CONTENT(context, entry->title));
    ls_caption_add(&name, entry->mirrored ? LS_SAY(context, "Mirrored") : "");
    ls_caption_add(&name, LS_CONTENT(context, route_title(shelf, table)));
    ls_caption_add(&name, difficulty_title(context, table->difficulty));
    ls_caption_add(&name, cars_title(context, entry));
    if (table->rivals != 0) {
        ls_caption_add(&name,
                       LS_SAY_COUNT(context, "%d rival", "%d rivals", ls_most(table->rivals, 0)));
    }
    const ls_rules *rules = ls_rules_named(table->rules);
    if (rules && rules->kind == LS_VINTAGE && !ls_mode_def_of(rules->mode)->simple) {
        ls_caption_add(&name, LS_MARKED(context, ls_handling_title(LS_VINTAGE)));
    }
    return is_of_old_layout(shelf, entry)
               ? ls_say(context->language, LS_MARK("%s (old)"), name.text)
               : name;
}

/* The forks that it took. A run of one stage ends at its fork, so the side there says nothing. */
static const char *route_of(const ls_entry *entry)
{
    const char *route = entry->table.route;
    return route[0] && strcmp(route, entry->driven) != 0 ? "" : entry->driven;
}

/* Where an entry's parts go: all on a line, or on a phone's two. */
static const struct columns {
    double initials, name_width, figure, second, flag, way, date;
    double upper, lower; /* shares of the height */
} wide = {96, 290, 600, 654, 820, 860, 1214, 0.5, 0.5},
  narrow = {104, 380, 730, 100, 260, 300, 730, 0.33, 0.74};

static void draw_entry(const ls_screen_context *context, const ls_ui *ui, const ls_entry *entry,
                       int place, bool lit)
{
    const struct columns *at = ui->shape == LS_ROOMY ? &wide : &narrow;
    const double upper = ui->height * at->upper;
    const double lower = ui->height * at->lower;
    const ls_colour plain = lit ? LS_NAVY : LS_CREAM;
    const ls_colour bright = lit ? LS_NAVY : LS_YELLOW;
    const ls_colour quiet = lit ? LS_NAVY : LS_MIST;
    const ls_colour unlit = entry ? LS_ROW : EMPTY_ROW;
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, ui->height}, lit ? LS_YELLOW : unlit);
    ls_ui_text(ui, 70, ui->height / 2,
               (ls_type){LS_TEXT_BODY, entry ? bright : LS_FAINT, .align = LS_ALIGN_RIGHT}, "%d",
               place);
    if (!entry) {
        return;
    }
    ls_ui_text(ui, at->initials, upper, (ls_type){LS_TEXT_BODY, plain, .width = at->name_width},
               "%s", ls_entry_name(context, entry));
    ls_ui_text(ui, at->figure, upper, (ls_type){32, bright, LS_ALIGN_RIGHT, .width = 210}, "%s",
               ls_entry_figure(context, entry).text);
    if (entry->table.by_time) {
        const ls_car_spec *car = ls_roster_find_car(&context->profile->roster, entry->car, NULL);
        ls_ui_text(ui, at->second, lower, (ls_type){LS_TEXT_SMALL, plain, .width = 190}, "%s",
                   car ? LS_CONTENT(context, car->title) : entry->car);
    } else {
        ls_ui_text(ui, at->second, lower, (ls_type){LS_TEXT_SMALL + 2, plain, .width = 136}, "%s",
                   ls_time_in(context->language, entry->ticks).text);
        ls_ui_image(ui, "ui/flag", at->flag, lower, 36, entry->finished ? plain : 0);
    }
    const char *route = route_of(entry);
    const char *way = entry->assisted ? LS_SAY(ui, "Assisted %s", route) : route;
    ls_ui_text(ui, at->way, lower, (ls_type){LS_TEXT_SMALL, quiet, .width = 190}, "%s",
               entry->continued ? LS_SAY(ui, "Continued") : way);
    ls_ui_text(ui, at->date, lower, (ls_type){LS_TEXT_SMALL, quiet, .align = LS_ALIGN_RIGHT}, "%s",
               ls_date_in(context->language, entry->date).text);
}

static void draw_headings(const ls_ui *ui, const ls_table *table, bool has_routes)
{
    ls_type type = {.size = LS_TEXT_LEAST, .colour = LS_MIST};
    ls_ui_text(ui, wide.initials, 0, type, "%s", LS_SAY(ui, "Name"));
    ls_ui_text(ui, wide.second, 0, type, "%s",
               table->by_time ? LS_SAY(ui, "Car") : LS_SAY(ui, "Time"));
    if (has_routes) {
        ls_ui_text(ui, wide.way, 0, type, "%s", LS_SAY(ui, "Route"));
    }
    type.align = LS_ALIGN_RIGHT;
    ls_ui_text(ui, wide.figure, 0, type, "%s",
               table->by_time ? LS_SAY(ui, "Time") : LS_SAY(ui, "Score"));
    ls_ui_text(ui, wide.date, 0, type, "%s", LS_SAY(ui, "Date"));
}

void ls_draw_table(const ls_screen_context *context, const ls_ui *sheet, const ls_entry *first,
                   int lit_row)
{
    const ls_entry *entries[LS_TABLE_ROWS];
    const int count = ls_records_top(&context->profile->records, &first->table, entries);
    const int columns = sheet->shape == LS_SIDEWAYS ? 2 : 1;
    const int lines = LS_TABLE_ROWS / columns;
    ls_box body = ls_sheet_body(sheet);
    if (sheet->shape == LS_ROOMY) {
        const ls_ui head = ls_ui_moved(sheet, body.x + 8, body.y + 10);
        bool has_routes = false;
        for (int row = 0; row < count; row++) {
            has_routes |= route_of(entries[row])[0] != '\0';
        }
        draw_headings(&head, &first->table, has_routes);
        body.y += 40;
    }
    const double pitch = sheet->shape == LS_ROOMY ? ROW_PITCH : body.height / lines;
    const double across = (body.width + 24) / columns;
    for (int row = 0; row < LS_TABLE_ROWS; row++) {
        const int column = row / lines;
        ls_ui line = ls_ui_moved(sheet, body.x + column * across, body.y + row % lines * pitch);
        line.width = across - 24;
        line.height = pitch - 8;
        if (row < count) {
            ls_spots_add(context->spots, &line, (ls_box){0, 0, line.width, pitch}, row,
                         LS_MENU_NONE);
        }
        line = ls_ui_arriving(&line, ls_arrival(ls_screen_age(context), row * 0.03), 100, 0);
        draw_entry(context, &line, row < count ? entries[row] : NULL, row + 1,
                   row == lit_row && row < count);
    }
}

ls_phrase ls_verdict_caption(const ls_screen_context *context)
{
    const ls_verdict *verdict = &context->outing->state.verdict;
    const ls_entry *entry = &verdict->entry;
    const int place = verdict->row + 1;
    ls_phrase caption = {""};
    if (verdict->bar != LS_ELIGIBLE) {
        /* Nobody who shares the screen looks for a record. */
        const char *why = verdict->bar == LS_BAR_SHARED ? "" : ls_bar_message(verdict->bar);
        ls_caption_add(&caption, LS_MARKED(context, why));
        return caption;
    }
    const ls_phrase placing = ls_placing_caption(context->club, entry);
    if (placing.text[0] && context->shape == LS_SIDEWAYS) {
        return placing; /* there is no room for both */
    }
    if (place == 0) {
        ls_caption_add(&caption, LS_SAY(context, "Not in your top ten"));
    } else if (place == 1) {
        ls_caption_add(&caption, LS_SAY(context, "New record"));
    } else {
        ls_caption_add(&caption, LS_SAY(context, "Your %d%s best", place,
                                        ls_ordinal_ending(context->language, place)));
    }
    if (entry->table.by_time && verdict->best_ticks > 0) {
        const double ticks = (double)entry->ticks - verdict->best_ticks;
        ls_caption_add(&caption, ls_gap_in(context->language, ticks * LS_TICK_SECONDS).text);
    }
    if (entry->assisted) {
        ls_caption_add(&caption, entry->continued ? LS_SAY(context, "Continued")
                                                  : LS_SAY(context, "Assisted"));
    }
    ls_caption_add(&caption, placing.text);
    return caption;
}
