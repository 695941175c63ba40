#include "cli/chart.h"

#include "base/maths.h"
#include "course/segment.h"

#include <stdio.h>

/* The road never really turns, so the plan is a reading of it: this is how much a bend of 1 turns
 * it in a segment. A hard bend of 150 segments then makes about a right angle. */
#define TURNS_FOR_HEADING 0.00036
#define MEDIUM_BEND 3.0

enum { MOST_SAMPLES = 400 };

void chart_fill(ls_draw_list *list, chart_box box, ls_colour colour)
{
    const float right = box.left + box.width;
    const float bottom = box.top + box.height;
    ls_draw_quad(
        list,
        &(ls_quad){{{box.left, box.top}, {right, box.top}, {right, bottom}, {box.left, bottom}},
                   colour,
                   colour});
}

void chart_line(ls_draw_list *list, ls_point from, ls_point to, float width, ls_colour colour)
{
    const float reach = width / 2 / fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6F);
    const ls_point side = {(from.y - to.y) * reach, (to.x - from.x) * reach};
    const ls_quad line = {{{from.x + side.x, from.y + side.y},
                           {to.x + side.x, to.y + side.y},
                           {to.x - side.x, to.y - side.y},
                           {from.x - side.x, from.y - side.y}},
                          colour,
                          colour,
                          .sealed = true};
    ls_draw_quad(list, &line);
}

static const ls_segment *sample_of(const ls_stage *stage, int sample, int samples)
{
    return &stage->segments[(int64_t)stage->written_segments * sample / samples];
}

static ls_colour colour_of(const ls_segment *segment)
{
    const double bend = fabs(segment->bend);
    if (bend >= LS_HARD_BEND) {
        return CHART_HARD;
    }
    return bend > MEDIUM_BEND ? CHART_MEDIUM : CHART_EASY;
}

/* Scales the points evenly so that they fill the box. */
static void fit_points(ls_point *points, int count, chart_box box)
{
    ls_point least = points[0];
    ls_point most = points[0];
    for (int index = 1; index < count; index++) {
        least = (ls_point){fminf(least.x, points[index].x), fminf(least.y, points[index].y)};
        most = (ls_point){fmaxf(most.x, points[index].x), fmaxf(most.y, points[index].y)};
    }
    const float scale =
        fminf(box.width / fmaxf(most.x - least.x, 1), box.height / fmaxf(most.y - least.y, 1));
    for (int index = 0; index < count; index++) {
        points[index].x =
            box.left + box.width / 2 + (points[index].x - (least.x + most.x) / 2) * scale;
        points[index].y =
            box.top + box.height / 2 + (points[index].y - (least.y + most.y) / 2) * scale;
    }
}

static void draw_plan(ls_draw_list *list, const ls_stage *stage, chart_box box, int samples)
{
    ls_point points[MOST_SAMPLES + 1] = {{0, 0}};
    for (int sample = 0; sample < samples; sample++) {
        const double turns = sample_of(stage, sample, samples)->heading * TURNS_FOR_HEADING;
        points[sample + 1] = (ls_point){points[sample].x + (float)ls_cosine(turns),
                                        points[sample].y + (float)ls_sine(turns)};
    }
    fit_points(points, samples + 1, box);
    const float lane = box.height / 120;
    for (int sample = 0; sample < samples; sample++) {
        const ls_segment *segment = sample_of(stage, sample, samples);
        const double lanes = 2 * (segment->spread + segment->half_width) / LS_LANE_WIDTH;
        chart_line(list, points[sample], points[sample + 1], lane * (float)lanes,
                   colour_of(segment));
    }
    chart_fill(list,
               (chart_box){points[0].x - 3 * lane, points[0].y - 3 * lane, 6 * lane, 6 * lane},
               CHART_INK);
}

/* Returns the height from its lowest point to its highest. */
static double draw_profile(ls_draw_list *list, const ls_stage *stage, chart_box box, int samples)
{
    double lowest = 0;
    double highest = 0;
    for (int segment = 0; segment <= stage->written_segments; segment++) {
        lowest = ls_min(lowest, stage->segments[segment].height);
        highest = ls_max(highest, stage->segments[segment].height);
    }
    const float floor = box.top + box.height;
    const double scale = 0.9 * box.height / ls_max(highest - lowest, 2000);
    ls_point last = {0};
    for (int sample = 0; sample <= samples; sample++) {
        const ls_segment *segment = sample_of(stage, sample, samples);
        const ls_point next = {box.left + box.width * (float)sample / (float)samples,
                               floor - 0.1F * box.height -
                                   (float)((segment->height - lowest) * scale)};
        if (sample > 0) {
            const ls_colour colour = ls_colour_mix(CHART_CARD, colour_of(segment), 0.45);
            ls_draw_quad(
                list,
                &(ls_quad){{last, next, {next.x, floor}, {last.x, floor}}, colour, colour, true});
        }
        last = next;
    }
    return highest - lowest;
}

void chart_stage(ls_draw_list *list, const ls_font *font, const ls_stage *stage, chart_box card,
                 int samples)
{
    samples = (int)ls_min(ls_min(samples, MOST_SAMPLES), stage->written_segments);
    const float margin = card.height * 0.06F;
    const float left = card.left + margin;
    const float width = card.width - 2 * margin;
    chart_fill(list, card, CHART_CARD);
    draw_plan(list, stage,
              (chart_box){left, card.top + card.height * 0.27F, width, card.height * 0.45F},
              samples);
    const double climb = draw_profile(
        list, stage, (chart_box){left, card.top + card.height * 0.77F, width, card.height * 0.17F},
        samples);

    char time[LS_NAME_SIZE] = "";
    if (stage->seconds > 0) {
        snprintf(time, sizeof time, ", %g s", stage->seconds);
    }
    char facts[LS_TITLE_SIZE];
    snprintf(facts, sizeof facts, "%d segments, %.0f high%s%s", stage->written_segments, climb,
             time, stage->exit_count == 0 ? ", goal" : "");
    ls_text_style style = {.size = card.height * 0.06F, .most_width = width, .colour = CHART_INK};
    ls_font_draw(font, list, &style, left, card.top + card.height * 0.09F, stage->name);
    style.size = card.height * 0.04F;
    style.colour = CHART_FAINT;
    ls_font_draw(font, list, &style, left, card.top + card.height * 0.19F, facts);
}
