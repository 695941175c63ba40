#include "ui/menu.h"

#define GLIDE_SECONDS 0.16
#define STAGGER_SECONDS 0.03
#define ROW_HEIGHT 78.0
#define ROW_PADDING 34.0
#define LABEL_MARGIN 9.0
#define ARROW_ROOM 30.0
#define LEAST_VALUE_WIDTH 190.0
#define BUTTON_WIDTH 380.0
#define BUTTON_GAP 18.0

enum { MOST_IN_VIEW = 10, LABEL_SIZE = LS_TEXT_BODY + 2, VALUE_SIZE = LS_TEXT_BODY - 2 };

void ls_menu_begin(ls_menu *menu, int row)
{
    menu->count = 0;
    menu->first = ls_most(row - LS_MAX_MENU_ROWS / 2, 0);
}

static bool keeps(const ls_menu *menu, int row)
{
    return row >= menu->first && row < menu->count && row - menu->first < LS_MAX_MENU_ROWS;
}

const ls_menu_row *ls_menu_row_at(const ls_menu *menu, int row)
{
    return keeps(menu, row) ? &menu->rows[row - menu->first] : NULL;
}

static ls_menu_row *last_row(ls_menu *menu)
{
    return keeps(menu, menu->count - 1) ? &menu->rows[menu->count - 1 - menu->first] : NULL;
}

void ls_menu_add(ls_menu *menu, int id, const char *label, const char *value)
{
    menu->count++;
    ls_menu_row *row = last_row(menu);
    if (row) {
        *row = (ls_menu_row){.id = id};
        ls_copy_text(row->label, sizeof row->label, label);
        ls_copy_text(row->value, sizeof row->value, value);
    }
}

void ls_menu_add_choice(ls_menu *menu, int id, const char *label, const char *value)
{
    ls_menu_add(menu, id, label, value);
    if (last_row(menu)) {
        last_row(menu)->adjustable = true;
    }
}

void ls_menu_explain(ls_menu *menu, const char *help)
{
    if (last_row(menu)) {
        last_row(menu)->help = help;
    }
}

ls_cursor ls_cursor_at(int row)
{
    return (ls_cursor){.row = row, .from = row};
}

double ls_cursor_shown(const ls_cursor *cursor, double now)
{
    return ls_mix(cursor->from, cursor->row, ls_settle((now - cursor->moved_at) / GLIDE_SECONDS));
}

void ls_cursor_move(ls_cursor *cursor, int row, double now)
{
    if (row != cursor->row) {
        *cursor = (ls_cursor){row, ls_cursor_shown(cursor, now), now};
    }
}

int ls_cursor_in_view(const ls_cursor *cursor, int columns)
{
    return cursor->held ? (int)ls_min(cursor->scroll + 1, INT16_MAX) * columns : cursor->row;
}

void ls_cursor_point(ls_cursor *cursor, const ls_spot *spot, const ls_spots *spots, double now)
{
    ls_cursor_move(cursor, spot->row, now);
    cursor->held = !spot->scrolls;
    cursor->scroll = spots->scroll;
}

void ls_cursor_drag(ls_cursor *cursor, const ls_spots *spots, double travel)
{
    if (spots->pitch > 0) {
        const double from = cursor->held ? cursor->scroll : spots->scroll;
        cursor->scroll = ls_clamp(from - travel / spots->pitch, 0, spots->most_scroll);
        cursor->held = true;
    }
}

static void draw_highlight(const ls_ui *ui, ls_box box)
{
    ls_ui_panel(ui, (ls_box){box.x + 8, box.y + 7, box.width, box.height}, LS_CORAL);
    ls_ui_shaded_panel(ui, box, 0xffffde6aU, LS_YELLOW);
}

/* One width for all the values, shared out with the labels by how much each has to say. */
static double value_width_of(const ls_ui *ui, const ls_menu *menu, double row_width)
{
    double labels = 1;
    double values = LEAST_VALUE_WIDTH;
    const ls_menu_row *row;
    for (int index = menu->first; (row = ls_menu_row_at(menu, index)) != NULL; index++) {
        if (row->value[0]) {
            const double value =
                ls_ui_text_width(ui, (ls_type){VALUE_SIZE, .as_typed = true}, row->value);
            labels =
                ls_max(labels, ls_ui_text_width(ui, (ls_type){.size = LABEL_SIZE}, row->label));
            values = ls_max(values, value + (row->adjustable ? 2 * ARROW_ROOM : 0));
        }
    }
    const double room = row_width - 2.5 * ROW_PADDING;
    return ls_clamp(ls_max(room * values / (labels + values), ls_min(room - labels, room / 2)),
                    LEAST_VALUE_WIDTH, room * 0.6);
}

static void draw_row(const ls_ui *ui, const ls_menu_row *row, ls_box box, double value_width,
                     bool lit)
{
    const double middle = box.y + box.height / 2;
    const double right = box.x + box.width - ROW_PADDING;
    value_width = row->value[0] ? value_width : 0;
    const ls_type label = {.size = LABEL_SIZE,
                           .colour = lit ? LS_NAVY : LS_CREAM,
                           .width = box.width - 2.5 * ROW_PADDING - value_width,
                           .height = box.height - 2 * LABEL_MARGIN};
    ls_ui_text(ui, box.x + ROW_PADDING, middle, label, "%s", row->label);

    const ls_type value = {
        VALUE_SIZE,       lit ? LS_NAVY : LS_TURQUOISE,
        LS_ALIGN_CENTRE,  .width = value_width - (row->adjustable ? 2 * ARROW_ROOM : 0),
        .as_typed = true, .height = label.height};
    ls_ui_text(ui, right - value_width / 2, middle, value, "%s", row->value);
    if (row->adjustable) {
        const ls_colour colour = lit ? LS_NAVY : ls_colour_with_alpha(LS_MIST, 0.45);
        ls_ui_arrow(ui, right - value_width + 12, middle, 14, LS_LEFTWARD, colour);
        ls_ui_arrow(ui, right - 12, middle, 14, LS_RIGHTWARD, colour);
    }
}

static void add_row_spots(ls_spots *spots, const ls_ui *ui, const ls_menu_row *row, int index,
                          ls_box box, double value_width, bool lit)
{
    /* The first tap on a setting's name only shows its help. */
    ls_spots_add(spots, ui, box, index, row->adjustable && !lit ? LS_MENU_NONE : LS_MENU_ACCEPT);
    if (row->adjustable) {
        const double half = value_width / 2 + ROW_PADDING;
        const double middle = box.x + box.width - half;
        ls_spots_add(spots, ui, (ls_box){middle - half, box.y, half, box.height}, index,
                     LS_MENU_LEFT);
        ls_spots_add(spots, ui, (ls_box){middle, box.y, half, box.height}, index, LS_MENU_RIGHT);
    }
}

/* A row's box, `place` rows down the column. */
static ls_box row_box(const ls_ui *ui, ls_box column, double pitch, double place)
{
    const double down = place * pitch;
    const double slant = ui->shape == LS_UPRIGHT ? 0 : LS_SLANT;
    return (ls_box){column.x + (column.height - down - pitch) * slant, column.y + down,
                    column.width, pitch};
}

/* An arrow that says there are more rows that way, and takes a tap to the first of them. */
static void draw_more(const ls_ui *ui, ls_box box, double angle, int row, ls_spots *spots)
{
    ls_ui_arrow(ui, box.x + box.width / 2, box.y + box.height / 2 + ls_cosine(angle) * 16, 16,
                angle, LS_YELLOW);
    ls_spots_add(spots, ui, box, row, LS_MENU_NONE);
    spots->list[spots->count - 1].scrolls = true;
}

/* A phone's highlight is smaller than its row. */
static ls_box lettered(ls_box box, bool roomy)
{
    const double inset = roomy ? 0 : LABEL_MARGIN;
    return (ls_box){box.x, box.y + inset, box.width, box.height - 2 * inset};
}

/* A row fades as it leaves either end of the column. */
static double presence_at(double place, double in_view)
{
    return ls_clamp(ls_min(place + 1, in_view - place), 0, 1);
}

void ls_menu_draw(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor, double now,
                  ls_box column, ls_spots *spots)
{
    if (menu->count == 0) {
        return;
    }

    /* A phone's rows keep their size, however many that leaves in view. */
    const bool roomy = ui->shape == LS_ROOMY;
    const double in_view = ls_min(menu->count, roomy ? MOST_IN_VIEW : column.height / LS_TARGET);
    const double pitch = roomy ? ls_min(ROW_HEIGHT, column.height / in_view) : LS_TARGET;
    const double value_width = value_width_of(ui, menu, column.width);
    const double shown = ls_cursor_shown(cursor, now);
    const double wanted = cursor->held ? cursor->scroll : shown - floor(in_view / 2.0);
    const double scroll = ls_clamp(wanted, 0, menu->count - in_view);
    spots->pitch = pitch * ui->scale / ui->list->height;
    spots->scroll = scroll;
    spots->most_scroll = menu->count - in_view;

    const ls_rect clip = ui->list->clip;
    ui->list->clip.top = roomy ? clip.top : ls_most(clip.top, ls_ui_pixels(ui, column).top);
    ls_box lit = row_box(ui, column, pitch, shown - scroll);
    lit.y += roomy ? 4 : 8;
    lit.height -= roomy ? 8 : 18;
    ls_ui bar = ls_ui_arriving(ui, ls_arrival(now, STAGGER_SECONDS * (shown - scroll)), -90, 0);
    bar.opacity *= presence_at(shown - scroll, in_view);
    draw_highlight(&bar, lit);

    const ls_menu_row *row;
    for (int index = menu->first; (row = ls_menu_row_at(menu, index)) != NULL; index++) {
        const double place = index - scroll;
        if (presence_at(place, in_view) > 0) {
            const ls_box box = row_box(ui, column, pitch, place);
            ls_ui line = ls_ui_arriving(ui, ls_arrival(now, STAGGER_SECONDS * place), -90, 0);
            line.opacity *= presence_at(place, in_view);
            draw_row(&line, row, lettered(box, roomy), value_width, index == ls_round(shown));
            if (place > -0.2) {
                add_row_spots(spots, ui, row, index, box, value_width, index == cursor->row);
            }
        }
    }
    ui->list->clip = clip;

    const int first = ls_round(scroll);
    if (roomy && first > 0) {
        draw_more(ui, row_box(ui, column, pitch, -1), LS_UPWARD, first - 1, spots);
    }
    if (roomy && first + MOST_IN_VIEW < menu->count) {
        draw_more(ui, row_box(ui, column, pitch, MOST_IN_VIEW), LS_DOWNWARD, first + MOST_IN_VIEW,
                  spots);
    }
}

void ls_menu_draw_buttons(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor,
                          ls_box strip, ls_spots *spots)
{
    const double pitch = ls_min(BUTTON_WIDTH, strip.width / ls_max(menu->count, 1));
    const double left = strip.x + (strip.width - pitch * menu->count + BUTTON_GAP) / 2;
    for (int index = 0; ls_menu_row_at(menu, index); index++) {
        const ls_box box = {left + index * pitch, strip.y, pitch - BUTTON_GAP, strip.height};
        const bool lit = index == cursor->row;
        if (lit) {
            draw_highlight(ui, box);
        } else {
            ls_ui_panel(ui, box, LS_FAINT);
        }
        const ls_type type = {LS_TEXT_BODY, lit ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                              .width = box.width - ROW_PADDING,
                              .height = box.height - 2 * LABEL_MARGIN};
        ls_ui_text(ui, box.x + box.width / 2, box.y + box.height / 2, type, "%s",
                   menu->rows[index].label);
        ls_spots_add(spots, ui, box, index, LS_MENU_ACCEPT);
    }
}
