/* A cup's standings: the first three on a podium, and a table of points. */
#include "base/random.h"
#include "present/hud.h"
#include "screens/cups.h"

#define STEP_WIDTH 216.0
#define LINE_PITCH 64.0

enum { STEPS = 3, CONFETTI = 70 };

/* The podium's foot is about its `x`. */
static const struct {
    double x, foot;
    ls_box table;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {420, 850, {830, 216, 520, 11 * LINE_PITCH}},
    [LS_SIDEWAYS] = {420, 650, {900, 142, 640, 8 * LINE_PITCH}},
    [LS_UPRIGHT] = {450, 780, {70, 820, 760, 9 * LINE_PITCH}},
};

typedef struct podium_screen {
    int cup, after_race;
} podium_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const podium_screen *)state)->cup, LS_MAX_CUPS);
}

/* The argument is the cup, plus LS_MAX_CUPS straight after one of its races. */
static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    *(podium_screen *)state = (podium_screen){(int)argument % LS_MAX_CUPS, argument >= LS_MAX_CUPS};
}

static ls_move go_on(void *state, const ls_screen_context *context)
{
    const podium_screen *screen = state;
    return screen->after_race
               ? ls_open_cup(context, screen->cup, context->outing->state.cup_run.event)
               : ls_pop();
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_CONTINUE, LS_SAY(context, "Continue"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)id;
    (void)step;
    return go_on(state, context);
}

static const char *name_of(const ls_screen_context *context, ls_standing row)
{
    return row.rival == LS_THE_PLAYER ? LS_MARKED(context, LS_MARK("You"))
                                      : context->profile->roster.rivals[row.rival].name;
}

/* As they come to the grid. */
static ls_entrant car_of(const ls_screen_context *context, const ls_cup *cup, ls_standing row)
{
    const ls_profile *profile = context->profile;
    ls_setup setup = {.players = {ls_first_car(profile)}};
    if (setup.players[0].car.car_class != cup->car_class) {
        setup.players[0].car =
            *ls_starter_car(ls_career_of(context), &profile->roster, cup->car_class);
    }
    if (row.rival == LS_THE_PLAYER) {
        return setup.players[0];
    }
    ls_roster_enter_rivals(&profile->roster, &setup);
    return (ls_entrant){setup.rivals[row.rival].car,
                        (setup.players[0].colour + 1 + row.rival) % LS_RACER_COLOURS};
}

/* Draws from the middle of its foot. */
static void draw_podium(const ls_screen_context *context, const ls_ui *ui, const ls_cup *cup,
                        const ls_standings *table)
{
    static const struct {
        double x, height;
    } steps[STEPS] = {{0, 220}, {-STEP_WIDTH, 164}, {STEP_WIDTH, 124}};
    const double age = ls_screen_age(context);
    ls_ui_glow(ui, 0, -270, 260, 0xff3a4a88U);
    for (int step = STEPS - 1; step >= 0; step--) {
        const ls_colour colour = ls_medal_colour((ls_medal)(LS_GOLD - step));
        const double x = steps[step].x;
        const double height = steps[step].height;
        ls_ui_fill(ui, (ls_box){x - STEP_WIDTH / 2 + 3, -height, STEP_WIDTH - 6, height},
                   0xff46589cU, 0xff222c64U);
        ls_ui_fill(ui, (ls_box){x - STEP_WIDTH / 2, -height, STEP_WIDTH, 14}, colour, colour);
        ls_ui_text(ui, x, 48 - height, (ls_type){LS_TEXT_LARGE, colour, .align = LS_ALIGN_CENTRE},
                   "%d", step + 1);
        if (table->driven == 0) {
            continue;
        }
        const ls_entrant car = car_of(context, cup, table->rows[step]);
        const ls_ui arriving = ls_ui_arriving(ui, ls_arrival(age, 0.7 - step * 0.2), 0, -120);
        ls_show_car(&arriving, &car, (step == 0 ? 0 : copysign(20, x)), x, 2 - height, 150,
                    LS_WHITE);
        const ls_type name = {LS_TEXT_SMALL + 2, LS_CREAM, LS_ALIGN_CENTRE, .width = 196};
        ls_ui_text(&arriving, x, 98 - height, name, "%s", name_of(context, table->rows[step]));
    }
    if (table->trophy != LS_NO_MEDAL) {
        const int step = table->place - 1;
        ls_ui_image(ui, "ui/trophy", steps[step].x, -steps[step].height - 216,
                    130 * ls_bounce((age - 1) / 0.5), ls_medal_colour(table->trophy));
    }
}

/* The last line is the player's, if they are further down than the table goes. */
static void draw_table(const ls_screen_context *context, const ls_ui *sheet,
                       const ls_standings *table)
{
    const ls_box area = layouts[sheet->shape].table;
    const int lines = (int)(area.height / LINE_PITCH);
    for (int index = 0; index < lines; index++) {
        const int place = index == lines - 1 ? ls_most(table->place, lines) : index + 1;
        const ls_standing row = table->rows[place - 1];
        const bool own = row.rival == LS_THE_PLAYER;
        const double y = (LINE_PITCH - 8) / 2;
        ls_type type = {LS_TEXT_BODY - 2, own ? LS_NAVY : LS_CREAM, .width = 280};
        ls_ui line = ls_ui_moved(sheet, area.x, area.y + index * LINE_PITCH);
        line = ls_ui_arriving(&line, ls_arrival(ls_screen_age(context), index * 0.04), 100, 0);
        ls_ui_panel(&line, (ls_box){0, 0, area.width, 2 * y}, own ? LS_YELLOW : LS_ROW);
        ls_ui_text(&line, 24, y, type, "%d", place);
        ls_ui_text(&line, 100, y, type, "%s", name_of(context, row));
        type.align = LS_ALIGN_RIGHT;
        ls_ui_text(&line, area.width - 26, y, type, "%d", row.points);
    }
}

static void draw_confetti(const ls_ui *sheet, double age)
{
    static const ls_colour colours[] = {LS_YELLOW, LS_CORAL, LS_TURQUOISE, LS_CREAM};
    for (int piece = 0; piece < CONFETTI; piece++) {
        const double phase = ls_noise(1, piece);
        const double fallen = age * (0.16 + 0.12 * ls_noise(2, piece)) - phase;
        const double x = sheet->width * ls_noise(3, piece) + 30 * ls_sine(age / 2 + phase);
        const double height = 16 * fabs(ls_sine(age * 0.9 + phase));
        if (fallen > 0) {
            ls_ui_panel(sheet, (ls_box){x, ls_fraction(fallen) * sheet->height, 12, height},
                        colours[piece % LS_COUNT(colours)]);
        }
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_cup *cup = ls_cup_at(context, ((const podium_screen *)state)->cup);
    const ls_standings table = ls_cup_standings(ls_career_of(context), cup);
    static const char *const headings[] = {LS_MARK("Standings"), LS_MARK("On the podium"),
                                           LS_MARK("On the podium"), LS_MARK("Champion")};
    ls_phrase detail = {""};
    ls_caption_add(&detail, LS_CONTENT(context, cup->title));
    ls_caption_add(&detail, LS_SAY(ui, "After %d of %d races", table.driven, table.races));
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_MARKED(ui, headings[table.trophy]), detail.text);
    const ls_ui podium = ls_ui_moved(&sheet, layouts[ui->shape].x, layouts[ui->shape].foot);
    draw_podium(context, &podium, cup, &table);
    draw_table(context, &sheet, &table);
    if (table.trophy != LS_NO_MEDAL && !ui->still) {
        draw_confetti(&sheet, ls_screen_age(context));
    }
}

const ls_screen ls_podium_screen = {
    "podium",
    sizeof(podium_screen),
    fits,
    .enter = enter,
    .show = ls_career_show,
    .rows = rows,
    .choose = choose,
    .back = go_on,
    .draw = draw,
    .backdrop = ls_results_backdrop,
    .wary = true,
};
