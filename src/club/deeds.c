#include "club/deeds.h"

#include "club/club.h"

#include <inttypes.h>
#include <stdio.h>

/* The club's is ten minutes, which started a little sooner. */
enum { MOVE_TICKS = 9 * 60 * LS_TICKS_PER_SECOND };

static const struct {
    const char *method, *path, *ending;
    const char *news; /* a marked message, or NULL */
} deeds[LS_DEED_COUNT] = {
    [LS_DEED_JOIN] = {"POST", "/players"},
    [LS_DEED_ARRIVE] = {"POST", "/players"},
    [LS_DEED_RENAME] = {"PUT", "/me"},
    [LS_DEED_MOVE] = {"POST", "/me/move"},
    [LS_DEED_DELETE] = {"DELETE", "/me",
                        .news = LS_MARK("The club has deleted all that was yours.")},
    [LS_DEED_FOLLOW] = {"PUT", "/players", "/follow"},
    [LS_DEED_UNFOLLOW] = {"DELETE", "/players", "/follow"},
    [LS_DEED_REPORT_PLAYER] = {"POST", "/players", "/report",
                               LS_MARK("Reported to the club's owner.")},
    [LS_DEED_LIKE] = {"PUT", "/tracks", "/like"},
    [LS_DEED_UNLIKE] = {"DELETE", "/tracks", "/like"},
    [LS_DEED_REPORT_TRACK] = {"POST", "/tracks", "/report",
                              LS_MARK("Reported to the club's owner.")},
    [LS_DEED_WITHDRAW] = {"DELETE", "/tracks", "", LS_MARK("Your track is withdrawn.")},
};

static void write_body(const ls_club *club, ls_deed deed, const char *text, ls_buffer *body)
{
    ls_buffer_print(body, "{");
    if (deed == LS_DEED_ARRIVE) {
        ls_json_add_field(body, "code", text);
    } else if (deed == LS_DEED_JOIN || deed == LS_DEED_RENAME) {
        ls_json_add_field(body, "name", club->profile->settings.name);
    }
    if (deed == LS_DEED_JOIN && club->invitation[0]) {
        ls_buffer_print(body, ",");
        ls_json_add_field(body, "invitation", club->invitation);
    }
    ls_buffer_print(body, "}");
}

void ls_club_do(ls_club *club, ls_deed deed, int64_t subject, const char *text)
{
    if (club->deeds.call.state == LS_CALL_WAITING) {
        return;
    }
    char path[LS_NAME_SIZE];
    if (deeds[deed].ending) {
        snprintf(path, sizeof path, "%s/%" PRId64 "%s", deeds[deed].path, subject,
                 deeds[deed].ending);
    } else {
        ls_copy_text(path, sizeof path, deeds[deed].path);
    }
    ls_buffer body = {0};
    if (deed <= LS_DEED_RENAME) {
        write_body(club, deed, text ? text : "", &body);
    }
    club->deeds.deed = deed;
    club->deeds.subject = subject;
    ls_club_ask(club, &club->deeds.call,
                &(ls_call_desc){deeds[deed].method, path, ls_buffer_bytes(&body)});
    ls_buffer_free(&body);
}

static void take_name(ls_club *club, ls_json answer)
{
    ls_json_text(answer, "name", club->member.name, sizeof club->member.name);
    club->member.current = true;
    ls_club_amend(club, &(ls_papers_change){&club->member});
}

/* False if the answer has no token that a header could carry. */
static bool take_token(ls_club *club, ls_json answer)
{
    char token[LS_TITLE_SIZE];
    ls_json_text(answer, "token", token, sizeof token);
    if (!ls_is_plain_code(token)) {
        return false;
    }
    ls_copy_text(club->member.token, sizeof club->member.token, token);
    club->member.player = ls_json_whole(answer, "id");
    club->disowned = false;
    club->joins_itself = false;
    club->invitation[0] = '\0';
    take_name(club, answer);
    ls_settings *settings = &club->profile->settings;
    if (!settings->name[0]) { /* they have come from another device */
        ls_copy_text(settings->name, sizeof settings->name, club->member.name);
    }
    club->outbox.failures = 0;
    ls_outbox_hurry(&club->outbox);
    ls_notices_inform(club->profile->notices,
                      LS_SAY(club, "Welcome to the club, %s.", club->member.name));
    return true;
}

static void forget_member(ls_club *club)
{
    ls_member nobody = {0};
    ls_copy_text(nobody.address, sizeof nobody.address, club->member.address);
    club->member = (ls_member){0};
    ls_club_amend(club, &(ls_papers_change){&nobody, .emptied = nobody.address});
    ls_club_forget_listings(club);
    ls_outbox_clear(&club->outbox);
}

static void note_following(ls_club *club, int64_t player, bool followed)
{
    ls_ranking *standing;
    for (int at = 0; (standing = ls_listing_item(club, LS_LIST_STANDINGS, at)); at++) {
        standing->followed = standing->player == player ? followed : standing->followed;
    }
    club->standing.followed = club->standing.player == player ? followed : club->standing.followed;
}

static void note_like(ls_club_track *track, int64_t id, ls_json answer)
{
    if (track->id == id) {
        track->liked = ls_json_flag(answer, "liked");
        track->likes = ls_json_count(answer, "likes");
    }
}

static bool take_answer(ls_club *club, ls_deeds *own)
{
    const ls_json answer = ls_call_answer(&own->call);
    ls_club_track *track = NULL;
    switch (own->deed) {
    case LS_DEED_JOIN:
    case LS_DEED_ARRIVE:
        return take_token(club, answer);
    case LS_DEED_RENAME:
        take_name(club, answer);
        break;
    case LS_DEED_MOVE:
        ls_json_text(answer, "code", own->move_code, sizeof own->move_code);
        own->move_ticks = ls_is_plain_code(own->move_code) ? MOVE_TICKS : 0;
        return own->move_ticks > 0;
    case LS_DEED_DELETE:
        forget_member(club);
        break;
    case LS_DEED_FOLLOW:
    case LS_DEED_UNFOLLOW:
        note_following(club, own->subject, own->deed == LS_DEED_FOLLOW);
        break;
    case LS_DEED_LIKE:
    case LS_DEED_UNLIKE:
        note_like(&club->track, own->subject, answer);
        for (int at = 0; (track = ls_listing_item(club, LS_LIST_TRACKS, at)); at++) {
            note_like(track, own->subject, answer);
        }
        break;
    case LS_DEED_WITHDRAW:
        club->track.id = club->track.id == own->subject ? 0 : club->track.id;
        ls_listing_clear(&club->listings[LS_LIST_TRACKS]);
        break;
    default:
        break;
    }
    return true;
}

/* A page that tries to join by itself speaks only of a refusal, and only after a fresh run. */
static bool is_worth_telling(const ls_club *club)
{
    const bool by_itself = club->deeds.deed == LS_DEED_JOIN && club->joins_itself;
    return !by_itself ||
           (club->deeds.call.state == LS_CALL_REFUSED && club->outbox.placing.stage != LS_NOT_SENT);
}

void ls_deeds_tick(ls_club *club)
{
    ls_deeds *own = &club->deeds;
    own->move_ticks -= own->move_ticks > 0;
    if (!ls_club_hear(club, &own->call)) {
        return;
    }
    if (own->call.state == LS_CALL_DONE && !take_answer(club, own)) {
        own->call.state = LS_CALL_GARBLED;
    }
    if (own->call.state == LS_CALL_DONE && deeds[own->deed].news) {
        ls_notices_inform(club->profile->notices, LS_MARKED(club, deeds[own->deed].news));
    } else if (own->call.state != LS_CALL_DONE && is_worth_telling(club)) {
        ls_notices_warn(club->profile->notices, ls_call_fault(&own->call, club->language).text);
    }
    if (own->deed == LS_DEED_JOIN && own->call.state == LS_CALL_REFUSED) {
        club->joins_itself = false;
        club->invitation[0] = '\0';
        club->outbox.placing.stage = LS_NOT_SENT;
    }
    ls_call_end(&own->call);
}
