#include "read.h"

#include "decal.h"
#include "read_parts.h"
#include "words.h"

#include <stdlib.h>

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
    *car = (model){.width = 180, .length = 420, .pixels = 500, .crash_pixels = 280};
    const line_form form = {.numbers = {{"width", &car->width, 100, 400},
                                        {"length", &car->length, 200, 1200},
                                        {"pixels", &car->pixels, 50, 1200},
                                        {"crash-pixels", &car->crash_pixels, 50, 1200}},
                            .fields = {{"player", .flag = &car->player}}};
    return read_form(line, &form);
}

static bool read_lamps(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    return read_form(
        line, &(line_form){car->marks, .least_points = LS_MARK_TYRE, .most_points = LS_MARK_TYRE});
}

static bool add_decals(model *car, const ls_line *line, decal *detail, int copies, float every)
{
    if (car->part_count == 0) {
        return ls_line_fail(line, line->keyword, "put a part before its details");
    }
    if (car->decal_count + copies > MAX_DECALS) {
        return ls_line_fail(line, line->keyword, "a model has at most %d details", MAX_DECALS);
    }
    for (int copy = 0; copy < copies; copy++) {
        decal_add(car, detail);
        for (int index = 0; index < detail->point_count; index++) {
            detail->points[index].x += every;
        }
    }
    return true;
}

static bool read_decal(model *car, const ls_line *line, decal_view view)
{
    /* An end's decal stays near its end, unless told otherwise. */
    const float end_reach = 70;
    decal detail = {.view = view,
                    .bevel = 1.5F,
                    .coats = ls_line_find(line, "finish") != NULL,
                    .from = view == VIEW_FRONT ? car->length - end_reach : -car->length,
                    .to = view == VIEW_REAR ? end_reach : 2 * car->length};
    int copies = 1;
    float every = 0;
    const line_form form = {detail.points,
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
                                       {"copies", .whole = &copies, .least = 1, .most = 32}},
                            .material = &detail.material};
    return read_form(line, &form) && add_decals(car, line, &detail, copies, every);
}

static bool read_view(void *context, const ls_line *line)
{
    static const char *const views[] = {"rear", "front", "side", "top", NULL};
    int view = 0;
    return ls_read_field(line, line->keyword,
                         &(ls_field){"view", .choice = &view, .choices = views}) &&
           read_decal(((reader *)context)->car, line, (decal_view)view);
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"format", read_format},   {"car", read_car},   {"lamps", read_lamps},
        {"section", read_section}, {"tail", read_end},  {"nose", read_end},
        {"loft", read_loft},       {"box", read_box},   {"ball", read_ball},
        {"lathe", read_lathe},     {"tube", read_tube}, {"hair", read_hair},
        {"axle", read_axle},       {"rear", read_view}, {"front", read_view},
        {"side", read_view},       {"top", read_view},
    };
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

bool read_model(const char *file, ls_bytes text, model *car, ls_error *error)
{
    reader *state = allocate(1, sizeof *state);
    state->car = car;
    const bool read = ls_read_lines(file, text, read_line, state, error);
    free(state);
    return read && (car->part_count > 0 || ls_fail(error, file, 0, 0, "the model has no parts"));
}
