/* The tracks that players have published, as cards. */
#include "screens/online/parts.h"
#include "screens/typing.h"

#include <inttypes.h>

enum { MOST_SOUGHT = 30 };

static const struct {
    const char *word, *label;
} orders[] = {
    {"new", LS_MARK("Newest")},
    {"popular", LS_MARK("Popular")},
    {"liked", LS_MARK("Most liked")},
};

enum { TOOLS = LS_COUNT(orders) + 1 };

typedef struct tracks_screen {
    int order;
    int placed; /* the cursor has been put on the first card */
} tracks_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const tracks_screen *)state)->order, LS_COUNT(orders));
}

static const ls_club_track *track_at(const ls_screen_context *context, int index)
{
    return ls_listing_item(context->club, LS_LIST_TRACKS, index);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    context->club->search[0] = '\0';
    ls_listing_clear(&context->club->listings[LS_LIST_TRACKS]);
}

static void show(void *state, const ls_screen_context *context)
{
    ls_buffer path = {0};
    ls_buffer_print(&path,
                    "/tracks?order=%s&search=", orders[((tracks_screen *)state)->order].word);
    ls_url_add(&path, context->club->search);
    ls_buffer_print(&path, "&");
    ls_listing_open(context->club, LS_LIST_TRACKS, path.failed ? "" : (const char *)path.data);
    ls_buffer_free(&path);
}

static void add_tools(const tracks_screen *screen, const ls_screen_context *context, ls_menu *menu)
{
    const char *search = context->club->search;
    for (int order = 0; order < LS_COUNT(orders); order++) {
        ls_add_tool(context, menu, LS_ROW_TAB + order, LS_MARKED(context, orders[order].label),
                    screen->order == order);
    }
    ls_add_tool(context, menu, LS_ROW_SEARCH, search[0] ? search : LS_SAY(context, "Search"),
                search[0]);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    add_tools(state, context, menu);
    const ls_club_track *track;
    for (int at = 0; (track = track_at(context, at)); at++) {
        ls_menu_add(menu, LS_ROW_ITEM + at, LS_CONTENT(context, track->title), track->author);
    }
}

/* The retry button plays the chosen track at once, and so does the arrow on its card. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    const bool tapped = pressed->menu == LS_MENU_PICK;
    const ls_club_track *track =
        track_at(context, tapped ? pressed->value : context->cursor->row - TOOLS);
    if (track && (tapped || pressed->action == LS_ACTION_RETRY)) {
        context->club->track = *track;
        return ls_sounding(
            ls_fetch(context, LS_FETCH_TO_PLAY, "/tracks/%" PRId64 "/file", track->id),
            LS_MENU_ACCEPT);
    }
    return ls_list_press(context, pressed, LS_LIST_TRACKS, TOOLS);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const ls_club_track *track = track_at(context, id - LS_ROW_ITEM);
    if (track) {
        context->club->track = *track;
        return ls_push(&ls_club_track_screen, 0);
    }
    if (id == LS_ROW_SEARCH) {
        return ls_ask_for_text(
            context, &(ls_text_request){id, LS_SAY(context, "Search"),
                                        LS_SAY(context, "Part of a title, or of an author's name."),
                                        context->club->search, MOST_SOUGHT, .may_be_empty = true});
    }
    ((tracks_screen *)state)->order = id - LS_ROW_TAB;
    ls_listing_clear(&context->club->listings[LS_LIST_TRACKS]);
    show(state, context);
    return ls_stay();
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    (void)id;
    ((tracks_screen *)state)->placed = false;
    ls_copy_text(context->club->search, sizeof context->club->search, text);
    show(state, context);
    return ls_stay();
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    ls_list_place_cursor(context, LS_LIST_TRACKS, &((tracks_screen *)state)->placed, TOOLS);
    return ls_list_tick(context, LS_LIST_TRACKS, TOOLS);
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    const ls_club_track *track = track_at(context, row->id - LS_ROW_ITEM);
    const ls_box button = {card->width - LS_TARGET, card->height - LS_TARGET, LS_TARGET, LS_TARGET};
    const double x = button.x + button.width / 2 + 8;
    const double y = (LS_CARD_PICTURE + card->height) / 2;
    ls_draw_club_card(card, track->has_preview ? &track->preview : NULL, row->label, row->value,
                      lit, button.width - 30);
    ls_draw_card_tag(card, "ui/heart", track->liked ? LS_CORAL : LS_CREAM,
                     ls_score_in(context->language, track->likes).text);
    ls_ui_disc(card, x, y, 30, lit ? LS_YELLOW : LS_FAINT);
    ls_ui_arrow(card, x + 1, y, 17, LS_RIGHTWARD, lit ? LS_NAVY : LS_CREAM);

    const ls_rect pixels = ls_ui_pixels(card, button);
    if (pixels.top >= card->list->clip.top && pixels.bottom <= card->list->clip.bottom) {
        ls_spots_add_pick(context->spots, card, button, row->id - LS_ROW_ITEM);
    }
}

static void draw_play_prompt(const ls_screen_context *context, const ls_ui *sheet)
{
    const ls_source source = ls_controls_source_of(context->controls, 0);
    const ls_box foot = ls_sheet_foot(sheet);
    char key[LS_LABEL_SIZE];
    ls_binding_label(&context->settings->bindings, ls_controls_scheme_of(context->controls, source),
                     LS_ACTION_RETRY, &context->host->keys, key);
    if (sheet->shape == LS_ROOMY && source != LS_SOURCE_TOUCH && key[0]) {
        ls_ui_text(
            sheet, foot.x + foot.width, foot.y + foot.height / 2 + 4,
            (ls_type){LS_TEXT_SMALL, LS_MIST, LS_ALIGN_RIGHT, .width = 640, .as_typed = true}, "%s",
            LS_SAY(sheet, "Press %s to play it at once.", key));
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_club_track *track = track_at(context, ls_chosen_row(context) - LS_ROW_ITEM);
    ls_menu tools;
    ls_menu_begin(&tools, 0);
    add_tools(state, context, &tools);
    const ls_ui sheet = ls_draw_listing(
        context, ui,
        &(ls_list_desc){
            LS_SAY(ui, "Players' tracks"),
            track ? LS_SAY_COUNT(ui, "%d player", "%d players", track->players) : "",
            context->club->search[0]
                ? LS_SAY(ui, "No track matches.")
                : LS_SAY(ui, "No tracks yet. Build one in the Workshop, and publish it."),
            LS_LIST_TRACKS, &tools, .paint = draw_card});
    if (track) {
        draw_play_prompt(context, &sheet);
    }
}

const ls_screen ls_club_tracks_screen = {
    "club-tracks",    sizeof(tracks_screen), fits,         .enter = enter,
    .show = show,     .press = press,        .rows = rows, .choose = choose,
    .answer = answer, .tick = tick,          .draw = draw, .columns = {3, 4, 2},
};
