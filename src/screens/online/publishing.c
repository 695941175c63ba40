/* Sends a course to the club. The club takes only one that its author has finished, so the same row
 * starts that run if there has been none. A visitor is first asked to join. */
#include "screens/online/parts.h"
#include "screens/sharing.h"

ls_move ls_open_publishing(const ls_screen_context *context, ls_course *course)
{
    ls_club *club = context->club;
    ls_course_destroy(club->draft);
    club->draft = course;
    ls_preview_of(&club->track.preview, course);
    return ls_push(&ls_publishing_screen, 0);
}

static bool is_proved(const ls_screen_context *context)
{
    return ls_proof_of(context->profile, context->club->draft->hash) != NULL;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    if (!context->club->draft) {
        return;
    }
    if (!ls_club_joined(context->club)) {
        ls_menu_add(menu, LS_ROW_JOIN_CLUB, LS_SAY(context, "Join"), "");
        ls_menu_explain(menu, LS_MARK("Join the club first."));
    } else if (is_proved(context)) {
        ls_menu_add(menu, LS_ROW_PUBLISH, LS_SAY(context, "Publish"), "");
        ls_menu_explain(menu, LS_MARK("Anyone in the club can then drive it, and keep a copy."));
    } else {
        ls_menu_add(menu, LS_ROW_PUBLISH, LS_SAY(context, "Drive, then publish"), "");
        ls_menu_explain(menu, LS_MARK("Finish it once, with a built-in car and no rewind. It is "
                                      "published as you cross the line."));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_JOIN_CLUB) {
        return ls_fetch(context, LS_FETCH_TO_JOIN, "/club");
    }
    ls_club *club = context->club;
    ls_buffer zip = {0};
    ls_error error;
    if (!ls_zip_of_course(context, club->draft, &zip, &error)) {
        ls_buffer_free(&zip);
        ls_notices_report(context->profile->notices, &error);
        return ls_stay();
    }
    ls_course *course = club->draft;
    club->draft = NULL;
    if (!ls_outbox_publish(club, course, &zip)) {
        return ls_drive_as_billed(context, course);
    }
    ls_notices_inform(context->profile->notices, LS_SAY(context, "Sending %s", course->title));
    ls_course_destroy(course);
    return ls_pop();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_club *club = context->club;
    const ls_ui pane = ls_draw_club_page(context, ui, LS_SAY(ui, "Publish"));
    const ls_menu_row *row = ls_menu_row_at(context->menu, 0);
    if (row) {
        const ls_ui below = ls_draw_pane_picture(&pane, &club->track.preview);
        ls_draw_note(context, &below, LS_CONTENT(ui, club->draft->title), LS_MARKED(ui, row->help));
    }
}

const ls_screen ls_publishing_screen = {
    "publishing",           .rows = rows, .choose = choose, .answer = ls_answer_to_join,
    .tick = ls_await_fetch, .draw = draw, .curtain = true,
};
