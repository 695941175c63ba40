/* What an event of a cup came to: its stars, and whatever they have opened. */
#include "screens/cups.h"
#include "screens/results.h"

#define FIRST_STAR_SECONDS 0.45
#define STAR_SECONDS 0.3

enum { MOST_SHOWN = 3 };

/* The middles of the stars and of the news. */
static const struct {
    double stars_x, stars_y, size, news_x, news_y, news_width;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {720, 310, 190, 720, 790, 1240},
    [LS_SIDEWAYS] = {390, 260, 180, 1180, 390, 780},
    [LS_UPRIGHT] = {450, 400, 210, 450, 1080, 840},
};

static const ls_cup_run *driven(const ls_screen_context *context)
{
    return &context->outing->state.cup_run;
}

static ls_move go_on(void *state, const ls_screen_context *context)
{
    (void)state;
    const ls_cup_run *cup_run = driven(context);
    if (cup_run->heat.event.discipline == LS_CUP_RACE && cup_run->showing.finished) {
        return ls_home(&ls_podium_screen, LS_MAX_CUPS + cup_run->cup);
    }
    return ls_open_cup(context, cup_run->cup, cup_run->event);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_CONTINUE, LS_SAY(context, "Continue"), "");
    ls_add_again_rows(context, menu);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    return id == LS_ROW_CONTINUE ? go_on(state, context) : ls_choose_again(context, id);
}

/* Each star chimes as it lands. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    const ls_move move = ls_roll_on(state, context);
    for (int star = 0; star < driven(context)->showing.stars; star++) {
        const double seconds = FIRST_STAR_SECONDS + star * STAR_SECONDS;
        if (context->clock - context->shown_at == ls_round(seconds * LS_TICKS_PER_SECOND)) {
            return ls_sounding(move, LS_MENU_ACCEPT);
        }
    }
    return move;
}

/* Draws about the origin. */
static void draw_stars(const ls_screen_context *context, const ls_ui *ui, double size)
{
    const ls_cup_run *cup_run = driven(context);
    const ls_showing *showing = &cup_run->showing;
    const ls_discipline discipline = cup_run->heat.event.discipline;
    for (int star = 0; star < LS_STARS; star++) {
        const double x = (star - 1) * size * 1.28;
        const double age = ls_screen_age(context) - FIRST_STAR_SECONDS - star * STAR_SECONDS;
        const bool won = star < showing->stars && age > 0;
        ls_ui_image(ui, "ui/star", x, 0, size, LS_FAINT);
        if (won) {
            ls_ui_glow(ui, x, 0, size * (1.3 - 0.5 * ls_arrival(age, 0)), 0xff806020U);
            ls_ui_image(ui, "ui/star", x, 0, size * ls_bounce(age / LS_ARRIVAL_SECONDS), LS_YELLOW);
        }
        const ls_type target = {LS_TEXT_SMALL + 2, won ? LS_YELLOW : LS_MIST, LS_ALIGN_CENTRE,
                                .width = size * 1.2};
        ls_ui_text(ui, x, size * 0.5 + 30, target, "%s",
                   ls_target_words(ui->language, &cup_run->heat, star).text);
    }
    const ls_phrase best = ls_figure_words(ui->language, discipline, cup_run->best_before.figure);
    const double y = size * 0.5 + 128;
    ls_ui_text(ui, 0, y, (ls_type){84, LS_CREAM, LS_ALIGN_CENTRE, .width = 700}, "%s",
               showing->finished ? ls_figure_words(ui->language, discipline, showing->figure).text
                                 : LS_SAY(ui, "Not finished"));
    if (cup_run->best_before.finished) {
        const ls_type type = {LS_TEXT_SMALL + 2, LS_TURQUOISE, LS_ALIGN_CENTRE, .width = 700};
        ls_ui_text(ui, 0, y + 82, type, "%s",
                   ls_showing_beats(discipline, showing, &cup_run->best_before)
                       ? LS_SAY(ui, "A new best")
                       : LS_SAY(ui, "Your best stands: %s", best.text));
    }
}

/* A prize, or else a cup. */
typedef struct news {
    const ls_prize *prize;
    int cup;
} news;

static int stars_after(const ls_screen_context *context)
{
    const ls_cup_run *cup_run = driven(context);
    const int gained = ls_most(cup_run->showing.stars - cup_run->best_before.stars, 0);
    return cup_run->stars_before + (cup_run->cup < ls_career_of(context)->built_in ? gained : 0);
}

/* What opens above one count of stars and up to another, as far as there is room. */
static int gather_news(const ls_career *career, int above, int up_to, news found[MOST_SHOWN])
{
    int count = 0;
    const ls_prize *prize;
    for (int rank = 0; count < MOST_SHOWN && (prize = ls_prize_at(career, rank)); rank++) {
        if (prize->stars > above && prize->stars <= up_to) {
            found[count++] = (news){prize};
        }
    }
    for (int cup = 0; count < MOST_SHOWN && cup < career->built_in; cup++) {
        if (career->cups[cup].opens_at > above && career->cups[cup].opens_at <= up_to) {
            found[count++] = (news){NULL, cup};
        }
    }
    return count;
}

/* Draws about the origin. */
static void draw_item(const ls_screen_context *context, const ls_ui *ui, news item, double width,
                      const char *tag, bool won)
{
    ls_ui_fill(ui, (ls_box){-width / 2, -120, width, 244}, 0xff34468cU, LS_NAVY);
    if (item.prize) {
        ls_ui_glow(ui, 0, 0, 90, 0xff4a5c9cU);
        ls_draw_prize(context, ui, item.prize, 0, 62, ls_min(width * 0.42, 120),
                      won ? LS_WHITE : LS_LOCKED_TINT);
    } else {
        const ls_preview *preview = ls_event_preview(context, item.cup, 0);
        ls_draw_vista(ui, preview ? &preview->vista : NULL, (ls_box){-width / 2, -80, width, 152});
    }
    const ls_colour band = won ? LS_TURQUOISE : LS_MIST;
    ls_ui_fill(ui, (ls_box){-width / 2, -120, width, 40}, band, band);
    ls_ui_text(ui, 0, -100, (ls_type){LS_TEXT_SMALL, LS_NAVY, LS_ALIGN_CENTRE, .width = width - 12},
               "%s", tag);
    ls_ui_text(
        ui, 0, 98,
        (ls_type){LS_TEXT_SMALL + 2, LS_CREAM, LS_ALIGN_CENTRE, width - 12, .as_typed = true}, "%s",
        item.prize ? ls_prize_words(context, item.prize).text
                   : LS_CONTENT(context, ls_cup_at(context, item.cup)->title));
}

static const char *tag_of(news item)
{
    if (!item.prize) {
        return LS_MARK("New cup");
    }
    return item.prize->car[0] ? LS_MARK("New car") : LS_MARK("New livery");
}

/* With nothing new, it shows what is nearest to being won. */
static void draw_news(const ls_screen_context *context, const ls_ui *ui, double room)
{
    const ls_career *career = ls_career_of(context);
    const int stars = stars_after(context);
    const double age = ls_screen_age(context) - FIRST_STAR_SECONDS - LS_STARS * STAR_SECONDS;
    news found[MOST_SHOWN];
    const int count = gather_news(career, driven(context)->stars_before, stars, found);
    const double pitch = ls_min(room / ls_most(count, 1), 400);
    for (int index = 0; index < count; index++) {
        ls_ui card = ls_ui_moved(ui, (index - (count - 1) / 2.0) * pitch, 0);
        card = ls_ui_arriving(&card, ls_arrival(age, index * 0.15), 0, 80);
        draw_item(context, &card, found[index], pitch - 14, LS_MARKED(ui, tag_of(found[index])),
                  true);
    }
    const int most = career->built_in * LS_MAX_CUP_EVENTS * LS_STARS;
    for (int more = 1; count == 0 && stars + more <= most; more++) {
        if (gather_news(career, stars, stars + more, found) > 0) {
            const ls_ui card = ls_ui_arriving(ui, ls_arrival(age, 0), 0, 80);
            draw_item(context, &card, found[0], pitch - 14,
                      LS_SAY_COUNT(ui, "%d star to go", "%d stars to go", more), false);
            return;
        }
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    static const char *const headings[LS_STARS + 1] = {
        LS_MARK("Not this time"), LS_MARK("Well driven"), LS_MARK("Very quick"), LS_MARK("Superb")};
    const ls_cup_run *cup_run = driven(context);
    ls_phrase caption =
        ls_event_words(ui->language, &cup_run->heat.event, &context->profile->roster);
    ls_caption_add(&caption, LS_CONTENT(context, context->outing->run.course->title));
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_MARKED(ui, headings[cup_run->showing.stars]), caption.text);
    const ls_ui stars = ls_ui_moved(&sheet, layouts[ui->shape].stars_x, layouts[ui->shape].stars_y);
    draw_stars(context, &stars, layouts[ui->shape].size);
    if (!context->settings->all_open) {
        const ls_ui below =
            ls_ui_moved(&sheet, layouts[ui->shape].news_x, layouts[ui->shape].news_y);
        draw_news(context, &below, layouts[ui->shape].news_width);
    }
}

const ls_screen ls_stars_screen = {
    "stars",
    .rows = rows,
    .choose = choose,
    .back = go_on,
    .tick = tick,
    .draw = draw,
    .backdrop = ls_results_backdrop,
    .retries = true,
    .wary = true,
};
