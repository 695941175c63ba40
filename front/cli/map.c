/* `longshore map`: lays the stages out in columns, by how many stages from the start each is. */
#include "base/maths.h"
#include "cli/chart.h"
#include "cli/commands.h"
#include "embed/content.h"

#include <stdlib.h>

enum {
    COLUMNS_A_BAND = 6, /* a longer course carries on underneath */
    HEADING_HEIGHT = 110,
    LEAST_WIDTH = 1100,
    SAMPLE_BUDGET = 6000,
};

#define CELL_WIDTH 420.0
#define CELL_HEIGHT 290.0
#define CARD_SHARE 0.84F

typedef struct layout {
    int width, height;
    chart_box cards[LS_MAX_STAGES];
} layout;

static layout lay_out(const ls_course *course)
{
    const ls_stage_grid grid = ls_course_grid(course);
    const double tallest = grid.rows;
    const double across = ls_min(grid.columns, COLUMNS_A_BAND);
    const double down = tallest * ceil((double)grid.columns / COLUMNS_A_BAND);
    const double scale = ls_min(ls_max(1, LEAST_WIDTH / (across * CELL_WIDTH)),
                                (LS_MAX_PICTURE_SIDE - HEADING_HEIGHT) / (down * CELL_HEIGHT));
    const float width = (float)(CELL_WIDTH * scale);
    const float height = (float)(CELL_HEIGHT * scale);
    layout chart = {(int)ls_max(across * width, LEAST_WIDTH),
                    HEADING_HEIGHT + (int)(down * height)};
    for (int index = 0; index < course->stage_count; index++) {
        const int column = grid.column_of[index];
        const int band = column / COLUMNS_A_BAND;
        const double row =
            band * tallest + (tallest - grid.rows_in[column]) / 2 + grid.row_of[index];
        const float left = ((float)(column % COLUMNS_A_BAND) + (1 - CARD_SHARE) / 2) * width;
        chart.cards[index] = (chart_box){left, HEADING_HEIGHT + (float)row * height,
                                         width * CARD_SHARE, height * 0.92F};
    }
    return chart;
}

static void draw_exits(ls_draw_list *list, const ls_font *font, const ls_course *course,
                       const layout *chart, int index)
{
    const ls_stage *stage = &course->stages[index];
    const chart_box *card = &chart->cards[index];
    for (int exit = 0; exit < stage->exit_count; exit++) {
        const chart_box *target = &chart->cards[stage->exits[exit]];
        static const float fork_heights[] = {0.35F, 0.65F}; /* shares of the card */
        const float down = stage->exit_count == 2 ? fork_heights[exit] : 0.5F;
        const ls_point from = {card->left + card->width, card->top + card->height * down};
        const ls_point to = {target->left, target->top + target->height / 2};
        const ls_point tip = {from.x + card->width * 0.05F, from.y};
        const ls_point tail = {to.x - card->width * 0.05F, to.y};
        chart_line(list, from, tip, 2, CHART_FAINT);
        chart_line(list, tip, tail, 2, CHART_FAINT);
        chart_line(list, tail, to, 2, CHART_FAINT);
        if (stage->exit_count == 2) {
            const ls_text_style style = {.size = card->height * 0.04F, .colour = CHART_INK};
            ls_font_draw(font, list, &style, from.x + 3, from.y - 1.2F * style.size,
                         exit == LS_LEFT ? "L" : "R");
        }
    }
}

static void draw_feature_key(ls_draw_list *list, const ls_font *font, const ls_course *course)
{
    unsigned features = 0;
    for (int index = 0; index < course->stage_count; index++) {
        features |= chart_features_of(&course->stages[index]);
    }
    int shown = 0;
    for (int index = 0; index < CHART_FEATURE_COUNT; index++) {
        if ((features >> index & 1) != 0) {
            const ls_text_style style = {.size = 13, .colour = chart_features[index].colour};
            ls_font_draw(font, list, &style, 38 + 96 * (float)shown++, HEADING_HEIGHT - 18,
                         chart_features[index].text);
        }
    }
}

static void draw_chart(ls_draw_list *list, const ls_font *font, const ls_course *course,
                       const layout *chart)
{
    static const chart_key_entry key[] = {
        {"easy", CHART_EASY}, {"medium", CHART_MEDIUM}, {"hard", CHART_HARD}};
    const float width = (float)chart->width;
    ls_draw_begin(list, chart->width, chart->height);
    chart_fill(list, (chart_box){0, 0, width, (float)chart->height}, CHART_PAPER);
    const ls_text_style title = {.size = 32, .most_width = width - 440, .colour = CHART_INK};
    ls_font_draw(font, list, &title, 36, HEADING_HEIGHT / 2.0F, course->title);
    for (int index = 0; index < LS_COUNT(key); index++) {
        const ls_text_style style = {
            .align = LS_ALIGN_CENTRE, .size = 16, .colour = key[index].colour};
        ls_font_draw(font, list, &style, width - 290 + 105 * (float)index, HEADING_HEIGHT / 2.0F,
                     key[index].text);
    }
    draw_feature_key(list, font, course);
    for (int index = 0; index < course->stage_count; index++) {
        if (!ls_stage_is_circuit(&course->stages[index], index)) {
            draw_exits(list, font, course, chart, index);
        }
    }
    for (int index = 0; index < course->stage_count; index++) {
        chart_stage(list, font, &course->stages[index], chart->cards[index],
                    SAMPLE_BUDGET / course->stage_count);
    }
}

static int save_map(const ls_course *course, const char *path)
{
    const layout chart = lay_out(course);
    const ls_canvas canvas = {calloc((size_t)chart.width * (size_t)chart.height, sizeof(uint32_t)),
                              chart.width, chart.height, chart.width};
    ls_draw_list *list = malloc(sizeof *list);
    ls_font *font = ls_font_create(embedded_content());
    ls_raster *raster = ls_raster_create();
    const bool ready = canvas.pixels != NULL && list != NULL && font != NULL && raster != NULL;
    if (ready) {
        draw_chart(list, font, course, &chart);
        ls_raster_paint(raster, list, &canvas, NULL);
    }
    const int status = ready ? cli_write_png(path, &canvas) : cli_out_of_memory();
    ls_raster_destroy(raster);
    ls_font_destroy(font);
    free(list);
    free(canvas.pixels);
    return status;
}

int cli_map(const cli_options *options)
{
    ls_course *course = cli_load_course(options->subject);
    const int status = course != NULL ? save_map(course, options->output) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
