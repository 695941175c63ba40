#include "cli/chart.h"

#include "base/maths.h"
#include "course/segment.h"

#include <stdio.h>

#define MEDIUM_BEND 3.0

enum { MOST_SAMPLES = 1200 };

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

const chart_key_entry chart_features[CHART_FEATURE_COUNT] = {
    {"drop", 0xff4a78ffU},     {"tunnel", 0xff8c7cb4U},  {"bridge", 0xffff9460U},
    {"gravel", 0xffc8a070U},   {"ice", 0xffd8f4ffU},     {"wet", 0xff58b4f0U},
    {"bank", 0xffe070e8U},     {"two-way", 0xff98e858U}, {"ramp", 0xfffff060U},
    {"checkpoint", CHART_INK},
};

enum { DROP, TUNNEL, BRIDGE, GRAVEL, ICE, WET, BANK, TWO_WAY, RAMP, CHECKPOINT };

/* A bit for each feature on one side of a segment. */
static unsigned features_beside(const ls_segment *segment, ls_side side)
{
    const ls_traits *traits = &segment->traits;
    if (traits->structure != LS_OPEN_ROAD) {
        return 1U << (traits->structure == LS_BRIDGE ? BRIDGE : TUNNEL);
    }
    return (unsigned)traits->drop[side] << DROP | (unsigned)(segment->bank * ls_outward(side) < 0)
                                                      << BANK;
}

/* The same for those on the road itself, from one segment up to another. */
static unsigned features_on(const ls_stage *stage, int from, int to)
{
    unsigned features = 0;
    for (const ls_segment *segment = &stage->segments[from]; segment < &stage->segments[to];
         segment++) {
        features |= segment->traits.surface != LS_TARMAC
                        ? 1U << (GRAVEL + segment->traits.surface - LS_GRAVEL)
                        : 0;
        features |= (unsigned)(segment->traits.oncoming > 0) << TWO_WAY |
                    (unsigned)(segment->ramp_rise > 0) << RAMP;
    }
    for (int index = 0; index < stage->checkpoint_count; index++) {
        const int at = stage->checkpoints[index].segment;
        features |= (unsigned)(at >= from && at < to) << CHECKPOINT;
    }
    return features;
}

unsigned chart_features_of(const ls_stage *stage)
{
    unsigned features = features_on(stage, 0, stage->written_segments);
    for (const ls_segment *segment = stage->segments;
         segment < stage->segments + stage->written_segments; segment++) {
        features |= features_beside(segment, LS_LEFT) | features_beside(segment, LS_RIGHT);
    }
    return features;
}

/* Lines run along what lies beside the road or on it. A ramp or a checkpoint is a bar across. */
static void draw_features(ls_draw_list *list, const ls_point ends[2], float width,
                          const unsigned features[3])
{
    const float reach = width / fmaxf(hypotf(ends[1].x - ends[0].x, ends[1].y - ends[0].y), 1e-6F);
    const ls_point right = {(ends[0].y - ends[1].y) * reach, (ends[1].x - ends[0].x) * reach};
    for (int feature = 0; feature < CHART_FEATURE_COUNT; feature++) {
        for (int place = 0; place < 3; place++) {
            if ((features[place] >> feature & 1) == 0) {
                continue;
            }
            const bool across = feature >= RAMP;
            const float from = across ? -1.6F : (float)place - 1;
            const float to = across ? 1.6F : from;
            chart_line(list, (ls_point){ends[0].x + right.x * from, ends[0].y + right.y * from},
                       (ls_point){ends[!across].x + right.x * to, ends[!across].y + right.y * to},
                       width * (place == 1 && feature != TWO_WAY && !across ? 1 : 0.4F),
                       chart_features[feature].colour);
        }
    }
}

static void draw_plan(ls_draw_list *list, const ls_stage *stage, chart_box box, int samples)
{
    ls_point points[MOST_SAMPLES + 1] = {{0, 0}};
    for (int sample = 0; sample < samples; sample++) {
        const double turns = sample_of(stage, sample, samples)->heading * LS_TURNS_FOR_HEADING;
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
    for (int sample = 0; sample < samples; sample++) {
        const ls_segment *segment = sample_of(stage, sample, samples);
        const int next = (int)(sample_of(stage, sample + 1, samples) - stage->segments);
        const unsigned features[] = {features_beside(segment, LS_LEFT),
                                     features_on(stage, (int)(segment - stage->segments), next),
                                     features_beside(segment, LS_RIGHT)};
        draw_features(list, &points[sample], 3 * lane, features);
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
