/* Boards as cards: all of the club's by mode, today's, or a track's. */
#include "modes/modes.h"
#include "screens/garage_road.h"
#include "screens/online/parts.h"

#include <string.h>

enum { EVERY_MODE = -1 };

static const ls_mode modes[] = {LS_MODE_ARCADE, LS_MODE_TRIAL, LS_MODE_RACE, LS_MODE_CLASSIC};

typedef struct boards_screen {
    int of;
    int mode;   /* among those, or EVERY_MODE */
    int placed; /* the cursor has been put on the first card */
} boards_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const boards_screen *)state)->mode + 1LL, LS_COUNT(modes) + 1);
}

static int index_among(const char *name, const char *const *names, int count)
{
    while (--count >= 0 && strcmp(name, names[count]) != 0) {
    }
    return count;
}

/* It leaves out what is usual. */
ls_phrase ls_board_caption(const ls_screen_context *context, const ls_board *board)
{
    const int difficulty = index_among(board->difficulty, ls_difficulty_names, LS_DIFFICULTY_COUNT);
    const int car_class = index_among(board->car_class, ls_class_names, LS_CLASS_COUNT);
    ls_phrase caption = {""};
    ls_mode mode;
    if (!ls_mode_named(board->mode, &mode)) {
        return caption;
    }
    ls_caption_add(&caption, LS_MARKED(context, ls_mode_def_of(mode)->title));
    ls_caption_add(&caption, board->stage[0] ? LS_CONTENT(context, board->stage) : board->route);
    ls_caption_add(&caption, board->mirror ? LS_SAY(context, "Mirrored") : "");
    if (difficulty >= 0 && difficulty != LS_NORMAL) {
        ls_caption_add(&caption,
                       LS_MARKED(context, ls_difficulty_title((ls_difficulty)difficulty)));
    }
    if (car_class >= 0 && car_class != LS_CLASS_SPORT) {
        ls_caption_add(&caption, LS_MARKED(context, ls_class_title((ls_class)car_class)));
    }
    if (board->rivals > 0) {
        ls_caption_add(&caption, LS_SAY_COUNT(context, "%d rival", "%d rivals", board->rivals));
    }
    if (strcmp(board->handling, "vintage") == 0 && !ls_mode_def_of(mode)->simple) {
        ls_caption_add(&caption, LS_MARKED(context, ls_handling_title(LS_VINTAGE)));
    }
    return caption;
}

static void add_tools(const boards_screen *screen, const ls_screen_context *context, ls_menu *menu)
{
    if (screen->of == LS_BOARDS_OF_TODAY) {
        ls_add_tool(context, menu, LS_ROW_TRIP, LS_SAY(context, "Drive the trip"), false);
        ls_add_tool(context, menu, LS_ROW_JOURNEY, LS_SAY(context, "Drive the journey"), false);
    } else if (screen->of == LS_BOARDS_OF_ALL) {
        ls_add_tool(context, menu, LS_ROW_TAB, LS_SAY(context, "All"), screen->mode == EVERY_MODE);
        for (int mode = 0; mode < LS_COUNT(modes); mode++) {
            ls_add_tool(context, menu, LS_ROW_TAB + 1 + mode,
                        LS_MARKED(context, ls_mode_def_of(modes[mode])->short_title),
                        screen->mode == mode);
        }
    }
}

static int tool_count(const boards_screen *screen)
{
    if (screen->of == LS_BOARDS_OF_ALL) {
        return 1 + LS_COUNT(modes);
    }
    return screen->of == LS_BOARDS_OF_TODAY ? LS_TRIP_KINDS : 0;
}

static void show(void *state, const ls_screen_context *context)
{
    const boards_screen *screen = state;
    ls_buffer path = {0};
    if (screen->of == LS_BOARDS_OF_TODAY) {
        ls_buffer_print(&path, "/boards?day=%d&", ls_profile_today(context->profile));
    } else if (screen->of == LS_BOARDS_OF_TRACK) {
        ls_buffer_print(&path, "/boards?course=");
        ls_url_add(&path, context->club->track.course);
        ls_buffer_print(&path, "&");
    } else if (screen->mode != EVERY_MODE) {
        ls_buffer_print(&path, "/boards?mode=%s&", ls_mode_names[modes[screen->mode]]);
    }
    ls_listing_open(context->club, LS_LIST_BOARDS,
                    path.size > 0 ? (const char *)path.data : "/boards?");
    ls_buffer_free(&path);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    *(boards_screen *)state = (boards_screen){(int)argument, EVERY_MODE};
    ls_listing_clear(&context->club->listings[LS_LIST_BOARDS]);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    add_tools(state, context, menu);
    const ls_board *board;
    for (int at = 0; (board = ls_listing_item(context->club, LS_LIST_BOARDS, at)); at++) {
        const bool in_view = ls_is_below(menu->count - menu->first, LS_MAX_MENU_ROWS);
        ls_menu_add(menu, LS_ROW_ITEM + at, LS_CONTENT(context, board->title),
                    in_view ? ls_board_caption(context, board).text : "");
    }
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    return ls_list_press(context, pressed, LS_LIST_BOARDS, tool_count(state));
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const ls_board *board = ls_listing_item(context->club, LS_LIST_BOARDS, id - LS_ROW_ITEM);
    if (board) {
        return ls_open_board(context, board->id);
    }
    if (id == LS_ROW_TRIP || id == LS_ROW_JOURNEY) {
        return ls_open_trip(context, (ls_trip){id == LS_ROW_TRIP ? LS_ROAD_TRIP : LS_JOURNEY,
                                               (uint32_t)ls_profile_today(context->profile)});
    }
    ((boards_screen *)state)->mode = id - LS_ROW_TAB - 1;
    ls_listing_clear(&context->club->listings[LS_LIST_BOARDS]);
    show(state, context);
    return ls_stay();
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    boards_screen *screen = state;
    ls_list_place_cursor(context, LS_LIST_BOARDS, &screen->placed, tool_count(screen));
    return ls_list_tick(context, LS_LIST_BOARDS, tool_count(screen));
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    const ls_board *board = ls_listing_item(context->club, LS_LIST_BOARDS, row->id - LS_ROW_ITEM);
    ls_draw_club_card(card, board->has_preview ? &board->preview : NULL, row->label, row->value,
                      lit, 0);
    if (board->leader[0]) {
        ls_draw_card_tag(card, "ui/trophy", LS_YELLOW, board->leader);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const boards_screen *screen = state;
    const ls_board *board =
        ls_listing_item(context->club, LS_LIST_BOARDS, ls_chosen_row(context) - LS_ROW_ITEM);
    ls_phrase detail = {""};
    if (screen->of == LS_BOARDS_OF_TODAY) {
        ls_caption_add(&detail,
                       ls_date_in(context->language, ls_profile_today(context->profile)).text);
    }
    if (board) {
        ls_caption_add(&detail, LS_SAY_COUNT(ui, "%d player", "%d players", board->players));
    }
    ls_menu tools;
    ls_menu_begin(&tools, 0);
    add_tools(screen, context, &tools);
    ls_draw_listing(context, ui,
                    &(ls_list_desc){screen->of == LS_BOARDS_OF_TODAY ? LS_SAY(ui, "Today's trip")
                                                                     : LS_SAY(ui, "Boards"),
                                    detail.text, LS_SAY(ui, "No runs yet. Be the first."),
                                    LS_LIST_BOARDS, &tools, .paint = draw_card});
}

const ls_screen ls_boards_screen = {
    "boards",       sizeof(boards_screen), fits,
    .enter = enter, .show = show,          .press = press,
    .rows = rows,   .choose = choose,      .tick = tick,
    .draw = draw,   .columns = {3, 4, 2},
};
