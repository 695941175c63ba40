/* A published track's page. */
#include "screens/online/parts.h"
#include "screens/sharing.h"

#include <inttypes.h>

typedef struct track_screen {
    int doubts; /* Withdraw has been pressed once */
} track_screen;

static bool is_own(const ls_club *club)
{
    return ls_club_joined(club) && club->track.player == club->member.player;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const track_screen *screen = state;
    const ls_club_track *track = &context->club->track;
    ls_menu_add(menu, LS_ROW_DRIVE, LS_SAY(context, "Drive"), "");
    ls_menu_add(menu, LS_ROW_BOARDS, LS_SAY(context, "Boards"), "");
    ls_menu_add(menu, LS_ROW_LIKE,
                track->liked ? LS_SAY(context, "Liked") : LS_SAY(context, "Like"),
                ls_score_in(context->language, track->likes).text);
    ls_menu_add(menu, LS_ROW_KEEP_TRACK, LS_SAY(context, "Keep a copy"), "");
    ls_menu_explain(
        menu, LS_MARK("It goes among your courses, to drive in any mode and with no network."));
    if (ls_can_copy(context)) {
        ls_menu_add(menu, LS_ROW_INVITE, LS_SAY(context, "Copy the link"), "");
    }
    if (!is_own(context->club)) {
        ls_menu_add(menu, LS_ROW_REPORT, LS_SAY(context, "Report"), "");
        ls_menu_explain(menu, LS_MARK("Asks the club's owner to look at this track."));
    } else if (screen->doubts) {
        ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, keep it"), "");
        ls_menu_add(menu, LS_ROW_WITHDRAW, LS_SAY(context, "Yes, withdraw it"), "");
    } else {
        ls_menu_add(menu, LS_ROW_WITHDRAW, LS_SAY(context, "Withdraw"), "");
        ls_menu_explain(menu, LS_MARK("Takes it off the club's list, with its likes."));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    track_screen *screen = state;
    const ls_club *club = context->club;
    const ls_club_track *track = &club->track;
    const bool doubted = screen->doubts;
    screen->doubts = id == LS_ROW_WITHDRAW;
    switch (id) {
    case LS_ROW_DRIVE:
    case LS_ROW_KEEP_TRACK:
        return ls_fetch(context, id == LS_ROW_DRIVE ? LS_FETCH_TO_PLAY : LS_FETCH_TO_KEEP,
                        "/tracks/%" PRId64 "/file", track->id);
    case LS_ROW_BOARDS:
        return ls_push(&ls_boards_screen, LS_BOARDS_OF_TRACK);
    case LS_ROW_LIKE:
        return ls_do_deed(context, track->liked ? LS_DEED_UNLIKE : LS_DEED_LIKE, track->id);
    case LS_ROW_INVITE:
        ls_copy_link(context,
                     ls_say(NULL, "%s/tracks/%" PRId64, club->member.address, track->id).text);
        return ls_stay();
    case LS_ROW_REPORT:
        return ls_do_deed(context, LS_DEED_REPORT_TRACK, track->id);
    case LS_ROW_WITHDRAW:
        return doubted ? ls_do_deed(context, LS_DEED_WITHDRAW, track->id) : ls_stay();
    default:
        return ls_stay();
    }
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    const bool withdrawn = context->club->track.id == 0;
    return withdrawn ? ls_silent(ls_pop()) : ls_await_fetch(state, context);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_club_track *track = &context->club->track;
    ls_ui pane = ls_draw_club_page(context, ui, LS_CONTENT(ui, track->title));
    if (track->has_preview) {
        pane = ls_draw_pane_picture(&pane, &track->preview);
    }
    if (!ls_draw_help(context, &pane)) {
        ls_draw_note(context, &pane, track->author,
                     track->about[0] ? LS_CONTENT(ui, track->about)
                                     : LS_SAY_COUNT(ui, "%d player", "%d players", track->players));
    }
}

const ls_screen ls_club_track_screen = {
    "club-track",
    sizeof(track_screen),
    .rows = rows,
    .choose = choose,
    .answer = ls_answer_to_join,
    .tick = tick,
    .draw = draw,
    .curtain = true,
};
