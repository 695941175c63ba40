/* The graph of a run against its ghosts. Across is the road, and up is the player's lead, so a line
 * climbs where time was gained and falls where it was lost. */
#include "screens/duels.h"

#include "present/ghost_names.h"

#define CAPTION_HEIGHT 56.0
#define PADDING 16.0
#define LEAST_SPAN 0.5  /* seconds */
#define LEAST_GAP 0.05  /* seconds; less rounds to nothing */
#define LABEL_ROOM 0.25 /* of the span */
#define LINE_THICKNESS 5.0
#define DRAWING_SECONDS 1.4

typedef struct graph {
    const ls_run *run;
    ls_box plot;
    double most_lead, most_lag; /* seconds; neither is negative */
    int counts[LS_MAX_GHOSTS];  /* of the points that each line reaches */
    double leads[LS_MAX_GHOSTS][LS_PACE_POINTS];
} graph;

/* Where the ghost set off from farther up a grid, its line holds level until it has a gap. */
static void measure(graph *chart, int ghost)
{
    const ls_run_state *state = &chart->run->state;
    for (int point = 0; point < state->pace.count; point++) {
        double gap;
        if (ls_gap_at_point(chart->run->ghosts.tracks[ghost], &state->pace, &state->race, point,
                            &gap)) {
            chart->leads[ghost][point] = -gap;
            chart->counts[ghost] = point + 1;
            chart->most_lead = ls_max(chart->most_lead, -gap);
            chart->most_lag = ls_max(chart->most_lag, gap);
        }
    }
}

static double x_of(const graph *chart, double point)
{
    return chart->plot.x + chart->plot.width * point / ls_most(chart->run->state.pace.count - 1, 1);
}

static double y_of(const graph *chart, double lead)
{
    return chart->plot.y + chart->plot.height * ls_share(lead, chart->most_lead, -chart->most_lag);
}

/* The side of the level line on which the player leads is tinted one way, the other side another.
 */
static void draw_ground(const ls_ui *ui, const graph *chart)
{
    const ls_box plot = chart->plot;
    const ls_pace *pace = &chart->run->state.pace;
    const double level = y_of(chart, 0);
    ls_ui_fill(ui, (ls_box){plot.x, plot.y, plot.width, level - plot.y},
               ls_colour_with_alpha(LS_TURQUOISE, 0.2), ls_colour_with_alpha(LS_TURQUOISE, 0.03));
    ls_ui_fill(ui, (ls_box){plot.x, level, plot.width, plot.y + plot.height - level},
               ls_colour_with_alpha(LS_CORAL, 0.03), ls_colour_with_alpha(LS_CORAL, 0.24));
    for (int point = 1; point < pace->count; point++) {
        if (pace->points[point].stage != pace->points[point - 1].stage) {
            ls_ui_fill(ui, (ls_box){x_of(chart, point - 0.5) - 1, plot.y, 2, plot.height}, LS_FAINT,
                       LS_FAINT);
        }
    }
    ls_ui_fill(ui, (ls_box){plot.x, level - 1.5, plot.width, 3}, LS_YELLOW, LS_YELLOW);
}

/* A side that no line reaches has no label, which would read as a gap that there never was. */
static void draw_scale(const ls_ui *ui, const graph *chart, bool led, bool lagged)
{
    const ls_box plot = chart->plot;
    ls_type type = {LS_TEXT_LEAST, LS_TURQUOISE, .width = plot.width / 2, .as_typed = true};
    if (led) {
        ls_ui_text(ui, plot.x + 12, plot.y + 20, type, "%s",
                   LS_SAY(ui, "%.1f s ahead", chart->most_lead));
    }
    type.colour = LS_CORAL;
    if (lagged) {
        ls_ui_text(ui, plot.x + 12, plot.y + plot.height - 20, type, "%s",
                   LS_SAY(ui, "%.1f s behind", chart->most_lag));
    }
}

static void draw_line(const ls_ui *ui, const graph *chart, int ghost, double drawn)
{
    const ls_colour colour = ls_ghost_colour(&chart->run->ghosts, ghost);
    const double *leads = chart->leads[ghost];
    const int count =
        ls_least(chart->counts[ghost], ls_round(drawn * chart->run->state.pace.count));
    for (int point = 1; point < count; point++) {
        const double x = x_of(chart, point);
        const double y = y_of(chart, leads[point]);
        ls_ui_line(ui, x_of(chart, point - 1), y_of(chart, leads[point - 1]), x, y, LINE_THICKNESS,
                   colour);
        ls_ui_disc(ui, x, y, point == count - 1 ? 9 : LINE_THICKNESS / 2, colour);
    }
}

void ls_draw_gap_graph(const ls_ui *ui, ls_box box, const ls_run *run, const char *caption,
                       double age)
{
    graph chart = {run,
                   {box.x + PADDING, box.y + CAPTION_HEIGHT, box.width - 2 * PADDING,
                    box.height - CAPTION_HEIGHT - PADDING}};
    for (int ghost = 0; ghost < run->ghosts.count; ghost++) {
        measure(&chart, ghost);
    }
    const bool led = chart.most_lead > LEAST_GAP;
    const bool lagged = chart.most_lag > LEAST_GAP;
    /* Each side keeps room for its label, clear of the lines. */
    const double span = ls_max(chart.most_lead + chart.most_lag, LEAST_SPAN);
    chart.most_lead = ceil(10 * (chart.most_lead + span * LABEL_ROOM)) / 10;
    chart.most_lag = ceil(10 * (chart.most_lag + span * LABEL_ROOM)) / 10;

    const ls_ui panel = ls_ui_arriving(ui, ls_arrival(age, 0), 80, 0);
    ls_ui_fill(&panel, box, LS_ROW, LS_ROW);
    ls_ui_text(&panel, box.x + PADDING + 4, box.y + CAPTION_HEIGHT / 2,
               (ls_type){LS_TEXT_SMALL + 2, .width = box.width - 2 * PADDING - 8, .as_typed = true},
               "%s", caption);
    draw_ground(&panel, &chart);
    draw_scale(&panel, &chart, led, lagged);
    for (int ghost = run->ghosts.count - 1; ghost >= 0; ghost--) {
        draw_line(&panel, &chart, ghost, ls_share(age, 0.2, DRAWING_SECONDS));
    }
}
