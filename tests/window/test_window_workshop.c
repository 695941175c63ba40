/* From nothing to a shared road in a real window, by the mouse and by a finger. With
 * LONGSHORE_PICTURES set to a folder, it saves a picture of each step there. */
#include "screen.h"

#include "game/inside.h"
#include "screens/workshop/bench.h"

#include <stdlib.h>

enum { HALF_TURN_POINTS = 5, LINE_POINTS = 2 };

static bool by_finger;
static int mouse_events;

static ls_game *game(void)
{
    return desktop_game(app);
}

static const ls_editor *editor(void)
{
    return &game()->workshop->editor;
}

static int count_mouse_events(void *unused, SDL_Event *event)
{
    (void)unused;
    mouse_events += event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    return 0;
}

/* X cannot make up a touch screen, so a finger's events go to the game and not through the server.
 * The place is a share of the window. */
static void point(ls_vector at, bool down)
{
    if (by_finger) {
        ls_game_handle(game(),
                       &(ls_device_event){LS_DEVICE_TOUCH, .value = down, .x = at.x, .y = at.y});
        assert_true(frame("a finger"));
        return;
    }
    int left, top, width, height;
    SDL_GetWindowPosition(the_window(), &left, &top);
    SDL_GetWindowSize(the_window(), &width, &height);
    const SDL_Point pixel = {(int)(at.x * width), (int)(at.y * height)};
    xdotool("mousemove", ls_spell_number(left + pixel.x).text, ls_spell_number(top + pixel.y).text);
    for (SDL_Point seen = {-1}; seen.x != pixel.x || seen.y != pixel.y;) {
        assert_true(frame("the mouse"));
        SDL_GetMouseState(&seen.x, &seen.y);
    }
    if (down != (SDL_GetMouseState(NULL, NULL) != 0)) {
        const int before = mouse_events;
        xdotool(down ? "mousedown" : "mouseup", "1");
        wait_until(mouse_events > before);
    }
}

/* Hurries the game until all has slid into place. */
static void settle(void)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        ls_game_advance(game(), LS_LONGEST_FRAME_SECONDS);
    }
    const int clock = game()->state.clock;
    wait_until(game()->state.clock > clock + 1);
}

static void step_done(const char *name)
{
    static int count;
    const char *folder = getenv("LONGSHORE_PICTURES");
    settle();
    if (folder != NULL) {
        run_program((const char *const[]){
            "import", "-window", "root", ls_say(NULL, "%s/%02d-%s.png", folder, ++count, name).text,
            NULL});
    }
}

static void tap(ls_vector at)
{
    point(at, true);
    point(at, false);
}

static void choose(int id)
{
    ls_menu menu;
    settle();
    const ls_screen_context context =
        ls_stack_context(&game()->state.stack, ls_game_context(game()));
    ls_stack_menu(&game()->state.stack, &context, &menu);
    const ls_spots *spots = &game()->spots;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        const ls_menu_row *row = ls_menu_row_at(&menu, spot->row);
        if (row != NULL && row->id == id && spot->press == LS_MENU_ACCEPT) {
            tap((ls_vector){spot->box.x + spot->box.width / 2, spot->box.y + spot->box.height / 2});
            return;
        }
    }
    fail_msg("the screen \"%s\" does not show the row %d", status().screen, id);
}

static ls_vector share_of(ls_vector units)
{
    const ls_workshop *workshop = game()->workshop;
    return (ls_vector){(units.x - workshop->corner.x) / workshop->size.x,
                       (units.y - workshop->corner.y) / workshop->size.y};
}

/* Out, round and back. */
static void draw_hairpin(void)
{
    const ls_box plan = game()->workshop->panes.plan;
    const double zoom = game()->workshop->view.zoom;
    ls_pose tip = {{plan.x + 0.15 * plan.width, plan.y + 0.8 * plan.height}, 0};
    point(share_of(tip.at), true);
    for (int index = 0; index < 2 * LINE_POINTS + HALF_TURN_POINTS; index++) {
        const bool turning = index >= LINE_POINTS && index < LINE_POINTS + HALF_TURN_POINTS;
        tip.heading -= turning ? 0.44 / HALF_TURN_POINTS : 0;
        const double reach = index < LINE_POINTS ? plan.width * 0.3 : zoom * (turning ? 14 : 200);
        tip.at = ls_pose_offset(tip, reach, 0);
        point(share_of(tip.at), true);
    }
    point(share_of(tip.at), false);
}

static void pull_up_hill(void)
{
    const ls_part *part = ls_editor_part(editor());
    const ls_profile_view view = ls_profile_view_of(game()->workshop);
    ls_vector knob = ls_profile_point(game()->workshop, &view, part->from + part->length / 2);
    point(share_of(knob), true);
    knob.y -= 50;
    point(share_of(knob), true);
    point(share_of(knob), false);
}

static void add(int id)
{
    choose(LS_ROW_ADD);
    choose(id);
}

static const char *text(void)
{
    return (const char *)ls_editor_text(editor()).data;
}

static void press_zone(ls_action action, bool down)
{
    const ls_touch_zone *zone = ls_controls_touch_zone(&game()->state.controls, action);
    assert_non_null(zone);
    point((ls_vector){(zone->left + zone->right) / 2, (zone->top + zone->bottom) / 2}, down);
}

static void drive(void)
{
    choose(LS_ROW_DRIVE);
    wait_until(is_on("test-drive"));
    settle();
    if (by_finger) {
        press_zone(LS_ACTION_THROTTLE, true);
    } else {
        xdotool("keydown", "Up");
    }
    wait_until(status().speed > 20);
    step_done("driving");
    if (by_finger) {
        press_zone(LS_ACTION_THROTTLE, false);
        press_zone(LS_ACTION_PAUSE, true);
        press_zone(LS_ACTION_PAUSE, false);
    } else {
        xdotool("keyup", "Up");
        type("Escape");
    }
    wait_until(is_on("editor"));
}

static void launch(void)
{
    window_open();
    SDL_AddEventWatch(count_mouse_events, NULL);
}

static void make_road(void)
{
    launch();
    settle();
    tap((ls_vector){0.5, 0.5});
    choose(LS_ROW_WORKSHOP);
    step_done("workshop");
    choose(LS_ROW_DRAW);
    step_done("blank");
    draw_hairpin();
    step_done("hairpin");
    assert_contains(text(), "\nhairpin ");
    add(LS_ROW_ITEM + 2 * LS_PART_STRAIGHT);
    settle();
    pull_up_hill();
    step_done("hill");
    assert_contains(text(), "\nhill ");
    add(LS_ROW_ITEM + 2 * LS_PART_TUNNEL);
    step_done("tunnel");
    assert_contains(text(), "\ntunnel ");
    add(LS_ROW_FORK);
    step_done("fork");
    assert_int_equal(editor()->course->stages[0].exit_count, 2);
}

static void make_drive_and_share(void **state)
{
    make_road();
    drive();
    choose(LS_ROW_SHARE);
    choose(LS_ROW_COPY_LINK);
    wait_until(SDL_HasClipboardText());
    step_done("shared");
    const ls_hash made = editor()->course->hash;
    char *link = SDL_GetClipboardText();

    window_remove(state);
    home_create(state);
    launch();
    SDL_SetClipboardText(link);
    SDL_free(link);
    xdotool("key", "ctrl+v");
    wait_until(is_on("garage"));
    step_done("friend");
    assert_true(game()->outing.run.course->hash == made);
}

static void by_mouse(void **state)
{
    by_finger = false;
    make_drive_and_share(state);
}

static void by_touch(void **state)
{
    by_finger = true;
    make_drive_and_share(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WINDOW_TEST(by_mouse), WINDOW_TEST(by_touch)};
    return cmocka_run_group_tests(tests, screen_start, screen_stop);
}
