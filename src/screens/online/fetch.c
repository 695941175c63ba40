/* Calls whose answers lead to another screen, and the links that start them. */
#include "screens/live/live.h"
#include "screens/online/parts.h"
#include "screens/replay_doors.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

ls_move ls_fetch(const ls_screen_context *context, ls_fetch_purpose purpose, const char *format,
                 ...)
{
    char path[LS_URL_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(path, sizeof path, format, values);
    va_end(values);

    ls_club *club = context->club;
    const bool wants_file = purpose >= LS_FETCH_TO_WATCH;
    club->fetch_purpose = (int)purpose;
    club->fetched_at = context->clock;
    ls_club_ask(club, &club->fetch, &(ls_call_desc){.path = path, .wants_file = wants_file});
    return ls_stay();
}

static bool is_own_fetch(const ls_screen_context *context)
{
    return context->club->fetched_at >= context->shown_at;
}

bool ls_is_fetching(const ls_screen_context *context)
{
    return context->club->fetch.state == LS_CALL_WAITING && is_own_fetch(context);
}

bool ls_is_waiting(const ls_screen_context *context)
{
    return context->club->deeds.call.state == LS_CALL_WAITING || ls_is_fetching(context);
}

static ls_move take_greeting(const ls_screen_context *context, ls_json answer)
{
    ls_club *club = context->club;
    char name[LS_TITLE_SIZE];
    ls_json_text(answer, "name", name, sizeof name);
    club->is_open = ls_json_flag(answer, "open");
    ls_club_name(club, name);
    const bool joins = club->fetch_purpose == LS_FETCH_TO_JOIN && !ls_club_joined(club);
    return joins ? ls_ask_to_join(context) : ls_stay();
}

/* With none, the board's screen stays, and says that it has no runs. */
static ls_move take_board(const ls_screen_context *context, ls_json answer)
{
    ls_board board = {0};
    ls_board_read(&board, ls_json_next(ls_json_field(answer, "boards"), (ls_json){0}));
    if (!board.id[0]) {
        return ls_stay();
    }
    ls_move move = ls_open_board(context, board.id);
    move.pops = 1;
    return move;
}

static ls_move take_replay(const ls_screen_context *context)
{
    ls_club *club = context->club;
    ls_ranking_credit(&club->standing, &club->fetch.body);
    const ls_bytes bytes = ls_buffer_bytes(&club->fetch.body);
    const ls_move move = club->fetch_purpose == LS_FETCH_TO_RACE
                             ? ls_race_bytes(context, ls_club_title(club), bytes)
                             : ls_watch_bytes(context, ls_club_title(club), bytes);
    if (ls_changes_screen(move) && context->watched->watched) {
        club->outbox.vouched = context->watched->watched->course->hash;
    }
    ls_call_end(&club->fetch);
    return move;
}

static ls_move take_answer(const ls_screen_context *context)
{
    ls_club *club = context->club;
    const ls_json answer = ls_call_answer(&club->fetch);
    ls_club_contest contest = {0};
    switch (club->fetch_purpose) {
    case LS_FETCH_BOARD:
        return take_board(context, answer);
    case LS_FETCH_TO_WATCH:
    case LS_FETCH_TO_RACE:
        return take_replay(context);
    case LS_FETCH_TRACK:
        ls_club_track_read(&club->track, answer);
        return ls_push(&ls_club_track_screen, 0);
    case LS_FETCH_TO_PLAY:
    case LS_FETCH_TO_KEEP:
        return ls_take_fetched_track(context, club->fetch_purpose == LS_FETCH_TO_KEEP);
    case LS_FETCH_CONTEST:
        ls_club_contest_read(&contest, answer);
        return ls_open_contest_board(context, &contest);
    case LS_FETCH_TO_COMPETE:
        return ls_take_fetched_contest(context);
    case LS_FETCH_CONTEST_COURSE:
        return ls_take_contest_course(context);
    default:
        return take_greeting(context, answer);
    }
}

ls_move ls_await_fetch(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_club *club = context->club;
    if (!is_own_fetch(context)) {
        ls_call_end(&club->fetch);
    }
    if (!ls_club_hear(club, &club->fetch)) {
        return ls_ignore();
    }
    if (club->fetch.state == LS_CALL_DONE) {
        return ls_silent(take_answer(context));
    }

    /* These two have screens that show what went wrong. */
    if (club->fetch_purpose != LS_FETCH_GREETING && club->fetch_purpose != LS_FETCH_BOARD) {
        ls_notices_warn(context->profile->notices,
                        ls_call_fault(&club->fetch, context->language).text);
    }
    return ls_ignore();
}

ls_move ls_open_club_link(const ls_screen_context *context, const ls_club_link *link)
{
    static const struct {
        ls_fetch_purpose purpose;
        const char *before, *after;
    } targets[] = {
        [LS_LINK_TO_RUN] = {LS_FETCH_TO_WATCH, "runs", "/replay"},
        [LS_LINK_TO_GHOST] = {LS_FETCH_TO_RACE, "runs", "/replay"},
        [LS_LINK_TO_TRACK] = {LS_FETCH_TRACK, "tracks", ""},
        [LS_LINK_TO_CONTEST] = {LS_FETCH_CONTEST, "contests", ""},
    };
    ls_club *club = context->club;
    if (link->kind == LS_LINK_TO_ROOM && ls_live_is_at(context->live, link)) {
        return ls_stay();
    }
    if (ls_outing_at_stake(context->outing) || ls_live_at_stake(context->live)) {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "End this run first, and then open the link again."));
        return ls_stay();
    }
    ls_club_visit(club, link->address);
    club->standing = (ls_ranking){0}; /* a link to a run does not say whose it is */
    if (link->kind == LS_LINK_TO_ROOM) {
        return ls_from_home(ls_open_room_named(context, link->code));
    }
    if (link->kind == LS_LINK_TO_BOARD) {
        return ls_from_home(ls_open_board(context, link->code));
    }
    if (link->kind == LS_LINK_TO_INVITE) {
        ls_copy_text(club->invitation, sizeof club->invitation, link->code);
    }
    if (link->kind == LS_LINK_TO_MOVE && ls_club_joined(club)) {
        /* A stranger's link must not put another player in their place. */
        ls_notices_inform(
            context->profile->notices,
            LS_SAY(context, "You are in this club already, as %s.", club->member.name));
    } else if (link->kind == LS_LINK_TO_MOVE) {
        ls_club_do(club, LS_DEED_ARRIVE, 0, link->code);
    } else if (link->kind <= LS_LINK_TO_INVITE) {
        ls_fetch(context, LS_FETCH_TO_JOIN, "/club");
    } else {
        ls_fetch(context, targets[link->kind].purpose, "/%s/%s%s", targets[link->kind].before,
                 link->code, targets[link->kind].after);
    }
    return ls_home(&ls_online_screen, 0);
}
