/* Cones and signs that have been hit. The race remembers only when and how hard, and each one's
 * flight is worked out from the time since. */
#include "scene/frame.h"

#include "base/random.h"

#define FLIGHT_SECONDS 1.1
#define SLOWING 0.35     /* the share of its speed that it loses in flight */
#define THROWN_UP 1100.0 /* units, at top speed */
#define THROWN_ASIDE 2600.0
#define TUMBLES_A_SECOND 3.0

bool ls_is_knocked(const ls_frame *frame, const ls_stage *stage, const ls_prop *prop)
{
    const ls_knocked *knocked = frame->shot->after->knocked;
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        if (knocked[index].tick > 0 && knocked[index].prop == prop - stage->props &&
            knocked[index].stage == stage - frame->shot->course->stages) {
            return true;
        }
    }
    return false;
}

static int segment_with(const ls_stage *stage, int prop)
{
    int least = 0;
    int most = stage->segment_count - 1;
    while (least < most) {
        const int middle = (least + most + 1) / 2;
        if (stage->segments[middle].first_prop <= (uint32_t)prop) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

static void draw_flight(ls_frame *frame, const ls_knocked *knocked, double seconds)
{
    const ls_course *course = frame->shot->course;
    const ls_stage *stage = &course->stages[knocked->stage];
    const ls_place home =
        ls_place_at(knocked->stage, segment_with(stage, knocked->prop) * LS_SEGMENT_LENGTH);
    const double age = seconds / FLIGHT_SECONDS;
    double gap = 0;
    if ((uint32_t)knocked->prop >= stage->segments[stage->segment_count].first_prop ||
        !ls_place_gap(course, frame->car.place, home, &gap)) {
        return;
    }
    const double subject_z = frame->road.camera.subject_z;
    const double z = subject_z + gap + knocked->speed * seconds * (1.1 - SLOWING * age);
    const ls_stretch *stretch = ls_stretch_at(&frame->road, z);
    const ls_prop *prop = &stage->props[knocked->prop];
    const ls_kind *kind = ls_kind_of(stage, prop);
    const ls_image *image =
        ls_theme_art_image(frame->theme_art, stage->themes[prop->theme], kind->frames[0]);
    if (stretch == NULL || image == NULL) {
        return;
    }
    const ls_edge edge = ls_edge_at(&frame->road, stretch, z);
    const double force = ls_mix(0.6, 1.2, ls_noise(0, knocked->prop)) *
                         ls_clamp(knocked->speed / LS_TOP_SPEED, 0.3, 1);
    const double x = ls_prop_x(&edge.slice, prop) + knocked->side * THROWN_ASIDE * force * age;
    const double width = kind->width * prop->size * edge.unit;
    const double height = width * ls_image_height(image) / ls_image_width(image);
    const ls_point foot =
        ls_screen_point(&edge, x, ls_bank_lift(&edge, x) + THROWN_UP * force * 4 * age * (1 - age));

    /* A sprite cannot turn, so it tumbles by being squashed one way and then the other. */
    const double across = width * (0.65 + 0.35 * ls_cosine(seconds * TUMBLES_A_SECOND * force));
    const double up = height * (0.65 + 0.35 * ls_cosine(seconds * TUMBLES_A_SECOND * 1.4));
    const double opacity = ls_share(age, 1, 0.8) * ls_share(z / subject_z, 0.4, 0.8);
    const ls_sprite sprite = {image,
                              (float)(foot.x - across / 2),
                              (float)(foot.y - (height + up) / 2),
                              (float)across,
                              (float)up,
                              ls_colour_with_alpha(kind->lit ? frame->light : LS_WHITE, opacity),
                              ls_fog_at(frame, z),
                              .mirrored = prop->mirrored};
    frame->list->clip.bottom = stretch->crest_row;
    ls_draw_sprite(frame->list, &sprite);
    frame->list->clip = frame->shot->viewport;
}

void ls_draw_knocked(ls_frame *frame)
{
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        const ls_knocked *knocked = &frame->shot->after->knocked[index];
        const double seconds = ls_max(0, frame->seconds - knocked->tick * LS_TICK_SECONDS);
        if (knocked->tick > 0 && knocked->stage < frame->shot->course->stage_count &&
            seconds < FLIGHT_SECONDS) {
            draw_flight(frame, knocked, seconds);
        }
    }
}
