#include "editor/layout.h"

#include "course/segment.h"

#include <stdlib.h>

typedef struct reading {
    ls_layout *layout;
    int stage, segment; /* where the next part starts */
    ls_buffer parts;
} reading;

static int length_from(const ls_stage *stage, int segment)
{
    int end = segment;
    while (end < stage->written_segments &&
           stage->segments[end].line == stage->segments[segment].line) {
        end++;
    }
    return end - segment;
}

/* Stages and parts are in the order of their lines. */
static bool read_line(void *context, const ls_line *line)
{
    reading *read = context;
    const ls_course *course = read->layout->course;
    if (read->stage + 1 < course->stage_count &&
        course->stages[read->stage + 1].line == line->number) {
        read->layout->traces[read->stage].last_line = line->number - 1;
        read->stage++;
        read->segment = 0;
        read->layout->traces[read->stage] =
            (ls_trace){(int)(read->parts.size / sizeof(ls_part)), .first_line = line->number,
                       .last_line = LS_PAST_THE_END};
    }
    const ls_stage *stage = &course->stages[read->stage];
    ls_trace *trace = &read->layout->traces[read->stage];
    ls_part part = {.line = line->number, .stage = read->stage, .from = read->segment};
    if (ls_word_is(line->keyword, "stage")) {
        trace->stage_line = line->number;
    } else if (ls_word_is(line->keyword, "next") || ls_word_is(line->keyword, "goal")) {
        trace->exit_line = line->number;
    } else if (stage->segments[read->segment].line == line->number &&
               ls_part_read(line, length_from(stage, read->segment), &part)) {
        ls_buffer_add(&read->parts, &part, sizeof part);
        read->segment += part.length;
        trace->part_count++;
    }
    return true;
}

static double heading_at(const ls_layout *layout, ls_mark mark)
{
    return layout->traces[mark.stage].start.heading +
           layout->course->stages[mark.stage].segments[mark.segment].heading * LS_TURNS_FOR_HEADING;
}

static void trace_stage(ls_layout *layout, int index, ls_pose start)
{
    const ls_stage *stage = &layout->course->stages[index];
    ls_vector *points = layout->points + layout->traces[index].first_point;
    layout->traces[index].start = start;
    points[0] = start.at;
    for (int segment = 0; segment < stage->segment_count; segment++) {
        const double heading = heading_at(layout, (ls_mark){index, segment}) +
                               stage->segments[segment].bend * LS_TURNS_FOR_HEADING / 2;
        points[segment + 1] = (ls_vector){points[segment].x + ls_cosine(heading),
                                          points[segment].y + ls_sine(heading)};
    }
}

static void trace_stages(ls_layout *layout)
{
    int queue[LS_MAX_STAGES] = {0};
    bool traced[LS_MAX_STAGES] = {true};
    int count = 1;
    trace_stage(layout, 0, layout->origin);
    for (int next = 0; next < count; next++) {
        const ls_stage *stage = &layout->course->stages[queue[next]];
        const ls_mark end = {queue[next], stage->segment_count};
        for (int exit = 0; exit < stage->exit_count; exit++) {
            if (!traced[stage->exits[exit]]) {
                traced[stage->exits[exit]] = true;
                queue[count++] = stage->exits[exit];
                trace_stage(layout, stage->exits[exit], ls_layout_pose(layout, end, (ls_side)exit));
            }
        }
    }
}

bool ls_layout_make(ls_layout *layout, const ls_course *course, ls_bytes text)
{
    ls_layout fresh = {course, layout->origin,
                       .traces = {{.first_line = 1, .last_line = LS_PAST_THE_END}}};
    reading read = {&fresh};
    ls_error unused; /* the course has been read from the same text */
    ls_read_lines("", text, read_line, &read, &unused);
    for (int stage = 0; stage < course->stage_count; stage++) {
        fresh.traces[stage].first_point = fresh.point_count;
        fresh.point_count += course->stages[stage].segment_count + 1;
    }
    fresh.parts = (ls_part *)read.parts.data;
    fresh.part_count = (int)(read.parts.size / sizeof(ls_part));
    fresh.points = malloc(((size_t)fresh.point_count + 1) * sizeof *fresh.points);
    if (read.parts.failed || !fresh.points) {
        ls_layout_free(&fresh);
        return false;
    }
    trace_stages(&fresh);
    ls_layout_free(layout);
    *layout = fresh;
    return true;
}

void ls_layout_free(ls_layout *layout)
{
    free(layout->parts);
    free(layout->points);
    layout->parts = NULL;
    layout->points = NULL;
}

ls_vector ls_pose_offset(ls_pose pose, double ahead, double aside)
{
    const double cosine = ls_cosine(pose.heading);
    const double sine = ls_sine(pose.heading);
    return (ls_vector){pose.at.x + ahead * cosine - aside * sine,
                       pose.at.y + ahead * sine + aside * cosine};
}

static ls_pose pose_at(const ls_layout *layout, ls_mark mark)
{
    return (ls_pose){layout->points[layout->traces[mark.stage].first_point + mark.segment],
                     heading_at(layout, mark)};
}

/* A stage holds a fork's right branch, of which the left is the mirror image. */
ls_pose ls_layout_pose(const ls_layout *layout, ls_mark mark, ls_side branch)
{
    const ls_stage *stage = &layout->course->stages[mark.stage];
    const ls_pose right = pose_at(layout, mark);
    if (branch == LS_RIGHT || stage->exit_count < 2 || mark.segment <= stage->commit_segment) {
        return right;
    }
    const ls_pose stem = pose_at(layout, (ls_mark){mark.stage, stage->commit_segment});
    const ls_pose turned_back = {{0, 0}, -stem.heading};
    const ls_vector along =
        ls_pose_offset(turned_back, right.at.x - stem.at.x, right.at.y - stem.at.y);
    return (ls_pose){ls_pose_offset(stem, along.x, -along.y), 2 * stem.heading - right.heading};
}

ls_mark ls_layout_end(const ls_layout *layout, int stage)
{
    return (ls_mark){stage, layout->course->stages[stage].written_segments};
}

ls_mark ls_part_start(const ls_part *part)
{
    return (ls_mark){part->stage, part->from};
}

ls_mark ls_part_end(const ls_part *part)
{
    return (ls_mark){part->stage, part->from + part->length};
}

const ls_part *ls_layout_part_below(const ls_layout *layout, int line)
{
    int low = 0;
    int high = layout->part_count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (layout->parts[middle].line < line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &layout->parts[low];
}

const ls_part *ls_layout_part_at(const ls_layout *layout, ls_mark mark)
{
    const ls_stage *stage = &layout->course->stages[mark.stage];
    return ls_layout_part_below(
        layout, stage->segments[ls_least(mark.segment, stage->written_segments - 1)].line);
}

double ls_layout_nearest(const ls_layout *layout, ls_vector point, int favourite, double favour,
                         ls_mark *nearest)
{
    double least = HUGE_VAL;
    *nearest = (ls_mark){favourite, 0};
    for (int stage = 0; stage < layout->course->stage_count; stage++) {
        const ls_vector *points = layout->points + layout->traces[stage].first_point;
        for (int segment = 0; segment < ls_layout_end(layout, stage).segment; segment++) {
            const double distance =
                ls_distance(point, points[segment]) + (stage == favourite ? 0 : favour);
            if (distance < least) {
                least = distance;
                *nearest = (ls_mark){stage, segment};
            }
        }
    }
    return least;
}
