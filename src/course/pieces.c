/* The lines of a course that add road. */
#include "course/plan.h"

#include "base/maths.h"

#include <string.h>

#define SHARPEST_BEND 12.0
#define SHARPEST_HAIRPIN 24.0
#define GREATEST_HEIGHT 1e6
#define STEEPEST_BANK 30.0    /* degrees */
#define STEEPEST_RAMP 0.5     /* rise for each unit forward */
#define SEGMENTS_A_METRE 0.72 /* a segment a tick is 300 km/h */
#define FULL_BEND_SHARE 0.75  /* a bend eases in and out, so it turns the road this much less */
#define HAIRPIN_DEGREES 180.0

enum { HAIRPIN_SEGMENTS = 100, MOST_FIELDS = 16 };

/* In the order of `side_words`: a bit for each side. */
enum { ON_LEFT = 1, ON_RIGHT = 2 };
static const char *const side_words[] = {"none", "left", "right", "both", NULL};
static const char *const turn_words[] = {"left", "right", NULL};

/* A piece's line as it was typed. What it leaves unsaid is as on the piece before. */
typedef struct draft {
    ls_piece piece;
    ls_word length;
    double angle, bank; /* degrees */
    int surface, oncoming, drop, cliff, below;
    bool railed;
} draft;

static int side_bits(const bool sides[2])
{
    return sides[LS_LEFT] * ON_LEFT + sides[LS_RIGHT] * ON_RIGHT;
}

static bool read_length(const ls_line *line, ls_word word, int *segments)
{
    ls_field field = {"length", .whole = segments, .least = 1, .most = LS_MAX_SEGMENTS};
    if (word.length < 2 ||
        (word.text[word.length - 1] != 'm' && word.text[word.length - 1] != 'M')) {
        return ls_read_field(line, word, &field);
    }
    double metres = 0;
    field = (ls_field){"length in metres", .number = &metres, .least = 1, .most = LS_MAX_SEGMENTS};
    word.length--;
    const bool read = ls_read_field(line, word, &field);
    *segments = ls_round(metres * SEGMENTS_A_METRE);
    return read;
}

static ls_traits traits_of(const draft *typed)
{
    return (ls_traits){
        .surface = (uint8_t)typed->surface,
        .oncoming = (uint8_t)typed->oncoming,
        .drop = {(typed->drop & ON_LEFT) != 0, (typed->drop & ON_RIGHT) != 0},
        .cliff = {(typed->cliff & ON_LEFT) != 0, (typed->cliff & ON_RIGHT) != 0},
        .unfenced = !typed->railed,
        .over_sea = typed->below == 1,
    };
}

/* Reads the fields that are a shape's own, and those that any piece takes. */
static bool read_draft(ls_plan *plan, const ls_line *line, const ls_field *own, int count,
                       draft *typed)
{
    static const char *const surfaces[] = {"tarmac", "gravel", "ice", "wet", NULL};
    static const char *const floors[] = {"valley", "sea", NULL};
    if (!ls_plan_is_open(plan, line)) {
        return false;
    }
    ls_stage_plan *stage = ls_plan_last(plan);
    ls_piece *piece = &typed->piece;
    piece->width = stage->width;
    typed->surface = stage->traits.surface;
    typed->oncoming = stage->traits.oncoming;
    typed->drop = side_bits(stage->traits.drop);
    typed->cliff = side_bits(stage->traits.cliff);
    typed->railed = !stage->traits.unfenced;
    typed->below = stage->traits.over_sea;
    const ls_field shared[] = {
        {"rise", .number = &piece->rise, .least = -GREATEST_HEIGHT, .most = GREATEST_HEIGHT},
        {"lanes", .whole = &piece->width.lanes, .least = 1, .most = 6},
        {"median", .number = &piece->width.median, .least = 0, .most = 4000},
        {"bank", .number = &typed->bank, .least = -STEEPEST_BANK, .most = STEEPEST_BANK},
        {"surface", .choice = &typed->surface, .choices = surfaces},
        {"oncoming", .whole = &typed->oncoming, .least = 0, .most = 5},
        {"drop", .choice = &typed->drop, .choices = side_words},
        {"cliff", .choice = &typed->cliff, .choices = side_words},
        {"rail", .flag = &typed->railed},
        {"below", .choice = &typed->below, .choices = floors},
    };
    ls_field fields[MOST_FIELDS];
    memcpy(fields, own, (size_t)count * sizeof *own);
    memcpy(fields + count, shared, sizeof shared);
    if (!ls_read_fields(line, fields, count + LS_COUNT(shared)) ||
        (typed->length.text != NULL && !read_length(line, typed->length, &piece->length))) {
        return false;
    }
    /* A side falls or rises, and the later word wins. */
    const bool has_drop = ls_line_find(line, "drop") != NULL;
    if (has_drop && ls_line_find(line, "cliff") != NULL && (typed->drop & typed->cliff) != 0) {
        return ls_line_fail(
            line, *ls_line_find(line, "cliff"),
            "one side cannot have both a cliff and a drop; put them on opposite sides");
    }
    typed->cliff &= has_drop ? ~typed->drop : ~0;
    typed->drop &= ~typed->cliff;
    piece->traits = stage->traits = traits_of(typed);
    return true;
}

static bool bend_by_angle(const ls_line *line, draft *typed, double sharpest)
{
    const double heading = typed->angle / 360 / LS_TURNS_FOR_HEADING / FULL_BEND_SHARE;
    typed->piece.bend = heading / typed->piece.length;
    return fabs(typed->piece.bend) <= sharpest ||
           ls_line_fail(line, line->keyword,
                        "%d segments are too few to turn %.10g degrees; use at least %.0f%s",
                        typed->piece.length, fabs(typed->angle), ceil(fabs(heading) / sharpest),
                        typed->piece.traits.hairpin ? "" : ", or a hairpin");
}

static bool check_lanes(const ls_line *line, const ls_piece *piece)
{
    const int lanes = piece->width.lanes;
    const int oncoming = piece->traits.oncoming;
    if (piece->width.median > 0 && lanes % 2 != 0) {
        return ls_line_fail(line, line->keyword,
                            "a median cannot divide %d lanes; use lanes=2, 4 or 6, or median=0",
                            lanes);
    }
    if (oncoming >= lanes) {
        return ls_line_fail(
            line, line->keyword,
            "oncoming=%d leaves no lane of %d going this way; use oncoming=%d, or more lanes",
            oncoming, lanes, lanes - 1);
    }
    return piece->width.median == 0 || oncoming == 0 || 2 * oncoming == lanes ||
           ls_line_fail(line, line->keyword,
                        "a median must part the two ways; use oncoming=%d, or median=0", lanes / 2);
}

/* NULL if Vintage handling can drive the piece. */
static const char *modern_feature(const ls_piece *piece)
{
    const ls_traits *traits = &piece->traits;
    const struct {
        bool used;
        const char *name;
    } features[] = {
        {traits->hairpin, "a hairpin"},
        {piece->ramp > 0, "a ramp"},
        {traits->structure == LS_BRIDGE, LS_MARK("a high bridge")},
        {side_bits(traits->drop) != 0, "a drop"},
        {piece->bank != 0, LS_MARK("a banked road")},
        {traits->surface != LS_TARMAC, LS_MARK("gravel, ice or a wet road")},
        {traits->oncoming > 0, LS_MARK("oncoming lanes")},
        {piece->width.lanes == 1, LS_MARK("a single lane")},
    };
    for (int index = 0; index < LS_COUNT(features); index++) {
        if (features[index].used) {
            return features[index].name;
        }
    }
    return NULL;
}

static bool add_piece(ls_plan *plan, const ls_line *line, draft *typed)
{
    ls_piece *piece = &typed->piece;
    const double lean = (piece->bend < 0 ? -typed->bank : typed->bank) / 360;
    piece->bank = typed->bank != 0 ? ls_sine(lean) / ls_cosine(lean) : 0;
    piece->line = line->number;
    if (!check_lanes(line, piece)) {
        return false;
    }
    if (piece->bank != 0 && piece->traits.structure != LS_OPEN_ROAD) {
        return ls_line_fail(line, line->keyword,
                            "a %.*s cannot be banked; remove bank=", LS_WORD(line->keyword));
    }
    plan->total_segments += piece->length;
    if (plan->total_segments > LS_MAX_SEGMENTS) {
        return ls_line_fail(line, line->values[0],
                            "this passes the limit of 1,000,000 segments; shorten the course");
    }
    ls_plan_stage(plan, line)->written_segments += piece->length;
    ls_plan_last(plan)->piece_count++;
    ls_plan_last(plan)->width = piece->width;
    ls_buffer_add(&plan->pieces, piece, sizeof *piece);

    const char *feature = modern_feature(piece);
    if (feature != NULL) {
        ls_plan_needs_modern(plan, line->number, feature);
    }
    const bool is_plain = feature == NULL && piece->traits.structure == LS_OPEN_ROAD &&
                          side_bits(piece->traits.cliff) == 0;
    return is_plain || ls_plan_use_structures(plan, line);
}

static ls_field length_field(draft *typed)
{
    return (ls_field){"length", LS_PLAIN | LS_NEEDED, .word = &typed->length};
}

/* A piece that may turn, by a bend or by an angle. `extra` is one more field, or NULL. */
static bool read_bending(ls_plan *plan, const ls_line *line, const ls_field *extra, draft *typed)
{
    const ls_word *angle = ls_line_find(line, "angle");
    const bool must_bend = ls_word_is(line->keyword, "curve") && angle == NULL;
    const ls_field fields[] = {
        length_field(typed),
        {"bend", must_bend ? LS_NEEDED : LS_OPTIONAL, .number = &typed->piece.bend,
         .least = -SHARPEST_BEND, .most = SHARPEST_BEND},
        {"angle", .number = &typed->angle, .least = -720, .most = 720},
        extra != NULL ? *extra : (ls_field){0},
    };
    if (!read_draft(plan, line, fields, LS_COUNT(fields) - (extra == NULL), typed)) {
        return false;
    }
    if (angle != NULL && ls_line_find(line, "bend") != NULL) {
        return ls_line_fail(line, *angle, "bend and angle say the same thing; keep one");
    }
    return angle == NULL || bend_by_angle(line, typed, SHARPEST_BEND);
}

bool ls_read_straight(void *context, const ls_line *line)
{
    draft typed = {0};
    const ls_field length = length_field(&typed);
    return read_draft(context, line, &length, 1, &typed) && add_piece(context, line, &typed);
}

bool ls_read_curve(void *context, const ls_line *line)
{
    draft typed = {0};
    return read_bending(context, line, NULL, &typed) && add_piece(context, line, &typed);
}

bool ls_read_hill(void *context, const ls_line *line)
{
    draft typed = {0};
    const ls_field height = {"height", LS_NEEDED, .number = &typed.piece.hump,
                             .least = -GREATEST_HEIGHT, .most = GREATEST_HEIGHT};
    return read_bending(context, line, &height, &typed) && add_piece(context, line, &typed);
}

bool ls_read_hairpin(void *context, const ls_line *line)
{
    draft typed = {.piece.length = HAIRPIN_SEGMENTS, .angle = HAIRPIN_DEGREES};
    int side = LS_LEFT;
    const ls_field fields[] = {
        {"direction", LS_PLAIN | LS_NEEDED, .choice = &side, .choices = turn_words},
        {"length", .word = &typed.length},
        {"angle", .number = &typed.angle, .least = 45, .most = 270},
    };
    if (!read_draft(context, line, fields, LS_COUNT(fields), &typed)) {
        return false;
    }
    if (typed.length.text == NULL) {
        typed.piece.length = ls_round(HAIRPIN_SEGMENTS * typed.angle / HAIRPIN_DEGREES);
    }
    typed.angle *= ls_outward((ls_side)side);
    typed.piece.traits.hairpin = true;
    return bend_by_angle(line, &typed, SHARPEST_HAIRPIN) && add_piece(context, line, &typed);
}

bool ls_read_ramp(void *context, const ls_line *line)
{
    draft typed = {0};
    const ls_field fields[] = {
        length_field(&typed),
        {"height", LS_NEEDED, .number = &typed.piece.ramp, .least = 10, .most = 3000},
    };
    if (!read_draft(context, line, fields, LS_COUNT(fields), &typed)) {
        return false;
    }
    const double shortest = ceil(typed.piece.ramp / STEEPEST_RAMP / LS_SEGMENT_LENGTH);
    if (typed.piece.length < shortest) {
        return ls_line_fail(
            line, typed.length,
            "this ramp is too steep to drive up; make it at least %.0f segments long, or lower",
            shortest);
    }
    return add_piece(context, line, &typed);
}

/* A structure sets aside the drops and cliffs of the road, which carry on after it. */
static bool add_structure(ls_plan *plan, const ls_line *line, draft *typed, ls_structure structure)
{
    typed->piece.traits = traits_of(typed);
    typed->piece.traits.structure = (uint8_t)structure;
    return add_piece(plan, line, typed);
}

bool ls_read_tunnel(void *context, const ls_line *line)
{
    draft typed = {0};
    if (!read_bending(context, line, NULL, &typed)) {
        return false;
    }
    typed.drop = typed.cliff = 0;
    return add_structure(context, line, &typed, LS_TUNNEL);
}

bool ls_read_gallery(void *context, const ls_line *line)
{
    draft typed = {0};
    int open = -1;
    if (!read_bending(context, line, &(ls_field){"open", .choice = &open, .choices = turn_words},
                      &typed)) {
        return false;
    }
    const bool faces_right = typed.drop == ON_RIGHT || typed.cliff == ON_LEFT;
    typed.cliff = (open < 0 ? faces_right : open == LS_RIGHT) ? ON_LEFT : ON_RIGHT;
    typed.drop &= ~typed.cliff;
    return add_structure(context, line, &typed, LS_GALLERY);
}

bool ls_read_bridge(void *context, const ls_line *line)
{
    draft typed = {0};
    if (!read_bending(context, line, NULL, &typed)) {
        return false;
    }
    typed.drop = ON_LEFT | ON_RIGHT;
    typed.cliff = 0;
    return add_structure(context, line, &typed, LS_BRIDGE);
}
