/* The picture that `longshore map` saves: the stage graph, with each stage as a card that shows
 * its plan and its height profile. */
#ifndef CLI_CHART_H
#define CLI_CHART_H

#include "art/font.h"
#include "course/course.h"

typedef struct chart_box {
    float left, top, width, height;
} chart_box;

void chart_fill(ls_draw_list *list, chart_box box, ls_colour colour);
void chart_line(ls_draw_list *list, ls_point from, ls_point to, float width, ls_colour colour);

/* `samples` is how many straight pieces stand for the road. */
void chart_stage(ls_draw_list *list, const ls_font *font, const ls_stage *stage, chart_box card,
                 int samples);

typedef struct chart_key_entry {
    const char *text;
    ls_colour colour;
} chart_key_entry;

enum { CHART_FEATURE_COUNT = 10 };
extern const chart_key_entry chart_features[CHART_FEATURE_COUNT];

/* A bit for each of those that the stage has. */
unsigned chart_features_of(const ls_stage *stage);

#define CHART_PAPER 0xff0d1530U
#define CHART_CARD 0xff1b2850U
#define CHART_INK 0xfffff4dcU
#define CHART_FAINT 0xff8fa0ccU
#define CHART_EASY 0xff3fd6c6U
#define CHART_MEDIUM 0xffffd35aU
#define CHART_HARD 0xffff5f5aU

#endif
