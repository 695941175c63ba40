#include "screens/duels.h"

#include "present/ghost_names.h"

#include <limits.h>
#include <string.h>

#define LINE_HEIGHT 62.0
#define LINE_PITCH 70.0
#define WIDE_LINE 520.0 /* has room for both the gap and the time */

enum { PLAYER = -1 };

typedef struct placing {
    int ghost; /* or PLAYER */
    ls_duel duel;
    int rank_time; /* INT_MAX for one that is not placed */
} placing;

typedef struct field {
    int count;
    placing places[LS_MAX_GHOSTS + 1];
} field;

static void place(field *order, placing entry)
{
    int at = order->count++;
    for (; at > 0 && order->places[at - 1].rank_time > entry.rank_time; at--) {
        order->places[at] = order->places[at - 1];
    }
    order->places[at] = entry;
}

/* A player who stopped short loses to any ghost that finished, unless the road had no end. */
static field field_of(const ls_run *run)
{
    const ls_race *race = &run->state.race;
    const ls_racer *racer = &race->racers[0];
    field order = {0};
    place(&order, (placing){PLAYER,
                            {LS_DUEL_TIMED, racer->time},
                            racer->outcome == LS_GOAL ? racer->time : INT_MAX});
    for (int index = 0; index < run->ghosts.count; index++) {
        const ls_ghost *ghost = run->ghosts.tracks[index];
        ls_duel duel = ls_duel_of(ghost, &run->state.pace, race, run->course);
        const bool beats_by_default = duel.outcome == LS_DUEL_PLAYER_SHORT && ghost->finished;
        duel.time = duel.outcome == LS_DUEL_TIMED ? duel.time : ghost->time;
        place(&order,
              (placing){index, duel,
                        duel.outcome == LS_DUEL_TIMED || beats_by_default ? duel.time : INT_MAX});
    }
    return order;
}

static bool is_a_person(const ls_run *run, const placing *entry)
{
    const ls_ghost_kind kind = run->ghosts.labels[entry->ghost].kind;
    return kind == LS_GHOST_FRIEND || kind == LS_GHOST_AUTHOR;
}

/* The best placed of the other people. With none, the ghost just ahead of the player, or else the
 * one just behind. NULL if nothing was decided against any. */
static const placing *chief_rival(const ls_run *run, const field *order)
{
    const placing *nearest = NULL;
    bool ahead = true;
    for (const placing *entry = order->places; entry < order->places + order->count; entry++) {
        if (entry->ghost == PLAYER) {
            ahead = false;
        } else if (entry->rank_time < INT_MAX || entry->duel.outcome == LS_DUEL_GHOST_SHORT) {
            if (is_a_person(run, entry)) {
                return entry;
            }
            nearest = ahead || !nearest ? entry : nearest;
        }
    }
    return nearest;
}

/* In ticks; positive if the player was slower. */
static int margin_of(const ls_run *run, const placing *rival)
{
    return run->state.race.racers[0].time - rival->duel.time;
}

ls_phrase ls_duels_heading(const ls_screen_context *context)
{
    const ls_run *run = &context->outing->run;
    const field order = field_of(run);
    const placing *rival = chief_rival(run, &order);
    if (!rival || !is_a_person(run, rival)) {
        return (ls_phrase){""};
    }
    if (rival->duel.outcome == LS_DUEL_TIMED && margin_of(run, rival) == 0) {
        return ls_say(context->language, LS_MARK("A dead heat"));
    }
    const ls_ghost_label *label = &run->ghosts.labels[rival->ghost];
    return rival->duel.outcome == LS_DUEL_GHOST_SHORT ||
                   (rival->duel.outcome == LS_DUEL_TIMED && margin_of(run, rival) < 0)
               ? ls_say(context->language, LS_MARK("You win"))
               : ls_say(context->language, LS_MARK("%s wins"),
                        ls_ghost_name(context->language, label).text);
}

ls_phrase ls_duels_summary(const ls_screen_context *context)
{
    const ls_run *run = &context->outing->run;
    const field order = field_of(run);
    const placing *rival = chief_rival(run, &order);
    if (!rival || rival->duel.outcome != LS_DUEL_TIMED) {
        return (ls_phrase){""};
    }
    const ls_phrase name = ls_ghost_name(context->language, &run->ghosts.labels[rival->ghost]);
    const int margin = margin_of(run, rival);
    const ls_figure gap = ls_gap_in(context->language, fabs(margin * LS_TICK_SECONDS));
    const char *seconds = gap.text + strlen("+");
    if (margin == 0) {
        return ls_say(context->language, LS_MARK("Level with %s"), name.text);
    }
    return ls_say(context->language,
                  margin < 0 ? LS_MARK("You beat %s by %s s") : LS_MARK("%s beat you by %s s"),
                  name.text, seconds);
}

static void draw_placing(const ls_ui *line, const ls_run *run, const placing *entry)
{
    const bool is_player = entry->ghost == PLAYER;
    const double y = LINE_HEIGHT / 2;
    const ls_colour colour = is_player ? LS_NAVY : ls_ghost_colour(&run->ghosts, entry->ghost);
    ls_ui_panel(line, (ls_box){0, 0, line->width, LINE_HEIGHT}, is_player ? LS_YELLOW : LS_ROW);
    if (!is_player) {
        ls_ui_panel(line, (ls_box){0, 0, 12, LINE_HEIGHT}, colour);
    }
    double right = line->width - 26;
    ls_type figure = {LS_TEXT_BODY, is_player ? LS_NAVY : LS_CREAM, LS_ALIGN_RIGHT, .width = 200};
    const bool has_gap = !is_player && entry->duel.outcome == LS_DUEL_TIMED;
    if (entry->rank_time == INT_MAX) {
        const bool parted = entry->duel.outcome == LS_DUEL_PARTED;
        const ls_type why = {LS_TEXT_SMALL, is_player ? LS_NAVY : LS_MIST, LS_ALIGN_RIGHT,
                             .width = line->width * 0.55};
        right -= ls_ui_text(line, right, y, why, "%s",
                            parted ? LS_SAY(line, "Other route") : LS_SAY(line, "Stopped"));
    } else if (!has_gap || line->width >= WIDE_LINE) {
        right -= ls_ui_text(line, right, y, figure, "%s",
                            ls_time_in(line->language, entry->duel.time).text) +
                 24;
    }
    if (has_gap) {
        const int margin = margin_of(run, entry);
        figure.size = LS_TEXT_SMALL + 2;
        figure.colour = margin > 0 ? LS_CORAL : LS_TURQUOISE;
        right -= ls_ui_text(line, right, y, figure, "%s",
                            ls_gap_in(line->language, margin * LS_TICK_SECONDS).text);
    }
    const ls_phrase name = is_player
                               ? ls_say(line->language, LS_MARK("You"))
                               : ls_ghost_name(line->language, &run->ghosts.labels[entry->ghost]);
    ls_ui_text(line, 32, y, (ls_type){LS_TEXT_SMALL + 2, colour, .width = right - 48}, "%s",
               name.text);
}

void ls_draw_duels(const ls_screen_context *context, ls_ui list)
{
    const ls_run *run = &context->outing->run;
    const field order = field_of(run);
    for (int index = 0; index < order.count; index++) {
        const double arrived = ls_arrival(ls_screen_age(context), 0.2 + 0.06 * index);
        const ls_ui line = ls_ui_arriving(&list, arrived, 80, 0);
        draw_placing(&line, run, &order.places[index]);
        list = ls_ui_moved(&list, -LINE_PITCH * LS_SLANT, LINE_PITCH);
    }
}
