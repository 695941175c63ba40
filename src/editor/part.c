#include "editor/part.h"

#include "base/maths.h"
#include "course/segment.h"
#include "text/message.h"

#include <stdio.h>

/* A bend eases in and out, so it turns the road by three quarters of its length. */
#define DEGREES_A_BEND (0.75 * 360 * LS_TURNS_FOR_HEADING)

#define SHARPEST_CURVE 8.9 /* `check` warns of more */
#define SHARPEST_HAIRPIN 23.5
#define LEAST_HAIRPIN 45.0 /* degrees */
#define TIGHT_TURN 100.0   /* a curve that turns less is never made a hairpin */
#define MOST_DRAGGED_TURN 270.0
#define MOST_TURN 720.0
#define USUAL_TURN 45.0
#define USUAL_HILL 10.0 /* units of height a segment */
#define USUAL_RAMP 400.0
#define LOWEST_RAMP 100.0
#define HIGHEST_RAMP 3000.0
#define STEEPEST_RAMP 100.0 /* units a segment */

enum { CHORD_STEPS = 64, USUAL_HAIRPIN = 100, SHORTEST_DRAGGED = 10, LONGEST_PART = 100000 };

const char *const ls_part_keywords[] = {"straight", "curve",   "hill",   "hairpin", "ramp",
                                        "tunnel",   "gallery", "bridge", NULL};
const char *const ls_part_names[] = {LS_MARK_IN("piece of road", "Straight"),
                                     LS_MARK("Bend"),
                                     LS_MARK("Hill"),
                                     LS_MARK("Hairpin"),
                                     LS_MARK("Jump"),
                                     LS_MARK("Tunnel"),
                                     LS_MARK_IN("road with a roof", "Gallery"),
                                     LS_MARK("Bridge")};

bool ls_part_read(const ls_line *line, int length, ls_part *part)
{
    part->kind = 0;
    while (part->kind < LS_PART_KINDS && !ls_word_is(line->keyword, ls_part_keywords[part->kind])) {
        part->kind++;
    }
    const double bent = ls_word_number(ls_line_find(line, "bend"), 0) * length * DEGREES_A_BEND;
    const bool hairpin = part->kind == LS_PART_HAIRPIN;
    part->length = length;
    part->angle = ls_word_number(ls_line_find(line, "angle"), hairpin ? 180 : bent);
    part->angle *= hairpin && ls_word_is(line->values[0], "left") ? -1 : 1;
    part->height = ls_word_number(ls_line_find(line, "height"), 0);
    part->rise = ls_word_number(ls_line_find(line, "rise"), 0);
    return part->kind < LS_PART_KINDS;
}

double ls_part_bend(double angle, double length)
{
    return angle / DEGREES_A_BEND / length;
}

ls_vector ls_part_chord(const ls_part *part, double heading)
{
    const double step = (double)part->length / CHORD_STEPS;
    const double full_turn = ls_part_bend(part->angle, CHORD_STEPS) * LS_TURNS_FOR_HEADING;
    ls_vector chord = {0, 0};
    for (int index = 0; index < CHORD_STEPS; index++) {
        const double middle = (index + 0.5) / CHORD_STEPS;
        const double turn = full_turn * ls_ease(4 * ls_min(middle, 1 - middle));
        chord.x += step * ls_cosine(heading + turn / 2);
        chord.y += step * ls_sine(heading + turn / 2);
        heading += turn;
    }
    return chord;
}

ls_pose ls_part_exit(const ls_part *part, ls_pose start)
{
    const ls_vector chord = ls_part_chord(part, start.heading);
    return (ls_pose){{start.at.x + chord.x, start.at.y + chord.y},
                     start.heading + part->angle / 360};
}

static bool is_in_metres(const ls_word *length)
{
    return length && (length->text[length->length - 1] | ' ') == 'm';
}

/* In segments. */
static double length_on(const ls_line *line)
{
    const bool hairpin = ls_word_is(line->keyword, ls_part_keywords[LS_PART_HAIRPIN]);
    const ls_word *first = line->value_count > 0 ? line->values : NULL;
    const ls_word *given = hairpin ? ls_line_find(line, "length") : first;
    if (is_in_metres(given)) {
        const ls_word figure = {given->text, given->length - 1};
        return ls_word_number(&figure, USUAL_HAIRPIN) / LS_METRES_A_SEGMENT;
    }
    return ls_word_number(given, USUAL_HAIRPIN);
}

static bool pass_line(void *pose, const ls_line *line)
{
    ls_part part;
    if (ls_part_read(line, ls_round(length_on(line)), &part)) {
        *(ls_pose *)pose = ls_part_exit(&part, *(ls_pose *)pose);
    }
    return true;
}

ls_pose ls_lines_exit(const char *lines, ls_pose start)
{
    ls_error unused; /* loading them will say what is wrong */
    ls_read_lines("", ls_bytes_of_text(lines), pass_line, &start, &unused);
    return start;
}

/* A part is the same from either end, so it turns twice as far as its chord does. */
ls_part ls_part_reaching(ls_part part, ls_pose start, ls_vector end)
{
    const ls_vector wanted = {end.x - start.at.x, end.y - start.at.y};
    const double aside = atan2(wanted.y, wanted.x) / (2 * LS_PI) - start.heading;
    const double angle = 2 * 360 * (aside - floor(aside + 0.5));
    const double snapped = fabs(angle) < 4 || part.kind == LS_PART_RAMP ? 0 : angle;
    part.angle = ls_round(ls_clamp(snapped, -MOST_DRAGGED_TURN, MOST_DRAGGED_TURN));

    const ls_vector chord = ls_part_chord(&part, 0);
    const double length = part.length * hypot(wanted.x, wanted.y) / hypot(chord.x, chord.y);
    part.length = ls_round(ls_clamp(length, SHORTEST_DRAGGED, LONGEST_PART));
    return ls_part_settled(part);
}

static ls_part_kind kind_for(const ls_part *part)
{
    const double bend = fabs(ls_part_bend(part->angle, part->length));
    const double turn = fabs(part->angle);
    if (part->kind > LS_PART_HAIRPIN) {
        return part->kind;
    }
    if (part->height != 0) {
        return LS_PART_HILL;
    }
    const bool tight = part->kind == LS_PART_HAIRPIN ? turn >= LEAST_HAIRPIN
                                                     : turn >= TIGHT_TURN && bend > SHARPEST_CURVE;
    if (tight && turn <= MOST_DRAGGED_TURN) {
        return LS_PART_HAIRPIN;
    }
    return turn > 0 ? LS_PART_CURVE : LS_PART_STRAIGHT;
}

ls_part ls_part_settled(ls_part part)
{
    part.length = (int)ls_clamp(part.length, 1, LONGEST_PART);
    part.angle = ls_clamp(part.angle, -MOST_TURN, MOST_TURN);
    part.kind = kind_for(&part);
    if (part.kind == LS_PART_RAMP) {
        part.angle = 0;
        part.height = ls_clamp(part.height, LOWEST_RAMP, HIGHEST_RAMP);
        part.length = ls_most(part.length, (int)ceil(part.height / STEEPEST_RAMP));
    } else if (part.kind != LS_PART_HILL) {
        part.height = 0;
    }
    const double sharpest = part.kind == LS_PART_HAIRPIN ? SHARPEST_HAIRPIN : SHARPEST_CURVE;
    part.length = ls_most(part.length, (int)ceil(fabs(ls_part_bend(part.angle, sharpest))));
    return part;
}

ls_part ls_part_as(ls_part part, ls_part_kind kind)
{
    const double side = part.angle < 0 ? -1 : 1;
    part.kind = kind;
    part.height = 0;
    if (kind == LS_PART_STRAIGHT) {
        part.angle = 0;
    } else if (kind == LS_PART_HILL) {
        part.height = USUAL_HILL * part.length;
    } else if (kind == LS_PART_RAMP) {
        part.height = USUAL_RAMP;
    } else if (kind == LS_PART_CURVE) {
        part.angle = part.angle != 0 ? part.angle : USUAL_TURN;
        part.length =
            ls_most(part.length, (int)ceil(fabs(ls_part_bend(part.angle, SHARPEST_CURVE))));
    } else if (kind == LS_PART_HAIRPIN) {
        part.angle = side * ls_clamp(fabs(part.angle), LEAST_HAIRPIN, MOST_DRAGGED_TURN);
    }
    return ls_part_settled(part);
}

static void rewrite_length(ls_buffer *text, const ls_part *part, bool in_metres)
{
    char length[LS_NAME_SIZE];
    snprintf(length, sizeof length, in_metres ? "%.0fm" : "%.0f",
             part->length * (in_metres ? LS_METRES_A_SEGMENT : 1));
    if (part->kind == LS_PART_HAIRPIN) {
        ls_text_set_key(text, part->line, "length", length);
    } else {
        ls_text_set_value(text, part->line, 0, length);
    }
}

static void rewrite_turn(ls_buffer *text, const ls_part *part, bool by_bend)
{
    const bool hairpin = part->kind == LS_PART_HAIRPIN;
    const bool says_bend = part->angle != 0 && by_bend && !hairpin;
    const bool says_angle = part->angle != 0 && !says_bend;
    const ls_spelling bend = ls_spell_number(ls_part_bend(part->angle, part->length));
    const ls_spelling angle = ls_spell_number(hairpin ? fabs(part->angle) : part->angle);
    ls_text_set_key(text, part->line, "bend", says_bend ? bend.text : NULL);
    ls_text_set_key(text, part->line, "angle", says_angle ? angle.text : NULL);
    if (hairpin) {
        ls_text_set_value(text, part->line, 0, part->angle < 0 ? "left" : "right");
    }
}

static void rewrite_kind(ls_buffer *text, const ls_part *part)
{
    ls_text_set_value(text, part->line, LS_KEYWORD, ls_part_keywords[part->kind]);
    ls_text_set_key(text, part->line, "length", NULL);
    ls_text_set_key(text, part->line, "open", NULL);
    if (part->kind >= LS_PART_TUNNEL) {
        ls_text_set_key(text, part->line, "bank", NULL);
    }
}

static void rewrite_height(ls_buffer *text, int line, const char *key, double old, double height)
{
    if (height != old) {
        ls_text_set_key(text, line, key, height != 0 ? ls_spell_number(height).text : NULL);
    }
}

void ls_part_rewrite(ls_buffer *text, const ls_part *old, const ls_part *part)
{
    ls_line line;
    if (!ls_text_words(ls_buffer_bytes(text), part->line, &line)) {
        return;
    }
    const bool by_bend = ls_line_find(&line, "bend") != NULL;
    const bool in_metres =
        is_in_metres(old->kind == LS_PART_HAIRPIN ? ls_line_find(&line, "length") : line.values);
    const bool other_kind = part->kind != old->kind;
    const bool turned = other_kind || part->angle != old->angle;
    const bool stretched = part->length != old->length;
    if (other_kind) {
        rewrite_kind(text, part);
    }

    /* A hairpin that gives no length takes one from its angle. */
    const bool was_hairpin = old->kind == LS_PART_HAIRPIN;
    if (stretched || (turned && (was_hairpin || part->kind == LS_PART_HAIRPIN))) {
        rewrite_length(text, part, in_metres);
    }
    if (turned || (stretched && by_bend)) {
        rewrite_turn(text, part, by_bend);
    }
    rewrite_height(text, part->line, "height", other_kind ? HUGE_VAL : old->height, part->height);
    rewrite_height(text, part->line, "rise", old->rise, part->rise);
}

void ls_part_write(ls_buffer *lines, const ls_part *part)
{
    const ls_part blank = {LS_PART_STRAIGHT, 0, .line = 1};
    ls_part first = *part;
    ls_buffer line = {0};
    first.line = 1;
    ls_buffer_print(&line, "straight 0\n");
    ls_part_rewrite(&line, &blank, &first);
    lines->failed |= line.failed;
    ls_buffer_add(lines, line.data, line.size);
    ls_buffer_free(&line);
}
