/* One replay's card in the list. */
#include "modes/modes.h"
#include "present/postcard.h"
#include "present/race_frame.h"
#include "present/replay_words.h"
#include "screens/theatre.h"

#define PICTURE_WIDTH 190.0
#define PADDING 18.0

static void draw_picture(const ls_ui *ui, const ls_replay_card *card, const ls_venue *venue)
{
    ls_draw_vista(ui, venue ? &venue->vista : NULL, (ls_box){0, 0, PICTURE_WIDTH, ui->height});
    if (venue) {
        ls_entrant car = {.colour = card->colour};
        ls_copy_text(car.car.name, sizeof car.car.name, card->car);
        ls_show_car(ui, &car, 0, PICTURE_WIDTH / 2, ui->height - 10, 104, LS_WHITE);
    }
    if (card->is_record || card->kept) {
        ls_ui_disc(ui, 30, 30, 24, LS_GLASS);
        ls_ui_image(ui, card->is_record ? "ui/medal" : "ui/heart", 30, 30, 30,
                    card->is_record ? LS_YELLOW : LS_CORAL);
    }
}

/* What was not finished is pale, and says so. */
static void draw_result(const ls_ui *ui, double y, const ls_replay_card *card)
{
    const ls_mode_def *mode = ls_mode_def_of(card->mode);
    const ls_outcome outcome = card->result.outcome;
    static const ls_colour colours[] = {
        [LS_RUNNING] = LS_MIST, [LS_GOAL] = LS_TURQUOISE, [LS_TIME_UP] = LS_CORAL};
    const ls_figure figure = mode->ranks_by_score ? ls_score_in(ui->language, card->result.score)
                                                  : ls_time_in(ui->language, card->result.time);
    const double taken = ls_ui_text(
        ui, 0, y,
        (ls_type){34, outcome == LS_RUNNING ? LS_MIST : LS_YELLOW, .width = ui->width * 0.6}, "%s",
        figure.text);
    ls_ui_text(
        ui, ui->width, y + 6,
        (ls_type){LS_TEXT_LEAST, colours[outcome], LS_ALIGN_RIGHT, .width = ui->width - taken - 12},
        "%s", LS_MARKED(ui, card->rewound ? LS_MARK("Rewound") : ls_outcome_title(outcome)));
}

static ls_phrase driver_of(const ls_ui *ui, const ls_replay_card *card)
{
    const ls_phrase name = ls_credited_driver(ui->language, &card->credits);
    if (card->players > 1) {
        return ls_say(NULL, "%s", LS_SAY_COUNT(ui, "%d player", "%d players", card->players));
    }
    return name.text[0]
               ? name
               : ls_say(ui->language, card->from_friend ? LS_MARK("Friend") : LS_MARK("You"));
}

void ls_draw_replay_card(const ls_screen_context *context, const ls_ui *ui,
                         const ls_replay_card *card, const char *label, bool lit)
{
    const ls_venue *venue = ls_card_venue(context->profile, card, true);
    draw_picture(ui, card, venue);
    ls_ui text = ls_ui_moved(ui, PICTURE_WIDTH + PADDING, 0);
    text.width = ui->width - PICTURE_WIDTH - 2 * PADDING;
    ls_ui_text(&text, 0, 28,
               (ls_type){LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, .width = text.width}, "%s",
               venue ? LS_CONTENT(context, venue->title) : label);
    ls_type small = {LS_TEXT_LEAST, LS_MIST, .width = text.width, .as_typed = true};
    if (!venue) {
        ls_ui_text(&text, 0, 72, small, "%s", LS_SAY(ui, "Select to see its fault"));
        return;
    }
    draw_result(&text, 70, card);
    ls_phrase who = driver_of(ui, card);
    ls_caption_add(&who, LS_CONTENT(ui, card->car_title));
    ls_phrase when = ls_say(NULL, "%s", LS_MARKED(ui, ls_mode_def_of(card->mode)->short_title));
    ls_caption_add(&when, venue->mirrored ? LS_SAY(ui, "Mirror") : "");
    ls_caption_add(&when, ls_date_in(context->language, card->credits.date).text);
    ls_ui_text(&text, 0, 144, small, "%s", when.text);
    small.colour = card->from_friend ? LS_TURQUOISE : LS_CREAM;
    ls_ui_text(&text, 0, 112, small, "%s", who.text);
}
