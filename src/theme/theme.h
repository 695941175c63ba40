/* A theme as its file describes it: the look of a place, and what stands beside the road there.
 * It names images but holds no pixels. docs/themes.md explains each value. */
#ifndef LS_THEME_THEME_H
#define LS_THEME_THEME_H

#include "base/fields.h"
#include "base/folder.h"

enum {
    LS_MAX_THEME_FILES = 8, /* a theme and those it extends */
    LS_MAX_THEME_IMAGES = 192,
    LS_MAX_SKY_STOPS = 8,
    LS_MAX_LAYERS = 12,
    LS_MAX_BANDS = 5,
    LS_MAX_KINDS = 48,
    LS_MAX_FRAMES = 12,
    LS_MAX_WALLS = 12,
    LS_MAX_WALL_POINTS = 16,
    LS_MAX_ROWS = 160,
    LS_MAX_PASSAGES = 24,
    LS_MAX_WEATHER = 3,
    LS_MAX_SCATTER = 8,
    LS_NO_IMAGE = 0,
    LS_ALL_ALONG = 0, /* the passage that holds what comes before the first "passage" line */
};

typedef enum ls_sides { LS_ON_LEFT, LS_ON_RIGHT, LS_ON_BOTH } ls_sides;
extern const char *const ls_side_words[];

/* A name that is looked up later, with the place to blame if nothing has it. */
typedef struct ls_mention {
    char name[LS_NAME_SIZE];
    int file, line, column; /* `file` indexes the theme's files */
} ls_mention;

typedef struct ls_theme_image {
    ls_mention mention;
    bool repeats; /* as a backdrop layer */
    bool is_pattern, is_sprite;
    bool in_folder; /* a PNG beside the course, and not built in */
} ls_theme_image;

typedef struct ls_sky_stop {
    double height;
    ls_colour colour;
} ls_sky_stop;

/* Relights a thing: its own colours are multiplied by `colour`, then mixed toward `haze` by that
 * colour's alpha. */
typedef struct ls_tint {
    ls_colour colour, haze;
} ls_tint;

typedef struct ls_layer {
    int image;
    ls_tint tint;
    double height, lift, x, drift, wind, opacity, pulse, period;
    bool repeats, glows, bursts, flashes;
} ls_layer;

typedef struct ls_band {
    ls_colour colour, light;
    int pattern;
    double from, scale, flow, wander, surge, soft;
    bool water;
} ls_band;

/* What a course's own features are made of. */
typedef enum ls_material {
    LS_OF_GRAVEL,
    LS_OF_ICE,
    LS_OF_WET,
    LS_OF_PAVEMENT,
    LS_OF_ROCK,
    LS_OF_VALLEY,
    LS_OF_SEA,
    LS_MATERIAL_COUNT
} ls_material;

typedef enum ls_mirror { LS_MIRROR_NO, LS_MIRROR_RANDOM, LS_MIRROR_SIDE } ls_mirror;

/* What a "sprite" line defines. */
typedef struct ls_kind {
    char name[LS_NAME_SIZE];
    int frame_count;
    int frames[LS_MAX_FRAMES];
    int lights[LS_MAX_FRAMES]; /* what glows over each frame, or LS_NO_IMAGE */
    ls_tint tint;
    int mirror; /* an ls_mirror */
    double rate, width, solid, sink, lift, bob, legs, shadow;
    double piers, loose; /* widths that only Modern handling meets */
    bool overhead, glows, lit, rock;
    ls_colour halo, pool; /* 0 for none */
    double halo_x, halo_y, halo_size;
} ls_kind;

typedef struct ls_wall_point {
    double x, y;
    ls_colour colour, light; /* 0 for none */
    int every;
    bool glows, slim;
} ls_wall_point;

typedef struct ls_wall {
    char name[LS_NAME_SIZE];
    double offset, rough, dark, sag;
    int panel, span;
    bool solid, tunnel, lit, rock, tapers;
    ls_mention portal;
    int point_count;
    ls_wall_point points[LS_MAX_WALL_POINTS];
} ls_wall;

typedef struct ls_row {
    ls_mention what;
    int kind, wall; /* what the name turned out to be; the other is -1 */
    int theme;      /* for a course's row: which of the course's themes has it */
    int passage;
    int sides; /* an ls_sides */
    int every, from, to;
    double offset, spread, jitter, size, vary, chance;
} ls_row;

/* The sprites that dot the floor below a drop. */
typedef struct ls_scatter {
    int count;
    int kinds[LS_MAX_SCATTER];
} ls_scatter;

typedef struct ls_passage {
    int length;
    int band_count[2];
    ls_band bands[2][LS_MAX_BANDS];
} ls_passage;

typedef struct ls_weather {
    int image, count;
    double width, fall, wind, flutter, opacity;
    ls_colour colour;
    bool glows;
} ls_weather;

typedef struct ls_road_look {
    ls_colour colour, light, line, kerb, kerb_light;
    int pattern;
} ls_road_look;

typedef struct ls_theme_file {
    char name[LS_NAME_SIZE];
    char path[LS_PATH_SIZE];
    bool built_in;
} ls_theme_file;

typedef struct ls_theme {
    char title[LS_TITLE_SIZE];
    char song[LS_NAME_SIZE]; /* for a course that names none; may be empty */
    int file_count;          /* the theme's own is first */
    ls_theme_file files[LS_MAX_THEME_FILES];
    int image_count; /* the first is LS_NO_IMAGE */
    ls_theme_image images[LS_MAX_THEME_IMAGES];

    ls_colour fog, light;
    double fog_density, grip;
    bool headlights, wet;
    ls_road_look road;
    ls_band materials[LS_MATERIAL_COUNT]; /* one with no colour is left to the structures' theme */

    int sky_count, layer_count, weather_count;
    ls_sky_stop sky[LS_MAX_SKY_STOPS];
    ls_layer layers[LS_MAX_LAYERS];
    ls_weather weather[LS_MAX_WEATHER];

    int kind_count, wall_count, row_count, passage_count;
    ls_kind kinds[LS_MAX_KINDS];
    ls_wall walls[LS_MAX_WALLS];
    ls_row rows[LS_MAX_ROWS];
    ls_passage passages[1 + LS_MAX_PASSAGES];
    ls_scatter scatter[2]; /* in the valley, and on the sea */
} ls_theme;

typedef struct ls_theme_sources {
    ls_bytes content; /* the built-in pack */
    ls_folder folder;
    ls_buffer *kept;          /* a pack that each file read is added to */
    ls_folder_images *images; /* NULL leaves images unchecked and the folder's unread */
} ls_theme_sources;

/* Loads the theme that `word` of `line` names, and blames that word if there is none.
 * Release it with free. */
ls_theme *ls_theme_load(const ls_theme_sources *sources, const ls_line *line, ls_word word);

/* `height` is above the horizon, in picture heights. */
ls_colour ls_theme_sky_at(const ls_theme *theme, double height);

/* True for the gantries and signs that built-in themes share. */
bool ls_theme_image_is_roadside(const ls_theme *theme, const ls_theme_image *image);

/* Each is an index, or -1. */
int ls_theme_find_kind(const ls_theme *theme, const char *name);
int ls_theme_find_wall(const ls_theme *theme, const char *name);

/* Sets row->kind or row->wall from the row's name. `file` is where the row was written. */
bool ls_theme_resolve_row(const ls_theme *theme, ls_row *row, const char *file, ls_error *error);

/* Reads the keys that a theme's "row" and a course's "scenery" share, and the name before them. */
bool ls_read_row(const ls_line *line, ls_row *row);

/* Reads the name of a file beside the course, which may be typed with its ending. */
bool ls_read_file_name(const ls_line *line, ls_word word, const char *ending,
                       char name[LS_NAME_SIZE]);

#endif
