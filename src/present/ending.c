#include "present/ending.h"

#include "base/pack.h"
#include "present/race_frame.h"
#include "theme/theme.h"

#include <string.h>

#define FOLDER "endings/"
#define REACH 4000.0
#define CAR_ARRIVAL_SECONDS 2.6
#define CAR_STOPS_AT 820.0
#define CAR_GROUND 660.0
#define CAR_WIDTH 215.0

static bool read_scene(void *context, const ls_line *line)
{
    ls_ending *ending = context;
    const ls_field fields[] = {
        {"theme", LS_NEEDED | LS_PLAIN, .name = ending->theme},
        {"caption", LS_NEEDED | LS_PLAIN, .title = ending->caption},
        {"light", LS_NEEDED, .colour = &ending->light},
    };
    return ls_read_fields(line, fields, LS_COUNT(fields));
}

static bool read_actor(void *context, const ls_line *line)
{
    ls_ending *ending = context;
    if (ending->actor_count == LS_MAX_ACTORS) {
        return ls_line_fail(line, line->keyword, "a scene has at most %d actors", LS_MAX_ACTORS);
    }
    ls_actor *actor = &ending->actors[ending->actor_count++];
    *actor = (ls_actor){.grow = 1, .seconds = 10, .count = 1, .colour = LS_WHITE};
    const ls_field fields[] = {
        {"image", LS_NEEDED | LS_PLAIN, .title = actor->image},
        {"x", LS_NEEDED, .number = &actor->x, .least = -REACH, .most = REACH},
        {"y", LS_NEEDED, .number = &actor->y, .least = -REACH, .most = REACH},
        {"width", LS_NEEDED, .number = &actor->width, .least = 1, .most = REACH},
        {"dx", .number = &actor->dx, .least = -REACH, .most = REACH},
        {"dy", .number = &actor->dy, .least = -REACH, .most = REACH},
        {"arc", .number = &actor->arc, .least = -REACH, .most = REACH},
        {"grow", .number = &actor->grow, .least = 0, .most = 100},
        {"start", .number = &actor->start, .least = -60, .most = 60},
        {"seconds", .number = &actor->seconds, .least = 0.1, .most = 60},
        {"scatter-x", .number = &actor->scatter_x, .least = 0, .most = REACH},
        {"scatter-y", .number = &actor->scatter_y, .least = 0, .most = REACH},
        {"floor", .number = &actor->floor, .least = 0, .most = LS_ENDING_HEIGHT},
        {"count", .whole = &actor->count, .least = 1, .most = 200},
        {"colour", .colour = &actor->colour},
        {"loop", .flag = &actor->loops},
        {"fade", .flag = &actor->fades},
        {"glow", .flag = &actor->glows},
        {"mirror", .flag = &actor->mirrored},
    };
    return ls_read_fields(line, fields, LS_COUNT(fields));
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {{"scene", read_scene}, {"actor", read_actor}};
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

bool ls_endings_load(ls_endings *endings, ls_bytes content, ls_error *error)
{
    for (ls_record record; endings->count < LS_MAX_ENDINGS && ls_pack_next(&content, &record);) {
        if (strncmp(record.name, FOLDER, strlen(FOLDER)) == 0 &&
            !ls_read_lines(record.name, record.bytes, read_line, &endings->list[endings->count++],
                           error)) {
            return false;
        }
    }
    return true;
}

const ls_ending *ls_ending_of(const ls_endings *endings, const ls_stage *stage)
{
    for (int file = 0; file < stage->theme->file_count; file++) {
        for (int index = 0; index < endings->count; index++) {
            if (strcmp(endings->list[index].theme, stage->theme->files[file].name) == 0) {
                return &endings->list[index];
            }
        }
    }
    return NULL;
}

/* `progress` counts whole movements, and `seed` makes each of them differ. */
static void draw_member(const ls_ui *ui, const ls_actor *actor, double progress, uint64_t seed)
{
    const double share = actor->loops ? ls_fraction(progress) : ls_clamp(progress, 0, 1);
    seed += actor->loops ? (uint64_t)progress << 16 : 0;
    const bool crowd = actor->count > 1;
    const double across = 2 * ls_noise(seed, 0) - 1;
    const double down = 2 * ls_noise(seed, 1) - 1;
    const double size = crowd ? ls_mix(0.55, 1, ls_noise(seed, 2)) : 1;
    const double reach = crowd ? size : 1; /* smaller ones are further off */
    const double x = actor->x + actor->scatter_x * across +
                     actor->dx * share * (crowd && actor->arc > 0 ? across : reach);
    const double y = actor->y + actor->scatter_y * down +
                     (actor->dy * share - actor->arc * 4 * share * (1 - share)) * reach;
    const double opacity = actor->fades ? ls_min(share * 8, ls_share(share, 1, 0.55)) : 1;
    ls_ui_sprite(ui, actor->image, x, y,
                 actor->width * size * ls_mix(1, actor->grow, ls_settle(share)),
                 (ls_sprite){.tint = ls_colour_with_alpha(actor->colour, opacity),
                             .glows = actor->glows,
                             .mirrored = actor->mirrored});
}

void ls_ending_draw(const ls_ui *ui, const ls_ending *ending, const ls_entrant *car, double age)
{
    const ls_rect clip = ui->list->clip;
    for (int index = 0; index < ending->actor_count; index++) {
        const ls_actor *actor = &ending->actors[index];
        ls_art_expect(ui->art, actor->image, LS_AS_SPRITE);
        const double floor = actor->floor > 0 ? actor->floor : LS_ENDING_HEIGHT;
        ui->list->clip = ls_ui_pixels(ui, (ls_box){0, 0, LS_ENDING_WIDTH, floor});
        for (int member = 0; member < actor->count; member++) {
            const double progress =
                (age - actor->start) / actor->seconds - (double)member / actor->count;
            if (progress >= 0 || actor->start == 0) {
                draw_member(ui, actor, ls_max(progress, 0),
                            (uint64_t)index << 8 | (uint64_t)member);
            }
        }
    }
    ui->list->clip = ls_ui_pixels(ui, (ls_box){0, 0, LS_ENDING_WIDTH, LS_ENDING_HEIGHT});
    const double x = ls_mix(-2 * CAR_WIDTH, CAR_STOPS_AT, ls_settle(age / CAR_ARRIVAL_SECONDS));
    ls_show_car(ui, car, 33, x, CAR_GROUND, CAR_WIDTH, ending->light);
    ui->list->clip = clip;
}
