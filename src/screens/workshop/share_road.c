/* Sending the road to a friend, and what is worth doing first: a name, fair times and a ghost. */
#include "screens/workshop/bench.h"

#include "screens/chrome.h"
#include "screens/online/online.h"
#include "screens/sharing.h"
#include "screens/typing.h"

enum { MOST_TITLE_CHARACTERS = 40 };

typedef struct share_road_screen {
    int ghost_ticks;
} share_road_screen;

/* The ghost's time; 0 if there is none, or the road has changed since it was driven. */
static int ghost_ticks_of(const ls_course *course)
{
    ls_error unused;
    ls_replay *ghost = course->ghost.size > 0
                           ? ls_replay_load("", ls_buffer_bytes(&course->ghost), &unused)
                           : NULL;
    const int ticks =
        ghost && ghost->course->hash == course->hash ? ghost->result.players[0].time : 0;
    ls_replay_destroy(ghost);
    return ticks;
}

void ls_take_ghost(const ls_screen_context *context)
{
    ls_editor *editor = &context->workshop->editor;
    ls_notices *notices = context->profile->notices;
    const ls_racer *racer = &context->outing->run.state.race.racers[0];
    const int best = ghost_ticks_of(editor->course);
    const ls_figure time = ls_time_in(context->language, racer->time);
    char path[LS_PATH_SIZE];
    ls_error error;
    if (best > 0 && best <= racer->time) {
        ls_notices_inform(notices,
                          LS_SAY(context, "You took %s. Your ghost is still quicker.", time.text));
        return;
    }
    if (!ls_workshop_keep(context, LS_EVEN_UNCHANGED)) {
        return;
    }
    ls_editor_sibling(editor, ".replay", path);
    if (!editor->files.write(editor->files.context, path,
                             ls_buffer_bytes(&context->profile->replays.last), &error)) {
        ls_notices_report(notices, &error);
        return;
    }
    ls_notices_inform(notices,
                      LS_SAY(context, "You took %s. That is the ghost to beat.", time.text));
    ls_editor_reload(editor);
}

static void show(void *state, const ls_screen_context *context)
{
    ls_workshop_park(context->workshop);
    ((share_road_screen *)state)->ghost_ticks = ghost_ticks_of(context->workshop->editor.course);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const int ghost_ticks = ((const share_road_screen *)state)->ghost_ticks;
    const ls_course *course = context->workshop->editor.course;
    if (ls_can_copy(context) && ls_course_fits_link(course)) {
        ls_menu_add(menu, LS_ROW_COPY_LINK, LS_SAY(context, "Copy the link"), "");
        ls_menu_explain(menu,
                        LS_MARK("The whole road is inside it. Paste it in a message to a friend."));
    }
    if (ls_can_save(context)) {
        ls_menu_add(menu, LS_ROW_SAVE_BUNDLE, LS_SAY(context, "Save the file"), "");
        ls_menu_explain(menu, LS_MARK("One file with the road, its ghost and any art of its own."));
    }
    if (ls_club_offered(context->club) && context->club->member.address[0]) {
        ls_menu_add(menu, LS_ROW_PUBLISH, LS_SAY(context, "Publish"), "");
        ls_menu_explain(menu, LS_MARK("Anyone in the club can then drive it, and keep a copy."));
    }
    ls_menu_add(menu, LS_ROW_NAME, LS_SAY(context, "Name"), course->title);
    ls_add_fair_times_row(context, menu);
    ls_menu_add(menu, LS_ROW_GHOST, LS_SAY(context, "Record your ghost"),
                ghost_ticks > 0 ? ls_time_in(context->language, ghost_ticks).text : "");
    ls_menu_explain(menu, LS_MARK("Your best run goes with the road, for your friend to beat. Do "
                                  "this last: changing the road or its clocks loses it."));
}

/* The club is given a course of its own, which later edits leave alone. */
static ls_move publish(const ls_screen_context *context)
{
    const ls_editor *editor = &context->workshop->editor;
    ls_error error;
    ls_course *course =
        editor->files.load(editor->files.context, editor->path, ls_editor_text(editor), &error);
    return course ? ls_open_publishing(context, course) : ls_after_edit(context, false, &error);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const ls_course *course = context->workshop->editor.course;
    ls_move move = ls_stay();
    switch (id) {
    case LS_ROW_COPY_LINK:
        if (!ls_share_course_link(context, course) && ghost_ticks_of(course) > 0) {
            ls_notices_warn(
                context->profile->notices,
                LS_SAY(context,
                       "Your ghost does not fit in the link. Save the file to send it too."));
        }
        break;
    case LS_ROW_SAVE_BUNDLE:
        ls_share_bundle(context, course);
        break;
    case LS_ROW_PUBLISH:
        return publish(context);
    case LS_ROW_NAME:
        return ls_ask_for_text(
            context, &(ls_text_request){id, LS_SAY(context, "Name"), .text = course->title,
                                        .most_characters = MOST_TITLE_CHARACTERS});
    case LS_ROW_GHOST:
        return ls_push(&ls_test_drive_screen, true);
    default:
        move = ls_set_fair_times(context);
        show(state, context);
    }
    return move;
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    (void)state;
    (void)id;
    ls_error error;
    return ls_after_edit(
        context,
        ls_property_type(&context->workshop->editor, (ls_property_at){LS_SET_TITLE}, text, &error),
        &error);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Share"));
    ls_draw_help(context, &pane);
}

const ls_screen ls_share_road_screen = {
    "share-road",     sizeof(share_road_screen), ls_never_fits, .show = show,    .rows = rows,
    .choose = choose, .answer = answer,          .draw = draw,  .curtain = true,
};
