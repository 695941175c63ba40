/* What a press does to the top screen: its own answer first, and then its menu's. */
#include "game/stack.h"

/* A double click is at most this slow, and so is a foot that is still stabbing at the brake. */
enum { WARY_TICKS = LS_TICKS_PER_SECOND / 2 };

/* The second click of a pair must not fall on whatever has taken the first one's place. */
enum { SETTLING_TICKS = LS_TICKS_PER_SECOND / 3 };

static bool is_too_soon(ls_stack *stack, int clock, const ls_press *press)
{
    if (press->menu == LS_MENU_POINT && clock - ls_top_layer(stack)->shown_at < SETTLING_TICKS) {
        return stack->depth > 1;
    }
    if (!ls_stack_top(stack)->wary || clock - stack->restless_at >= WARY_TICKS ||
        press->action == LS_ACTION_RETRY) {
        return false;
    }
    if (press->action == LS_ACTION_BRAKE) {
        stack->restless_at = clock;
    }
    return true;
}

/* Makes a tap or a click stand for the press of what it fell on. */
static ls_press aim(const ls_screen_context *context, const ls_spots *spots, ls_press press,
                    bool has_help)
{
    /* A finger cannot hover, so it reads a row's help by resting there. A setting takes a tap. */
    const bool rests = press.menu == LS_MENU_TOUCH && press.source == LS_SOURCE_TOUCH && has_help;
    const bool points = press.menu == LS_MENU_POINT || press.menu == LS_MENU_HOVER || rests;
    const ls_spot *spot = points ? ls_spots_find(spots, press.x, press.y) : NULL;
    if (rests && spot && spot->press != LS_MENU_ACCEPT) {
        return press;
    }
    if (spot && spot->row != LS_NO_ROW && (press.menu == LS_MENU_POINT || !spot->scrolls)) {
        ls_cursor_point(context->cursor, spot, spots, ls_screen_age(context));
    }
    if (spot && press.menu == LS_MENU_POINT) {
        press.menu = spot->press;
        press.value = spot->value;
    }
    if (press.menu == LS_MENU_DRAG) {
        ls_cursor_drag(context->cursor, spots, press.travel);
    }
    return press;
}

/* A held direction stops at the end, and a fresh press goes round. */
static ls_move move_cursor(const ls_screen_context *context, int count, int step, bool repeated)
{
    const int at = ls_least(context->cursor->row, count - 1);
    const int next = ls_cycled(at, step, count);
    const bool moves = !repeated || next == at + step;
    ls_cursor_move(context->cursor, moves ? next : at, ls_screen_age(context));
    return moves ? ls_stay() : ls_ignore();
}

/* Down from a line whose column the last one lacks, it goes to the last card. */
static ls_move move_by_line(const ls_screen_context *context, int count, int step)
{
    const int at = ls_least(context->cursor->row, count - 1);
    const int next = at + step * context->columns;
    if (next < 0 || next / context->columns > (count - 1) / context->columns) {
        return ls_ignore();
    }
    ls_cursor_move(context->cursor, ls_least(next, count - 1), ls_screen_age(context));
    return ls_stay();
}

static ls_move work_menu(ls_stack *stack, const ls_screen_context *context, const ls_press *press)
{
    const ls_screen *screen = ls_stack_top(stack);
    void *state = ls_top_layer(stack)->state;
    if (press->menu == LS_MENU_BACK && screen->back) {
        return screen->back(state, context);
    }
    if (press->menu == LS_MENU_BACK && !screen->drives && stack->depth > 1) {
        return ls_pop();
    }
    if (!screen->rows || press->menu < LS_MENU_UP || press->menu > LS_MENU_ACCEPT) {
        return ls_ignore();
    }
    /* A key or a button brings the cursor back into view. */
    if (press->key != 0 || press->repeated || ls_is_device_source(press->source)) {
        context->cursor->held = false;
    }
    ls_menu menu;
    ls_stack_menu(stack, context, &menu);
    const int down = (press->menu == LS_MENU_DOWN) - (press->menu == LS_MENU_UP);
    const int right = (press->menu == LS_MENU_RIGHT) - (press->menu == LS_MENU_LEFT);
    const int along = screen->curtain || screen->column ? down : right;
    if (down != 0 && context->columns > 0 && menu.count > 0) {
        return move_by_line(context, menu.count, down);
    }
    if (along != 0 && menu.count > 0) {
        return move_cursor(context, menu.count, along, press->repeated);
    }
    const ls_menu_row *row = ls_menu_row_at(&menu, ls_least(context->cursor->row, menu.count - 1));
    if (row && (press->menu == LS_MENU_ACCEPT || (right != 0 && row->adjustable))) {

        return screen->choose(state, context, row->id, right);
    }
    return ls_ignore();
}

/* The buttons that mean the same on many screens. */
static ls_move take_shortcut(const ls_screen *screen, const ls_screen_context *context,
                             const ls_press *press)
{
    if (press->action == LS_ACTION_RETRY && screen->retries) {
        /* One player's stray finger must not take away what the others are reading. */
        const bool shared = context->outing->run.state.race.setup.player_count > 1;
        return shared ? ls_ask_to_leave(LS_INTENT_RETRY, 0)
                      : ls_leave_for(context, LS_INTENT_RETRY, 0);
    }
    if (press->action == LS_ACTION_RADIO) {
        ls_skip_song(context);
    }
    return ls_ignore();
}

ls_move ls_stack_press(ls_stack *stack, const ls_screen_context *game, const ls_spots *spots,
                       ls_press press)
{
    if (is_too_soon(stack, game->clock, &press)) {
        return ls_ignore();
    }
    const ls_screen_context context = ls_stack_context(stack, *game);
    const ls_screen *screen = ls_stack_top(stack);
    press = aim(&context, spots, press, screen->curtain);

    ls_move move =
        screen->press ? screen->press(ls_top_layer(stack)->state, &context, &press) : ls_ignore();
    if (!move.used) {
        move = work_menu(stack, &context, &press);
    }
    if (!move.used) {
        move = take_shortcut(screen, &context, &press);
    }
    if (move.used && move.sound == LS_MENU_NONE) {
        move.sound = press.menu;
    }
    ls_stack_move(stack, game, move);
    return move;
}
