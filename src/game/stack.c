/* Making moves. Presses are in presses.c. */
#include "game/stack.h"

#include <assert.h>
#include <string.h>

enum { MAIN_MENU_DEPTH = 2 };

const ls_screen *ls_stack_top(const ls_stack *stack)
{
    return ls_screen_at(stack->layers[stack->depth - 1].screen);
}

int ls_stack_find(const ls_stack *stack, const ls_screen *screen)
{
    for (int layer = 0; layer < stack->depth; layer++) {
        if (ls_screen_at(stack->layers[layer].screen) == screen) {
            return layer;
        }
    }
    return -1;
}

ls_shown ls_stack_shows(const ls_stack *stack)
{
    bool live = false;
    for (int layer = 0; layer < stack->depth; layer++) {
        const ls_screen *screen = ls_screen_at(stack->layers[layer].screen);
        if (screen->watches) {
            return LS_SHOWS_WATCHED;
        }
        live |= screen->live;
    }
    return live ? LS_SHOWS_LIVE : LS_SHOWS_OUTING;
}

ls_screen_context ls_stack_context(ls_stack *stack, ls_screen_context context)
{
    context.shown_at = ls_top_layer(stack)->shown_at;
    context.cursor = &ls_top_layer(stack)->cursor;
    context.columns = ls_stack_top(stack)->columns[context.shape];
    context.curtain = ls_cursor_shown(&stack->curtain, ls_age(&context, 0));
    return context;
}

void ls_stack_menu(ls_stack *stack, const ls_screen_context *game, ls_menu *menu)
{
    const ls_screen_context context = ls_stack_context(stack, *game);
    ls_menu_begin(menu, ls_cursor_in_view(context.cursor, ls_most(context.columns, 1)));
    if (ls_stack_top(stack)->rows) {
        ls_stack_top(stack)->rows(ls_top_layer(stack)->state, &context, menu);
    }
}

static void push(ls_stack *stack, const ls_screen_context *game, const ls_screen *screen,
                 int64_t argument, int row)
{
    assert(screen->state_size <= LS_SCREEN_STATE_BYTES);
    stack->depth = ls_least(stack->depth + 1, LS_MAX_LAYERS);
    ls_layer *layer = ls_top_layer(stack);
    memset(layer, 0, sizeof *layer);
    layer->screen = ls_screen_number(screen);
    layer->cursor = ls_cursor_at(row);
    if (screen->enter) {
        const ls_screen_context context = ls_stack_context(stack, *game);
        screen->enter(layer->state, &context, argument);
    }
}

/* A press that began on one screen never acts on the next, so those under way are dropped. */
static void show(ls_stack *stack, const ls_screen_context *game)
{
    const ls_screen *screen = ls_stack_top(stack);
    ls_layer *layer = ls_top_layer(stack);
    layer->shown_at = game->clock;
    layer->cursor = ls_cursor_at(layer->cursor.row);
    stack->restless_at = game->clock;
    ls_cursor_move(&stack->curtain, screen->curtain, ls_age(game, 0));
    ls_controls_forget_presses(game->controls);
    if (screen->show) {
        const ls_screen_context context = ls_stack_context(stack, *game);
        screen->show(layer->state, &context);
    }
    ls_menu menu;
    ls_stack_menu(stack, game, &menu);
    if (screen->rows && layer->cursor.row >= menu.count) {
        layer->cursor = ls_cursor_at(0);
    }
}

static void make_move(ls_stack *stack, const ls_screen_context *game, ls_move move)
{
    if (move.home && ls_stack_find(stack, &ls_modes_screen) != MAIN_MENU_DEPTH - 1) {
        stack->depth = MAIN_MENU_DEPTH - 1;
        push(stack, game, &ls_modes_screen, 0, 0);
    }
    if (move.home) {
        stack->depth = MAIN_MENU_DEPTH;
    }
    if (move.pops > 0) {
        stack->depth = ls_most(stack->depth - move.pops, 1);
    }
    if (move.push) {
        push(stack, game, move.push, move.argument, move.row);
    }
    if (ls_changes_screen(move)) {
        show(stack, game);
    }
}

void ls_stack_move(ls_stack *stack, const ls_screen_context *game, ls_move move)
{
    make_move(stack, game, move);
    if (move.answers && ls_stack_top(stack)->answer) {
        const ls_screen_context context = ls_stack_context(stack, *game);
        const ls_question *question = game->question;
        make_move(stack, game,
                  ls_stack_top(stack)->answer(ls_top_layer(stack)->state, &context, question->id,
                                              question->field.text));
    }
}

ls_move ls_stack_tick(ls_stack *stack, const ls_screen_context *game)
{
    const ls_screen_context context = ls_stack_context(stack, *game);
    const ls_screen *screen = ls_stack_top(stack);
    const ls_move move =
        screen->tick ? screen->tick(ls_top_layer(stack)->state, &context) : ls_ignore();
    ls_stack_move(stack, game, move);
    return move;
}
