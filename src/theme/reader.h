/* What the line handlers of a theme share while its files are being read. */
#ifndef LS_THEME_READER_H
#define LS_THEME_READER_H

#include "theme/theme.h"

/* A file's first line of one of these groups replaces the group that it inherited. */
typedef enum ls_line_group {
    LS_GROUP_SKY,
    LS_GROUP_LAYERS,
    LS_GROUP_WEATHER,
    LS_GROUP_GROUND,
    LS_GROUP_ROWS,
    LS_GROUP_COUNT
} ls_line_group;

typedef struct ls_theme_reader {
    ls_theme *theme;
    const ls_theme_sources *sources;
    int file;
    bool past_heading; /* "extend" may no longer come */
    bool started[LS_GROUP_COUNT];
    int passage;
    ls_wall *wall; /* the one that "point" lines add to */
} ls_theme_reader;

/* True the first time that this file has a line of the group. */
bool ls_reader_starts(ls_theme_reader *reader, ls_line_group group);

/* Fails, naming the limit, if `count` has reached it. */
bool ls_reader_has_room(const ls_line *line, int count, int limit, const char *things);

/* Lists the image that `word` names, and gives its index. An absent word is skipped. */
bool ls_reader_image(ls_theme_reader *reader, const ls_line *line, ls_word word, ls_theme_image use,
                     int *index);

/* The sprite, defined above, that `word` names. Fails and gives NULL if there is none. */
ls_kind *ls_reader_kind(ls_theme_reader *reader, const ls_line *line, ls_word word);

/* look.c */
ls_line_handler ls_read_sky, ls_read_fog, ls_read_light, ls_read_road, ls_read_layer,
    ls_read_ground, ls_read_material, ls_read_weather;

/* scenery.c */
ls_line_handler ls_read_sprite, ls_read_wall, ls_read_point, ls_read_theme_row, ls_read_passage,
    ls_read_lights, ls_read_scatter;

/* tint.c */
ls_line_handler ls_read_tint;

#endif
