/* The lines of a theme that define sprites and walls, and place them. */
#include "theme/reader.h"

#include <string.h>

#define FAR 1e6             /* units */
enum { LONGEST = 1000000 }; /* segments */

const char *const ls_side_words[] = {"left", "right", "both", NULL};

int ls_theme_find_kind(const ls_theme *theme, const char *name)
{
    for (int index = 0; index < theme->kind_count; index++) {
        if (strcmp(theme->kinds[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

int ls_theme_find_wall(const ls_theme *theme, const char *name)
{
    for (int index = 0; index < theme->wall_count; index++) {
        if (strcmp(theme->walls[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

static bool read_frames(ls_theme_reader *reader, const ls_line *line, ls_word images,
                        int frames[LS_MAX_FRAMES], int *count)
{
    do {
        const char *comma = memchr(images.text, ',', (size_t)images.length);
        ls_word frame = images;
        frame.length = comma != NULL ? (int)(comma - images.text) : images.length;
        if (!ls_reader_has_room(line, *count, LS_MAX_FRAMES, "frames") ||
            !ls_reader_image(reader, line, frame, (ls_theme_image){.is_sprite = true},
                             &frames[(*count)++])) {
            return false;
        }
        const int used = frame.length + (comma != NULL);
        images = (ls_word){images.text + used, images.length - used, images.column + used};
    } while (images.length > 0);
    return true;
}

bool ls_read_sprite(void *context, const ls_line *line)
{
    static const char *const mirror_words[] = {"no", "random", "side", NULL};
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    ls_kind kind = {
        .rate = 8, .width = 2000, .legs = 2800, .halo_x = 0.5, .halo_y = 0.1, .halo_size = 1500};
    kind.tint.colour = LS_WHITE;
    ls_word images = line->values[0];
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .name = kind.name},
        {"image", .word = &images},
        {"rate", .number = &kind.rate, .least = 0, .most = 60},
        {"width", .number = &kind.width, .least = 1, .most = FAR},
        {"solid", .number = &kind.solid, .least = 0, .most = FAR},
        {"sink", .number = &kind.sink, .least = 0, .most = 1},
        {"lift", .number = &kind.lift, .least = -FAR, .most = FAR},
        {"bob", .number = &kind.bob, .least = 0, .most = FAR},
        {"mirror", .choice = &kind.mirror, .choices = mirror_words},
        {"overhead", .flag = &kind.overhead},
        {"legs", .number = &kind.legs, .least = 0, .most = FAR},
        {"piers", .number = &kind.piers, .least = 0, .most = FAR},
        {"loose", .number = &kind.loose, .least = 0, .most = FAR},
        {"rock", .flag = &kind.rock},
        {"glow", .flag = &kind.glows},
        {"lit", .flag = &kind.lit},
        {"shadow", .number = &kind.shadow, .least = 0, .most = 60},
        {"halo", .colour = &kind.halo},
        {"halo-x", .number = &kind.halo_x, .least = -1, .most = 2},
        {"halo-y", .number = &kind.halo_y, .least = -1, .most = 2},
        {"halo-size", .number = &kind.halo_size, .least = 1, .most = FAR},
        {"pool", .colour = &kind.pool},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields)) ||
        !read_frames(context, line, images, kind.frames, &kind.frame_count)) {
        return false;
    }
    int index = ls_theme_find_kind(theme, kind.name);
    if (index < 0) {
        if (!ls_reader_has_room(line, theme->kind_count, LS_MAX_KINDS, "sprites")) {
            return false;
        }
        index = theme->kind_count++;
    }
    theme->kinds[index] = kind;
    return true;
}

ls_kind *ls_reader_kind(ls_theme_reader *reader, const ls_line *line, ls_word word)
{
    char name[LS_NAME_SIZE];
    if (!ls_read_field(line, word, &(ls_field){"sprite", .name = name})) {
        return NULL;
    }
    const int index = ls_theme_find_kind(reader->theme, name);
    if (index < 0) {
        ls_line_fail(line, word, "there is no sprite \"%s\"; add its sprite line above", name);
        return NULL;
    }
    return &reader->theme->kinds[index];
}

bool ls_read_lights(void *context, const ls_line *line)
{
    ls_word sprite;
    ls_word images;
    const ls_field fields[] = {
        {"sprite", LS_PLAIN | LS_NEEDED, .word = &sprite},
        {"image", LS_NEEDED, .word = &images},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    ls_kind *kind = ls_reader_kind(context, line, sprite);
    int count = 0;
    if (kind == NULL || !read_frames(context, line, images, kind->lights, &count)) {
        return false;
    }
    return count == kind->frame_count ||
           ls_line_fail(line, images, "give one image for each of the sprite's, which has %d",
                        kind->frame_count);
}

bool ls_read_wall(void *context, const ls_line *line)
{
    ls_theme_reader *reader = context;
    ls_theme *theme = reader->theme;
    ls_wall wall = {.offset = 500, .panel = 4, .span = 100, .solid = true, .lit = true};
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .name = wall.name},
        {"offset", .number = &wall.offset, .least = 0, .most = FAR},
        {"solid", .flag = &wall.solid},
        {"panel", .whole = &wall.panel, .least = 1, .most = 64},
        {"rough", .number = &wall.rough, .least = 0, .most = FAR},
        {"sag", .number = &wall.sag, .least = 0, .most = 1},
        {"span", .whole = &wall.span, .least = 4, .most = LONGEST},
        {"tunnel", .flag = &wall.tunnel},
        {"lit", .flag = &wall.lit},
        {"rock", .flag = &wall.rock},
        {"taper", .flag = &wall.tapers},
        {"dark", .number = &wall.dark, .least = 0, .most = 1},
        {"portal", .name = wall.portal.name},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    const ls_word *portal = ls_line_find(line, "portal");
    wall.portal.file = reader->file;
    wall.portal.line = line->number;
    wall.portal.column = portal != NULL ? portal->column : 0;

    int index = ls_theme_find_wall(theme, wall.name);
    if (index < 0) {
        if (!ls_reader_has_room(line, theme->wall_count, LS_MAX_WALLS, "walls")) {
            return false;
        }
        index = theme->wall_count++;
    }
    theme->walls[index] = wall;
    reader->wall = &theme->walls[index];
    return true;
}

bool ls_read_point(void *context, const ls_line *line)
{
    ls_wall *wall = ((ls_theme_reader *)context)->wall;
    if (wall == NULL) {
        return ls_line_fail(line, line->keyword,
                            "a point belongs to a wall; put a wall line first");
    }
    ls_wall_point point = {.every = 2};
    const ls_field fields[] = {
        {"x", LS_PLAIN | LS_NEEDED, .number = &point.x, .least = -FAR, .most = FAR},
        {"y", LS_PLAIN | LS_NEEDED, .number = &point.y, .least = -FAR, .most = FAR},
        {"colour", .colour = &point.colour},
        {"light", .colour = &point.light},
        {"every", .whole = &point.every, .least = 1, .most = 1000},
        {"glow", .flag = &point.glows},
        {"slim", .flag = &point.slim},
    };
    if (!ls_reader_has_room(line, wall->point_count, LS_MAX_WALL_POINTS, "points a wall") ||
        !ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    wall->points[wall->point_count++] = point;
    return true;
}

bool ls_read_row(const ls_line *line, ls_row *row)
{
    *row = (ls_row){
        .sides = LS_ON_BOTH, .every = 20, .to = LONGEST, .offset = 1000, .size = 1, .chance = 1};
    const ls_field fields[] = {
        {LS_MARK("sprite or wall"), LS_PLAIN | LS_NEEDED, .name = row->what.name},
        {"side", .choice = &row->sides, .choices = ls_side_words},
        {"every", .whole = &row->every, .least = 0, .most = LONGEST},
        {"from", .whole = &row->from, .least = 0, .most = LONGEST},
        {"to", .whole = &row->to, .least = 0, .most = LONGEST},
        {"offset", .number = &row->offset, .least = -FAR, .most = FAR},
        {"spread", .number = &row->spread, .least = 0, .most = FAR},
        {"jitter", .number = &row->jitter, .least = 0, .most = 1},
        {"size", .number = &row->size, .least = 0.01, .most = 100},
        {"vary", .number = &row->vary, .least = 0, .most = 0.95},
        {"chance", .number = &row->chance, .least = 0, .most = 1},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    row->what.line = line->number;
    row->what.column = line->values[0].column;
    return row->from <= row->to ||
           ls_line_fail(line, *ls_line_find(line, "from"), "from is past to; swap them");
}

bool ls_theme_resolve_row(const ls_theme *theme, ls_row *row, const char *file, ls_error *error)
{
    row->wall = ls_theme_find_wall(theme, row->what.name);
    row->kind = row->wall >= 0 ? -1 : ls_theme_find_kind(theme, row->what.name);
    if (row->kind >= 0 || row->wall >= 0) {
        return true;
    }
    ls_speller speller = {.typed = row->what.name};
    for (int index = 0; index < theme->kind_count; index++) {
        ls_speller_offer(&speller, theme->kinds[index].name);
    }
    for (int index = 0; index < theme->wall_count; index++) {
        ls_speller_offer(&speller, theme->walls[index].name);
    }
    const char *mend =
        theme->kind_count + theme->wall_count > 0
            ? ls_speller_hint(&speller)
            : LS_MARK("it has none at all, so choose another theme, or remove the line");
    return ls_fail(error, file, row->what.line, row->what.column,
                   "the theme %s has no sprite or wall \"%s\"; %s", theme->files[0].name,
                   row->what.name, mend);
}

static void drop_inherited_rows(ls_theme_reader *reader)
{
    if (ls_reader_starts(reader, LS_GROUP_ROWS)) {
        reader->theme->row_count = 0;
        reader->theme->passage_count = 1;
    }
}

bool ls_read_theme_row(void *context, const ls_line *line)
{
    ls_theme_reader *reader = context;
    ls_theme *theme = reader->theme;
    drop_inherited_rows(reader);
    ls_row row;
    if (!ls_reader_has_room(line, theme->row_count, LS_MAX_ROWS, "rows") ||
        !ls_read_row(line, &row)) {
        return false;
    }
    row.what.file = reader->file;
    row.passage = reader->passage;
    theme->rows[theme->row_count++] = row;
    return true;
}

bool ls_read_passage(void *context, const ls_line *line)
{
    ls_theme_reader *reader = context;
    ls_theme *theme = reader->theme;
    drop_inherited_rows(reader);
    ls_passage passage = {0};
    const ls_field length = {"length", LS_NEEDED, .whole = &passage.length, .least = 4,
                             .most = LONGEST};
    if (!ls_reader_has_room(line, theme->passage_count - 1, LS_MAX_PASSAGES, "passages") ||
        !ls_read_fields(line, &length, 1)) {
        return false;
    }
    reader->passage = theme->passage_count++;
    theme->passages[reader->passage] = passage;
    return true;
}

bool ls_read_scatter(void *context, const ls_line *line)
{
    static const char *const floors[] = {"valley", "sea", NULL};
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    int floor = 0;
    if (line->value_count < 2 || line->value_count > 1 + LS_MAX_SCATTER || line->pair_count > 0) {
        return ls_line_fail(line, line->keyword,
                            "scatter takes valley or sea, then 1 to %d sprites, as in \"scatter "
                            "valley pine rocks\"",
                            LS_MAX_SCATTER);
    }
    if (!ls_read_field(line, line->values[0],
                       &(ls_field){"floor", .choice = &floor, .choices = floors})) {
        return false;
    }
    ls_scatter *scatter = &theme->scatter[floor];
    for (scatter->count = 0; scatter->count + 1 < line->value_count; scatter->count++) {
        const ls_kind *kind = ls_reader_kind(context, line, line->values[scatter->count + 1]);
        if (kind == NULL) {
            return false;
        }
        scatter->kinds[scatter->count] = (int)(kind - theme->kinds);
    }
    return true;
}
