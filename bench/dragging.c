#include "dragging.h"

#include "embed/content.h"
#include "game/inside.h"
#include "screens/workshop/bench.h"
#include "sdl/edited_files.h"
#include "studio.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

#define FIRST_PULL 70.0 /* units: far enough to count as a drag */
#define PULL_A_FRAME 4.0

enum { SETTLING_FRAMES = 3, FRAMES = 15, MOST_TRACK_STAGES = 8, LONG_ROAD = 100000, PIECE = 200 };

/* In milliseconds. */
typedef struct drag_times {
    double median, slowest, release;
} drag_times;

/* No road is on a disk, so that only the processor is timed. */
static ls_found read_nothing(void *unused, const char *path, ls_buffer *bytes, ls_error *error)
{
    (void)unused;
    (void)path;
    (void)bytes;
    (void)error;
    return LS_NOT_FOUND;
}

static bool write_nothing(void *unused, const char *path, ls_bytes bytes, ls_error *error)
{
    (void)unused;
    (void)path;
    (void)bytes;
    (void)error;
    return true;
}

/* From the mouse's event to the painted picture. */
static double time_frame(ls_game *game, const ls_canvas *canvas, ls_vector at, bool down)
{
    const ls_workshop *workshop = game->workshop;
    const ls_device_event event = {LS_DEVICE_MOUSE, .value = down,
                                   .x = (at.x - workshop->corner.x) / workshop->size.x,
                                   .y = (at.y - workshop->corner.y) / workshop->size.y};
    const double start = thread_ms();
    ls_game_handle(game, &event);
    ls_game_advance(game, LS_TICK_SECONDS);
    ls_game_draw(game, canvas);
    return thread_ms() - start;
}

/* Loads the art that is in sight. The frames that are timed, like a window's, wait for none. */
static void settle(ls_game *game, const ls_canvas *canvas)
{
    game->host.whole_frames = true;
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        ls_game_advance(game, LS_TICK_SECONDS);
        ls_game_draw(game, canvas);
    }
    game->host.whole_frames = false;
    while (ls_game_prepare(game, LS_TICK_SECONDS)) {
        ls_game_draw(game, canvas);
    }
}

/* Pulls the end of the middle piece aside. Only frames that show a new road count. */
static drag_times time_drag(ls_game *game, const ls_canvas *canvas)
{
    ls_editor *editor = &game->workshop->editor;
    const ls_part part = editor->layout.parts[editor->layout.part_count / 2];
    ls_editor_go_to(editor, ls_part_start(&part));
    settle(game, canvas);
    ls_pose knob = ls_layout_pose(&editor->layout, ls_part_end(&part), LS_RIGHT);
    knob.at = ls_plan_point(game->workshop, knob.at);
    time_frame(game, canvas, knob.at, true);

    double times[FRAMES];
    int count = 0;
    ls_vector at = knob.at;
    for (int frame = 0; frame < FRAMES; frame++) {
        const ls_hash before = ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(&editor->draft));
        at = ls_pose_offset(knob, FIRST_PULL + frame * PULL_A_FRAME, frame * PULL_A_FRAME);
        times[count] = time_frame(game, canvas, at, true);
        count += editor->previewing &&
                 before != ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(&editor->draft));
    }
    if (count == 0) {
        fail(editor->course->title, "the drag changed nothing");
    }
    const double middle = median(times, count); /* which sorts them */
    return (drag_times){middle, times[count - 1], time_frame(game, canvas, at, false)};
}

static void print_row(const char *name, drag_times times)
{
    printf("| %s | %.1f | %.1f | %.1f |\n", name, times.median, times.slowest, times.release);
}

/* The tracks share a row, and a whole tour has its own. */
static void print_tracks(ls_game *game, const ls_canvas *canvas)
{
    const ls_shelf *shelf = &game->profile.shelf;
    double medians[LS_SLOT_USER];
    int count = 0;
    drag_times all = {0};
    for (int slot = LS_SLOT_TRACKS; slot < shelf->track_end; slot++) {
        ls_error error;
        if (!ls_game_edit_copy(game, shelf->slots[slot].name, &error)) {
            fail(shelf->slots[slot].name, error.message);
        }
        const drag_times times = time_drag(game, canvas);
        const ls_course *course = game->workshop->editor.course;
        if (course->stage_count > MOST_TRACK_STAGES) {
            print_row(ls_say(NULL, "%s, of %d stages", course->title, course->stage_count).text,
                      times);
            continue;
        }
        medians[count++] = times.median;
        all.slowest = ls_max(all.slowest, times.slowest);
        all.release = ls_max(all.release, times.release);
    }
    all.median = median(medians, count);
    print_row(ls_say(NULL, "The other %d built-in tracks", count).text, all);
}

static drag_times time_long_road(ls_game *game, const ls_canvas *canvas)
{
    ls_buffer text = {0};
    ls_error error;
    ls_buffer_print(&text, "handling modern\ntheme palm-strand\n");
    for (int piece = 0; piece < LONG_ROAD / PIECE; piece++) {
        ls_buffer_print(&text, "hill %d height=900 angle=%d\n", PIECE, piece * 37 % 121 - 60);
    }
    ls_buffer_print(&text, "goal\n");
    const ls_screen_context context = ls_game_context(game);
    if (!ls_workshop_open_new(&context, "long", ls_buffer_bytes(&text), &error)) {
        fail("the long road", error.message);
    }
    ls_buffer_free(&text);
    return time_drag(game, canvas);
}

void print_drags(int width, int height)
{
    char folder[LS_PATH_SIZE];
    ls_host host = {.content = embedded_content(),
                    .course_files = edited_files_open("nowhere/", folder)};
    host.course_files.read = read_nothing;
    host.course_files.write = write_nothing;
    ls_error error;
    ls_game *game = needed(ls_game_create(&host, &error), "the game");
    const ls_canvas canvas = canvas_create(width, height);

    puts("| Dragging on | Median frame, ms | Slowest, ms | Letting go, ms |");
    puts("| --- | --: | --: | --: |");
    print_tracks(game, &canvas);
    print_row("100,000 segments", time_long_road(game, &canvas));
    ls_game_destroy(game);
    free(canvas.pixels);
}
