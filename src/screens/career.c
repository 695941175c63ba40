/* The map of the journey: the built-in cups, as stops on one road that winds down the page. */
#include "modes/modes.h"
#include "present/hud.h"
#include "present/race_frame.h"
#include "screens/cups.h"

#define NAME_HEIGHT 36.0
#define ROAD_WIDTH 30.0
#define TARMAC 0xff46548cU
#define LOCKED_SHADE 0x8014204aU

enum { BEND_STEPS = 12 };

static const struct {
    ls_box area;
    double stop_width, stop_height;
    double note_y; /* 0 where there is no room for one */
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {{110, 192, 1220, 630}, 200, 140, 856},
    [LS_SIDEWAYS] = {{50, 128, 1500, 540}, 244, 140, 0},
    [LS_UPRIGHT] = {{42, 216, 816, 1070}, 236, 160, 1318},
};

static int cup_count(const ls_screen_context *context)
{
    return ls_career_of(context)->built_in;
}

static int lacking_for(const ls_screen_context *context, int cup)
{
    return ls_profile_stars_lacking(context->profile, ls_cup_at(context, cup)->opens_at);
}

/* The road runs back along every second line. The same turns a place on the grid into its cup. */
static int winding(int index, int columns)
{
    const int line = index / columns;
    return line % 2 == 0 ? index : (line + 1) * columns - 1 - index % columns;
}

/* It starts on the first open cup with an event left, unless given a cup's number plus one. */
static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    const ls_career *career = ls_career_of(context);
    int start = 0;
    for (int cup = cup_count(context) - 1; cup >= 0; cup--) {
        for (int event = 0; event < career->cups[cup].event_count; event++) {
            const ls_cup *open = &career->cups[cup];
            if (!ls_career_best(career, open->name, &open->events[event]).finished &&
                lacking_for(context, cup) == 0) {
                start = cup;
            }
        }
    }
    *context->cursor = ls_cursor_at(argument > 0 ? (int)argument - 1 : start);
    ls_profile_find_cups(context->profile);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_career *career = ls_career_of(context);
    for (int cup = 0; cup < cup_count(context); cup++) {
        ls_menu_add(menu, LS_ROW_ITEM + cup, LS_CONTENT(context, career->cups[cup].title),
                    lacking_for(context, cup) > 0
                        ? LS_SAY(context, "Opens at %d stars", career->cups[cup].opens_at)
                        : ls_cup_star_words(career, &career->cups[cup]).text);
    }
    ls_menu_add(menu, LS_ROW_TROPHIES, LS_SAY(context, "Trophies"), "");
    if (career->cup_count > career->built_in) {
        ls_menu_add(menu, LS_ROW_OWN_CUPS, LS_SAY(context, "Your cups"), "");
    }
}

/* The directions are those of the page, whichever way the road runs there. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    const int columns = context->columns;
    const int cups = cup_count(context);
    const int down = (pressed->menu == LS_MENU_DOWN) - (pressed->menu == LS_MENU_UP);
    const int right = (pressed->menu == LS_MENU_RIGHT) - (pressed->menu == LS_MENU_LEFT);
    const int at = context->cursor->row;
    int next;
    if (at >= cups && down != 0) {
        next = down < 0 ? cups - 1 : at;
    } else if (at < cups && down != 0) {
        const int place = winding(at, columns) + down * columns;
        next = place < 0 ? at : ls_least(winding(place, columns), cups);
    } else if (at < cups && right != 0) {
        const int place = winding(at, columns);
        const bool at_edge = !ls_is_below(place % columns + right, columns);
        const bool turns_down = at % columns == columns - 1;
        next = !at_edge ? winding(place + right, columns) : at + (turns_down ? 1 : -1);
    } else {
        return ls_ignore();
    }
    ls_cursor_move(context->cursor, ls_most(ls_least(next, ls_most(cups, at)), 0),
                   ls_screen_age(context));
    return ls_stay();
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id < LS_ROW_ITEM) {
        return ls_push(id == LS_ROW_TROPHIES ? &ls_trophies_screen : &ls_own_cups_screen, 0);
    }
    if (lacking_for(context, id - LS_ROW_ITEM) > 0) {
        return ls_refuse_prize(context, ls_cup_at(context, id - LS_ROW_ITEM)->opens_at);
    }
    return ls_open_cup(context, id - LS_ROW_ITEM, 0);
}

static ls_point stop_at(const ls_screen_context *context, int cup)
{
    const ls_box area = layouts[context->shape].area;
    const int columns = context->columns;
    const int lines = (cup_count(context) + columns - 1) / columns;
    const int place = winding(cup, columns);
    const int line = place / columns;
    const double wave = (cup % 2 == 0 ? -1 : 1) * (context->shape == LS_SIDEWAYS ? 6 : 12);
    return (ls_point){(float)(area.x + area.width * (place % columns + 0.5) / columns),
                      (float)(area.y + area.height * (line + 0.5) / lines + wave)};
}

/* Along the road from a cup to the next, which swings out where it turns down a line. */
static ls_point along_road(const ls_screen_context *context, int cup, double share)
{
    const ls_point from = stop_at(context, cup);
    const ls_point to = stop_at(context, cup + 1);
    if ((cup + 1) % context->columns != 0) {
        return (ls_point){(float)ls_mix(from.x, to.x, share),
                          (float)ls_mix(from.y, to.y, (1 - ls_cosine(share / 2)) / 2)};
    }
    const double side = cup / context->columns % 2 == 0 ? 1 : -1;
    const double swing = layouts[context->shape].stop_width / 2 + 32;
    return (ls_point){(float)(from.x + side * swing * sqrt(fabs(ls_sine(share / 2)))),
                      (float)ls_mix(from.y, to.y, (1 - ls_cosine(share / 2)) / 2)};
}

static void draw_road(const ls_screen_context *context, const ls_ui *sheet, int cup)
{
    const ls_colour colour = lacking_for(context, cup + 1) == 0 ? LS_CORAL : TARMAC;
    for (int step = 0; step < 2 * BEND_STEPS; step++) {
        const bool dashes = step >= BEND_STEPS;
        const double share = (double)(step % BEND_STEPS) / BEND_STEPS;
        const ls_point from = along_road(context, cup, share);
        const ls_point to = along_road(context, cup, share + (dashes ? 0.55 : 1.0) / BEND_STEPS);
        if (!dashes) {
            ls_ui_disc(sheet, from.x, from.y, ROAD_WIDTH / 2, colour);
        }
        ls_ui_line(sheet, from.x, from.y, to.x, to.y, dashes ? 4 : ROAD_WIDTH,
                   dashes ? LS_CREAM : colour);
    }
}

/* Draws about the origin. */
static void draw_stop(const ls_screen_context *context, const ls_ui *ui, int number, bool lit)
{
    const ls_cup *cup = ls_cup_at(context, number);
    const ls_preview *preview = ls_event_preview(context, number, 0);
    const double width = layouts[ui->shape].stop_width;
    const double height = layouts[ui->shape].stop_height;
    const ls_box picture = {-width / 2, -height / 2, width, height - NAME_HEIGHT};
    const bool open = lacking_for(context, number) == 0;
    const ls_colour edge = lit ? LS_YELLOW : open ? LS_CREAM : TARMAC;
    ls_ui_fill(ui, (ls_box){picture.x - 4, picture.y - 4, width + 8, height + 4}, edge, edge);
    ls_draw_vista(ui, preview ? &preview->vista : NULL, picture);
    const ls_type name = {LS_TEXT_LEAST, lit || open ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                          width - 4, .as_typed = true};
    ls_ui_text(ui, 0, (height - NAME_HEIGHT) / 2, name, "%s", LS_CONTENT(context, cup->title));

    const ls_type count = {.size = LS_TEXT_LEAST};
    const double base = picture.y + picture.height;
    if (!open) {
        ls_ui_fill(ui, picture, LOCKED_SHADE, LOCKED_SHADE);
        ls_ui_image(ui, "ui/lock", -44, base - picture.height / 2, 36, LS_MIST);
        ls_draw_star_count(ui, 66, base - picture.height / 2 + 4, count,
                           ls_figure_score(cup->opens_at).text);
        return;
    }
    const ls_phrase stars = ls_cup_star_words(ls_career_of(context), cup);
    const double tag = ls_ui_text_width(ui, count, stars.text) + 52;
    ls_ui_fill(ui, (ls_box){width / 2 - tag, base - 34, tag, 34}, LS_GLASS, LS_GLASS);
    ls_draw_star_count(ui, width / 2 - 8, base - 17, count, stars.text);
    const ls_medal trophy = ls_cup_standings(ls_career_of(context), cup).trophy;
    if (trophy != LS_NO_MEDAL) {
        ls_ui_image(ui, "ui/trophy", picture.x + 26, base - 30, 60, ls_medal_colour(trophy));
    }
}

static ls_phrase describe_next_prize(const ls_screen_context *context)
{
    const ls_prize *prize;
    for (int rank = 0; (prize = ls_prize_at(ls_career_of(context), rank)) != NULL; rank++) {
        if (ls_profile_stars_lacking(context->profile, prize->stars) > 0) {
            return ls_say(context->language, LS_MARK("Next prize: %s, at %d stars"),
                          ls_prize_words(context, prize).text, prize->stars);
        }
    }
    return (ls_phrase){""};
}

static void draw_note(const ls_screen_context *context, const ls_ui *sheet)
{
    const ls_cup *cup = ls_cup_at(context, context->cursor->row);
    const double y = layouts[sheet->shape].note_y;
    ls_type type = {LS_TEXT_BODY - 2, LS_CREAM, LS_ALIGN_CENTRE, ls_sheet_body(sheet).width,
                    .as_typed = true};
    if (context->cursor->row < cup_count(context)) {
        ls_spots_outline(context->spots, NULL, LS_CONTENT(context, cup->about));
        ls_ui_text(sheet, sheet->width / 2, y, type, "%s", LS_CONTENT(context, cup->about));
    }
    ls_phrase facts = {""};
    if (context->cursor->row < cup_count(context)) {
        ls_caption_add(&facts, LS_MARKED(sheet, ls_class_title(cup->car_class)));
    }
    ls_caption_add(&facts, describe_next_prize(context).text);
    type.size = LS_TEXT_SMALL;
    type.colour = LS_TURQUOISE;
    ls_ui_text(sheet, sheet->width / 2, y + 48, type, "%s", facts.text);
}

/* The rows after the cups, from the right of the foot. */
static void draw_buttons(const ls_screen_context *context, const ls_ui *sheet)
{
    const ls_box foot = ls_sheet_foot(sheet);
    const double width = 270;
    for (int row = cup_count(context); ls_menu_row_at(context->menu, row); row++) {
        const bool lit = row == context->cursor->row;
        const double x = foot.x + foot.width - (context->menu->count - row) * (width + 14);
        const ls_box box = {x, foot.y, width, foot.height};
        const ls_type type = {LS_TEXT_BODY - 2, lit ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                              .width = width - 30};
        ls_ui_panel(sheet, box, lit ? LS_YELLOW : LS_FAINT);
        ls_ui_text(sheet, x + width / 2, foot.y + foot.height / 2, type, "%s",
                   ls_menu_row_at(context->menu, row)->label);
        ls_spots_add(context->spots, sheet, box, row, LS_MENU_ACCEPT);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const int stars = ls_career_stars(ls_career_of(context));
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Career"),
                                      LS_SAY_COUNT(ui, "%d star", "%d stars", stars));
    for (int cup = 0; cup + 1 < cup_count(context); cup++) {
        draw_road(context, &sheet, cup);
    }
    const double width = layouts[ui->shape].stop_width;
    const double height = layouts[ui->shape].stop_height;
    for (int cup = 0; cup < cup_count(context); cup++) {
        const bool lit = cup == context->cursor->row;
        const ls_point at = stop_at(context, cup);
        const double swell = ls_bounce((ls_screen_age(context) - context->cursor->moved_at) / 0.25);
        ls_ui stop = ls_ui_moved(&sheet, at.x, at.y);
        ls_spots_add(context->spots, &stop, (ls_box){-width / 2, -height / 2, width, height}, cup,
                     LS_MENU_ACCEPT);
        stop = ls_ui_arriving(&stop, ls_arrival(ls_screen_age(context), cup * 0.02), 0, 30);
        stop = ls_ui_scaled(&stop, lit ? 1 + 0.12 * swell : 1);
        draw_stop(context, &stop, cup, lit);
    }
    if (layouts[ui->shape].note_y > 0) {
        draw_note(context, &sheet);
    }
    draw_buttons(context, &sheet);
    ls_draw_card_prompts(context, &sheet);
}

const ls_screen ls_career_screen = {
    "career",     .enter = enter,   .show = ls_career_show, .press = press,
    .rows = rows, .choose = choose, .draw = draw,           .columns = {5, 5, 3},
};
