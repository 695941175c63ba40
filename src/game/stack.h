/* The stack of screens. It alone changes the screen, by making the moves that screens return. It
 * also moves their cursors, and turns pointing into presses, once for all of them. */
#ifndef LS_GAME_STACK_H
#define LS_GAME_STACK_H

#include "screens/screens.h"

enum { LS_MAX_LAYERS = 12 };

typedef struct ls_layer {
    int screen; /* for ls_screen_at */
    int shown_at;
    ls_cursor cursor;
    _Alignas(double) uint8_t state[LS_SCREEN_STATE_BYTES];
} ls_layer;

/* The title is at the bottom, and the main menu is over it. It holds no pointers. */
typedef struct ls_stack {
    int depth;
    ls_layer layers[LS_MAX_LAYERS];
    int restless_at;   /* when the screen last changed, or the brake was last stabbed at since */
    ls_cursor curtain; /* row 1 is drawn across, row 0 is away */
} ls_stack;

const ls_screen *ls_stack_top(const ls_stack *stack);

/* The lowest layer that holds that screen, or -1. */
int ls_stack_find(const ls_stack *stack, const ls_screen *screen);

/* Which of the game's three runs is behind the screens. The stack alone decides that. */
typedef enum ls_shown { LS_SHOWS_OUTING, LS_SHOWS_WATCHED, LS_SHOWS_LIVE } ls_shown;
ls_shown ls_stack_shows(const ls_stack *stack);

/* A context is made by the game, and completed by this for the top screen. */
ls_screen_context ls_stack_context(ls_stack *stack, ls_screen_context context);

/* The functions below each take a context from the game, and give what the top screen asked for,
 * which they have done. */
void ls_stack_move(ls_stack *stack, const ls_screen_context *game, ls_move move);
ls_move ls_stack_tick(ls_stack *stack, const ls_screen_context *game);

/* `spots` are those of the last picture. The move's sound is the one to be made. */
ls_move ls_stack_press(ls_stack *stack, const ls_screen_context *game, const ls_spots *spots,
                       ls_press press);

/* The top screen's rows, round its cursor. */
void ls_stack_menu(ls_stack *stack, const ls_screen_context *game, ls_menu *menu);

static inline ls_layer *ls_top_layer(ls_stack *stack)
{
    return &stack->layers[stack->depth - 1];
}

#endif
