#include "coach/read.h"

#include "coach/coach.h"
#include "coach/decal.h"
#include "coach/habitat.h"
#include "coach/words.h"
#include "sim/spec.h"

enum { NEWEST_FORMAT = 1 };

static bool read_format(void *context, const ls_line *line)
{
    (void)context;
    return ls_read_format(line, NEWEST_FORMAT);
}

static bool read_car(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    if (car->width > 0) {
        return ls_line_fail(line, line->keyword, "a model has only one car line");
    }
    car->width = 180;
    car->length = 420;
    /* The last three told the first release which frames to bake, and are now passed over. */
    float pixels = 0;
    bool player = false;
    const line_form form = {.numbers = {{"width", &car->width, 100, 400},
                                        {"length", &car->length, 200, 1200},
                                        {"pixels", &pixels, 50, 1200},
                                        {"crash-pixels", &pixels, 50, 1200}},
                            .fields = {{"player", .flag = &player}}};
    return ls_model_read_form(line, &form);
}

static bool read_traffic(void *context, const ls_line *line)
{
    (void)context;
    ls_habitat unused;
    return ls_read_habitat_line(&unused, line);
}

static bool read_lamps(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    return ls_model_read_form(
        line, &(line_form){car->marks, .least_points = LS_MARK_TYRE, .most_points = LS_MARK_TYRE});
}

static bool add_decals(reader *state, const ls_line *line, decal *detail, int copies, float every)
{
    model *car = state->car;
    if (car->part_count == 0) {
        return ls_line_fail(line, line->keyword, "put a part before its details");
    }
    if (detail->cuts && detail->livery != 0) {
        return ls_line_fail(line, line->keyword, "a hole is in every livery; leave out livery=");
    }
    state->detail_count += copies;
    if (state->detail_count > MAX_DECALS) {
        return ls_line_fail(line, line->keyword, "a model has at most %d details", MAX_DECALS);
    }
    for (int copy = 0; copy < copies; copy++) {
        if (!ls_decal_add(car, detail)) {
            return ls_line_fail(line, line->keyword, "there is not enough memory");
        }
        state->work_left -= detail->cuts ? car->parts[car->part_count - 1].vertex_count / 4 : 0;
        for (int index = 0; index < detail->point_count; index++) {
            detail->points[index].x += every;
        }
    }
    return true;
}

static bool read_decal(reader *state, const ls_line *line, decal_view view)
{
    const model *car = state->car;
    /* An end's decal stays near its end, unless told otherwise. */
    const float end_reach = 70;
    decal detail = {.view = view,
                    .bevel = 1.5F,
                    .coats = ls_line_find(line, "finish") != NULL,
                    .from = view == VIEW_FRONT ? car->length - end_reach : -car->length,
                    .to = view == VIEW_REAR ? end_reach : 2 * car->length};
    int copies = 1;
    float every = 0;
    const line_form form = {
        detail.points,
        &detail.point_count,
        1,
        MAX_POINTS,
        .numbers = {{"radius", &detail.radius, 0, 500},
                    {"ring", &detail.ring, 0, 100},
                    {"soft", &detail.soft, 0, 200},
                    {"depth", &detail.depth, -50, 50},
                    {"bevel", &detail.bevel, 0.1, 100},
                    {"slats", &detail.slats, 0, 200},
                    {"bars", &detail.bars, 0, 200},
                    {"from", &detail.from, -2000, 2000},
                    {"to", &detail.to, -2000, 2000},
                    {"every", &every, -1000, 1000}},
        .fields = {{"open", .flag = &detail.open},
                   {"single", .flag = &detail.single},
                   {"hole", .flag = &detail.cuts},
                   {"copies", .whole = &copies, .least = 1, .most = 32},
                   {"livery", .whole = &detail.livery, .least = 1, .most = LS_LIVERIES - 1}},
        .material = &detail.material};
    return ls_model_read_form(line, &form) && add_decals(state, line, &detail, copies, every);
}

static bool read_view(void *context, const ls_line *line)
{
    static const char *const views[] = {"rear", "front", "side", "top", NULL};
    int view = 0;
    return ls_read_field(line, line->keyword,
                         &(ls_field){"view", .choice = &view, .choices = views}) &&
           read_decal(context, line, (decal_view)view);
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"format", read_format},
        {"car", read_car},
        {"traffic", read_traffic},
        {"lamps", read_lamps},
        {"section", ls_model_read_section},
        {"tail", ls_model_read_end},
        {"nose", ls_model_read_end},
        {"loft", ls_model_read_loft},
        {"box", ls_model_read_box},
        {"ball", ls_model_read_ball},
        {"lathe", ls_model_read_lathe},
        {"tube", ls_model_read_tube},
        {"hair", ls_model_read_hair},
        {"axle", ls_model_read_axle},
        {"rear", read_view},
        {"front", read_view},
        {"side", read_view},
        {"top", read_view},
    };
    return ls_is_spec_line(line) || ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

/* Passes over what has been read before, and stops where it is time to pause. */
static bool read_new_line(void *context, const ls_line *line)
{
    reader *state = context;
    if (line->number <= state->lines_read) {
        return true;
    }
    const int vertices_before = state->car->vertex_count;
    if (!read_line(state, line)) {
        return false;
    }
    state->lines_read = line->number;
    state->work_left -= state->car->vertex_count - vertices_before;
    state->paused = state->work_left <= 0;
    return !state->paused;
}

reading ls_model_read(reader *state, const char *file, ls_bytes text, int vertices, ls_error *error)
{
    if (text.size > LS_MOST_MODEL_BYTES) {
        ls_fail(error, file, 0, 0, "a car's file is at most %d KB", LS_MOST_MODEL_BYTES / 1024);
        return READING_FAILED;
    }
    state->work_left = vertices;
    state->paused = false;
    if (!ls_read_lines(file, text, read_new_line, state, error)) {
        return state->paused ? READING_PAUSED : READING_FAILED;
    }
    if (state->car->part_count == 0) {
        ls_fail(error, file, 0, 0, "the model has no parts");
        return READING_FAILED;
    }
    return READING_DONE;
}
