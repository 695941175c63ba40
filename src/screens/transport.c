/* The theatre's deck: the timeline, and the buttons round it. */
#include "present/replay_words.h"
#include "present/timeline.h"
#include "screens/deck.h"
#include "screens/theatre.h"

#define CLOCK_WIDTH 170.0
#define LEAST_CAPTION_WIDTH 240.0

/* The buttons that move through the run come first, and then those that say how it is seen. */
static const struct layout {
    double timeline_y, timeline_height, bars_height;
    double buttons_y, button_height, small_width;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {4, 84, 42, 92, 68, 84},
    [LS_SIDEWAYS] = {0, LS_TARGET, 52, LS_TARGET, LS_TARGET, 112},
    [LS_UPRIGHT] = {96, 130, 76, 250, 124, 140},
};

static void draw_clock_and_timeline(const ls_screen_context *context, const ls_ui *deck,
                                    const ls_transport *transport)
{
    const struct layout *layout = &layouts[deck->shape];
    const ls_replay *replay = context->watched->watched;
    const int lights = ls_setup_countdown(&replay->setup, replay->rules);
    const bool upright = deck->shape == LS_UPRIGHT;
    const double inset = upright ? 14 : CLOCK_WIDTH + 16;
    const ls_box spot = {inset, layout->timeline_y, deck->width - 2 * inset,
                         layout->timeline_height};
    const double middle = spot.y + spot.height / 2;
    const double y = upright ? spot.y - 30 : middle;
    ls_type type = {LS_TEXT_BODY - 2, LS_YELLOW, .width = CLOCK_WIDTH - 10};
    ls_ui_text(deck, 8, y, type, "%s",
               ls_time_in(context->language, ls_most(transport->at - lights, 0)).text);
    type.colour = LS_MIST;
    type.align = LS_ALIGN_RIGHT;
    ls_ui_text(deck, deck->width - 8, y, type, "%s",
               ls_time_in(context->language, ls_most(replay->result.ticks - lights, 0)).text);
    ls_draw_timeline(
        deck, (ls_box){spot.x, middle - layout->bars_height / 2, spot.width, layout->bars_height},
        replay, transport->at, transport->reach);
    ls_spots_add_pick(context->spots, deck, spot, LS_CONTROL_TIMELINE);
}

/* About the origin. */
static void draw_sign(const ls_ui *ui, ls_theatre_control control, bool playing)
{
    if (control == LS_CONTROL_BACK || control == LS_CONTROL_ON) {
        const double angle = control == LS_CONTROL_BACK ? LS_LEFTWARD : LS_RIGHTWARD;
        ls_ui_arrow(ui, -9, 0, 13, angle, LS_CREAM);
        ls_ui_arrow(ui, 9, 0, 13, angle, LS_CREAM);
    } else if (control != LS_CONTROL_PLAY) {
        ls_ui_arrow(ui, 0, 0, 14, control == LS_CONTROL_SLOWER ? LS_DOWNWARD : LS_UPWARD, LS_CREAM);
    } else if (playing) {
        ls_ui_panel(ui, (ls_box){-13, -15, 9, 30}, LS_NAVY);
        ls_ui_panel(ui, (ls_box){4, -15, 9, 30}, LS_NAVY);
    } else {
        ls_ui_arrow(ui, -2, 0, 19, LS_RIGHTWARD, LS_NAVY);
    }
}

/* Returns where they end. */
static double draw_movers(const ls_screen_context *context, const ls_ui *deck,
                          const ls_transport *transport)
{
    const struct layout *layout = &layouts[deck->shape];
    ls_box box = {0, layout->buttons_y, layout->small_width, layout->button_height};
    const double y = box.y + box.height / 2;
    for (int control = LS_CONTROL_BACK; control <= LS_CONTROL_FASTER; control++) {
        if (control == LS_CONTROL_FASTER) {
            ls_ui_text(
                deck, box.x + box.width / 2, y,
                (ls_type){LS_TEXT_SMALL + 2, LS_TURQUOISE, LS_ALIGN_CENTRE, .width = box.width - 4},
                "%g\xc3\x97", transport->speed);
            box.x += box.width;
        }
        ls_deck_button(context, deck, box, NULL, control == LS_CONTROL_PLAY, control);
        ls_ui sign = ls_ui_moved(deck, box.x + box.width / 2, y);
        sign = ls_ui_scaled(&sign, deck->shape == LS_ROOMY ? 1 : 1.3);
        draw_sign(&sign, (ls_theatre_control)control, transport->playing);
        box.x += box.width;
    }
    return box.x;
}

/* A keyboard's buttons say their keys. */
static void draw_choice(const ls_screen_context *context, const ls_ui *deck, ls_box box,
                        ls_theatre_control control, const char *text)
{
    static const char *const keys[] = {
        [LS_CONTROL_CAMERA] = "C", [LS_CONTROL_FOLLOW] = "F", [LS_CONTROL_MENU] = LS_MARK("Esc")};
    const ls_source source = ls_controls_source_of(context->controls, 0);
    const bool on_pad = ls_controls_scheme_of(context->controls, source) == LS_SCHEME_PAD;
    const char *key = source < LS_SOURCE_DEVICE ? keys[control] : NULL;
    key = on_pad && control == LS_CONTROL_MENU ? LS_MARK("B") : key;
    if (!key || deck->shape != LS_ROOMY) {
        ls_deck_button(context, deck, box, text, false, (int)control);
        return;
    }
    key = control == LS_CONTROL_MENU ? LS_MARKED(deck, key) : key;
    const ls_type cap = {LS_TEXT_LEAST, .colour = LS_NAVY};
    const double cap_width = ls_ui_text_width(deck, cap, key) + 24;
    const double y = box.y + box.height / 2;
    const double room = box.width - cap_width - 56;
    ls_deck_button(context, deck, box, NULL, false, (int)control);
    ls_ui_panel(deck, (ls_box){box.x + 22, y - 17, cap_width, 34}, LS_CREAM);
    ls_ui_text(deck, box.x + 33, y, cap, "%s", key);
    ls_ui_text(deck, box.x + cap_width + 34 + room / 2, y,
               (ls_type){LS_TEXT_SMALL + 2, .align = LS_ALIGN_CENTRE, .width = room}, "%s", text);
}

/* They run along to the right edge; or upright, in two lines below the others. Returns where they
 * begin. */
static double draw_choices(const ls_screen_context *context, const ls_ui *deck, double left)
{
    const struct layout *layout = &layouts[deck->shape];
    const ls_run *run = context->watched;
    const ls_phrase texts[] = {
        ls_say(NULL, "%s", LS_MARKED(deck, ls_camera_title(run->state.lens.camera))),
        ls_followed_name(context),
        ls_say(deck->language, LS_MARK("Photo")),
        ls_say(deck->language, LS_MARK("Menu")),
    };
    const bool alone = run->state.race.racer_count == 1;
    const int count = LS_COUNT(texts) - alone;
    const double width = ls_min((deck->width - left - 20) / count, 280);
    for (int index = 0, place = 0; index < LS_COUNT(texts); index++) {
        const ls_theatre_control control = (ls_theatre_control)(LS_CONTROL_CAMERA + index);
        ls_box box = {deck->width - (count - place) * width, layout->buttons_y, width,
                      layout->button_height};
        if (deck->shape == LS_UPRIGHT) {
            const int line = 1 + index / 2;
            box = (ls_box){index % 2 * deck->width / 2, box.y + line * box.height + 16,
                           alone && index == 0 ? deck->width : deck->width / 2, box.height};
        }
        if (control != LS_CONTROL_FOLLOW || !alone) {
            draw_choice(context, deck, box, control, texts[index].text);
            place++;
        }
    }
    return deck->width - count * width;
}

/* Whose run it is: between the two sets of buttons if there is room, or upright between the clocks.
 */
static void draw_caption(const ls_screen_context *context, const ls_ui *deck, double left,
                         double right)
{
    const struct layout *layout = &layouts[deck->shape];
    const ls_replay *replay = context->watched->watched;
    ls_phrase caption = ls_say(NULL, "%s", LS_CONTENT(deck, ls_replay_road(replay)));
    if (context->watched->state.race.racer_count == 1) {
        ls_caption_add(&caption, ls_credited_driver(deck->language, &replay->credits).text);
    }
    ls_type type = {LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, right - left - 48, .as_typed = true};
    if (deck->shape == LS_UPRIGHT) {
        type.width = deck->width - 2 * CLOCK_WIDTH - 32;
        ls_ui_text(deck, deck->width / 2, layout->timeline_y - 30, type, "%s", caption.text);
    } else if (type.width >= LEAST_CAPTION_WIDTH) {
        ls_ui_text(deck, (left + right) / 2, layout->buttons_y + layout->button_height / 2, type,
                   "%s", caption.text);
    }
}

void ls_draw_transport(const ls_screen_context *context, const ls_ui *ui,
                       const ls_transport *transport)
{
    ls_spots_add_pick(context->spots, ui, (ls_box){0, 0, ui->width, ui->height},
                      LS_CONTROL_PICTURE);
    if (transport->shown <= 0) {
        return;
    }
    const ls_ui deck = ls_draw_deck(ui, transport->shown);
    ls_spots_add_pick(context->spots, &deck, (ls_box){0, 0, deck.width, deck.height},
                      LS_CONTROL_NONE);
    draw_clock_and_timeline(context, &deck, transport);
    const double left = draw_movers(context, &deck, transport);
    draw_caption(context, &deck, left, draw_choices(context, &deck, left));
}
