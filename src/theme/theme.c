/* Finds a theme's file, follows "extend", and checks the names once all is read. */
#include "theme/reader.h"

#include "theme/images.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THEME_FORMAT = 1 };

static bool read_file(ls_theme *theme, const ls_theme_sources *sources, const ls_line *line,
                      ls_word word);

bool ls_reader_starts(ls_theme_reader *reader, ls_line_group group)
{
    const bool first = !reader->started[group];
    reader->started[group] = true;
    return first;
}

bool ls_reader_has_room(const ls_line *line, int count, int limit, const char *things)
{
    return count < limit ||
           ls_line_fail(line, line->keyword, "this passes the limit of %d %s; remove some", limit,
                        things);
}

bool ls_read_file_name(const ls_line *line, ls_word word, const char *ending,
                       char name[LS_NAME_SIZE])
{
    if (!ls_read_field(line, word, &(ls_field){"name", .name = name})) {
        return false;
    }
    if (name[0] == '/' || strstr(name, "..") != NULL || strpbrk(name, "\\:") != NULL) {
        return ls_line_fail(line, word,
                            "\"%s\" leaves the course's folder; put the file beside the course "
                            "and give its name alone",
                            name);
    }
    char *last_dot = strrchr(name, '.');
    if (last_dot != NULL && last_dot != name && strcmp(last_dot, ending) == 0) {
        *last_dot = '\0';
    }
    return true;
}

bool ls_reader_image(ls_theme_reader *reader, const ls_line *line, ls_word word, ls_theme_image use,
                     int *index)
{
    if (word.text == NULL) {
        return true;
    }
    ls_theme *theme = reader->theme;
    use.mention = (ls_mention){.file = reader->file, .line = line->number, .column = word.column};
    if (!ls_read_file_name(line, word, ".png", use.mention.name)) {
        return false;
    }
    for (*index = 1; *index < theme->image_count; ++*index) {
        const ls_theme_image *known = &theme->images[*index];
        if (known->mention.file == reader->file && known->repeats == use.repeats &&
            known->is_pattern == use.is_pattern && known->is_sprite == use.is_sprite &&
            strcmp(known->mention.name, use.mention.name) == 0) {
            return true;
        }
    }
    if (!ls_reader_has_room(line, theme->image_count, LS_MAX_THEME_IMAGES, "images")) {
        return false;
    }
    theme->images[theme->image_count++] = use;
    return true;
}

static bool read_format(void *context, const ls_line *line)
{
    (void)context;
    return ls_read_format(line, THEME_FORMAT);
}

static bool read_extend(void *context, const ls_line *line)
{
    ls_theme_reader *reader = context;
    if (reader->past_heading) {
        return ls_line_fail(line, line->keyword, "a theme extends one other, first; move this up");
    }
    char title[LS_TITLE_SIZE];
    ls_copy_text(title, sizeof title, reader->theme->title);
    ls_word parent;
    if (!ls_read_fields(line, &(ls_field){"theme", LS_PLAIN | LS_NEEDED, .word = &parent}, 1) ||
        !read_file(reader->theme, reader->sources, line, parent)) {
        return false;
    }
    ls_copy_text(reader->theme->title, LS_TITLE_SIZE, title);
    return true;
}

static bool read_title(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    return ls_read_fields(line, &(ls_field){"text", LS_PLAIN | LS_NEEDED, .title = theme->title},
                          1);
}

static bool read_song(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    ls_word name;
    return ls_read_fields(line, &(ls_field){"name", LS_PLAIN | LS_NEEDED, .word = &name}, 1) &&
           ls_read_file_name(line, name, ".song", theme->song);
}

static bool read_grip(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    const ls_field grip = {"value", LS_PLAIN | LS_NEEDED, .number = &theme->grip, .least = 0.5,
                           .most = 1};
    return ls_read_fields(line, &grip, 1);
}

static bool read_wet(void *context, const ls_line *line)
{
    ls_theme *theme = ((ls_theme_reader *)context)->theme;
    theme->wet = true;
    return ls_read_fields(line, &(ls_field){"wet", LS_PLAIN, .flag = &theme->wet}, 1);
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"format", read_format},      {"extend", read_extend},      {"title", read_title},
        {"sky", ls_read_sky},         {"fog", ls_read_fog},         {"light", ls_read_light},
        {"road", ls_read_road},       {"grip", read_grip},          {"wet", read_wet},
        {"layer", ls_read_layer},     {"ground", ls_read_ground},   {"sprite", ls_read_sprite},
        {"wall", ls_read_wall},       {"point", ls_read_point},     {"row", ls_read_theme_row},
        {"passage", ls_read_passage}, {"weather", ls_read_weather}, {"material", ls_read_material},
        {"scatter", ls_read_scatter}, {"tint", ls_read_tint},       {"lights", ls_read_lights},
        {"song", read_song},
    };
    ls_theme_reader *reader = context;
    const bool read = ls_read_keyword(reader, line, keywords, LS_COUNT(keywords));
    reader->past_heading |=
        !ls_word_is(line->keyword, "format") && !ls_word_is(line->keyword, "title");
    return read;
}

static bool refuse_name(const ls_theme_sources *sources, const ls_line *line, ls_word word,
                        const char *name)
{
    ls_speller speller = {.typed = name};
    ls_record record;
    for (ls_bytes rest = sources->content; ls_pack_next(&rest, &record);) {
        char *ending = strrchr(record.name, '.');
        if (strncmp(record.name, "themes/", strlen("themes/")) == 0 && ending != NULL) {
            *ending = '\0';
            ls_speller_offer(&speller, record.name + strlen("themes/"));
        }
    }
    return ls_line_fail(line, word, "no theme \"%s\" is built in or beside the course; %s", name,
                        ls_speller_hint(&speller));
}

/* A user's file is passed over while it is being read, so that it can extend the built-in theme of
 * the same name, and so that no chain of "extend" loops. A built-in theme sees no user's file. */
static bool may_look_in_folder(const ls_theme *theme, const char *name)
{
    for (int index = 0; index < theme->file_count; index++) {
        if (theme->files[index].built_in || strcmp(theme->files[index].name, name) == 0) {
            return false;
        }
    }
    return true;
}

/* Fills in `file` and `record`, and leaves the text in `record`. */
static bool find_file(const ls_theme *theme, const ls_theme_sources *sources, const ls_line *line,
                      ls_word word, ls_theme_file *file, ls_record *record)
{
    const ls_folder *folder = &sources->folder;
    if (folder->read != NULL && may_look_in_folder(theme, file->name)) {
        char name[LS_NAME_SIZE + sizeof ".theme"];
        snprintf(name, sizeof name, "%s.theme", file->name);
        snprintf(record->name, sizeof record->name, "folder/%s", name);
        snprintf(file->path, sizeof file->path, "%s%s", folder->path ? folder->path : "", name);
        ls_error cause;
        const ls_found found = folder->read(folder->context, name, &record->bytes, &cause);
        if (found != LS_NOT_FOUND) {
            return found == LS_FOUND ||
                   ls_line_fail(line, word, "cannot read %s: %s", name, cause.message);
        }
    }
    file->built_in = true;
    snprintf(record->name, sizeof record->name, "themes/%s.theme", file->name);
    ls_copy_text(file->path, sizeof file->path, record->name);
    return ls_pack_find(sources->content, record->name, &record->bytes) ||
           refuse_name(sources, line, word, file->name);
}

static bool read_file(ls_theme *theme, const ls_theme_sources *sources, const ls_line *line,
                      ls_word word)
{
    ls_theme_file file = {0};
    ls_record record;
    if (!ls_reader_has_room(line, theme->file_count, LS_MAX_THEME_FILES,
                            LS_MARK("themes in a chain")) ||
        !ls_read_file_name(line, word, ".theme", file.name) ||
        !find_file(theme, sources, line, word, &file, &record)) {
        return false;
    }
    ls_bytes known;
    if (!ls_pack_find(ls_buffer_bytes(sources->kept), record.name, &known)) {
        ls_pack_add(sources->kept, record.name, record.bytes);
    }

    /* The folder's bytes last only until its next file, which "extend" may ask for. */
    ls_buffer text = {0};
    ls_buffer_add(&text, record.bytes.data, record.bytes.size);
    ls_theme_reader reader = {.theme = theme, .sources = sources, .file = theme->file_count};
    theme->files[theme->file_count++] = file;
    const bool read = text.failed ? ls_line_fail(line, word, "out of memory")
                                  : ls_read_lines(file.path, ls_buffer_bytes(&text), read_line,
                                                  &reader, line->error);
    ls_buffer_free(&text);
    return read;
}

static bool resolve_names(ls_theme *theme, ls_error *error)
{
    for (ls_row *row = theme->rows; row < theme->rows + theme->row_count; row++) {
        if (!ls_theme_resolve_row(theme, row, theme->files[row->what.file].path, error)) {
            return false;
        }
    }
    for (const ls_wall *wall = theme->walls; wall < theme->walls + theme->wall_count; wall++) {
        const ls_mention *portal = &wall->portal;
        if (portal->name[0] != '\0' && ls_theme_find_kind(theme, portal->name) < 0) {
            return ls_fail(error, theme->files[portal->file].path, portal->line, portal->column,
                           "there is no sprite \"%s\"; add a sprite line for it", portal->name);
        }
    }
    return true;
}

/* What a file leaves unsaid is as in a clear day on a grey road. */
static void set_defaults(ls_theme *theme)
{
    theme->image_count = 1;
    theme->passage_count = 1;
    theme->grip = 1;
    theme->light = LS_WHITE;
    theme->fog = 0xffcfe8f5;
    theme->road = (ls_road_look){0xff6a6a6a, 0xff707070, 0xfff0f0f0, 0xffc83c3c, 0xfff0f0f0};
}

ls_theme *ls_theme_load(const ls_theme_sources *sources, const ls_line *line, ls_word word)
{
    ls_theme *theme = calloc(1, sizeof *theme);
    if (theme == NULL) {
        ls_line_fail(line, word, "out of memory");
        return NULL;
    }
    set_defaults(theme);
    if (!read_file(theme, sources, line, word) || !resolve_names(theme, line->error) ||
        !ls_theme_gather_images(theme, sources, line->error)) {
        free(theme);
        return NULL;
    }
    return theme;
}
