/* Opens what a friend has sent: keeps it, and goes to it. */
#include "screens/sharing.h"

#include "base/compare.h"
#include "profile/art_search.h"
#include "screens/online/online.h"
#include "screens/replay_doors.h"
#include "screens/screens.h"
#include "text/figures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The host loads it from where it is kept, since a browser must first decode its images. */
bool ls_keep_bundle(const ls_screen_context *context, const ls_bundle *bundle, const char *origin,
                    ls_error *error)
{
    const ls_host *host = context->host;
    if (!(host->errands >> LS_ERRAND_SHOW_COURSE & 1)) {
        return ls_fail(error, origin, 0, 0, "a course cannot be kept here");
    }
    char name[LS_PATH_SIZE];
    ls_course *course =
        ls_bundle_load(bundle, origin, host->content, host->courier.decode_png, error);
    const bool kept = course && ls_bundle_check(bundle, origin, host->content, error) &&
                      ls_bundle_install(bundle, &context->profile->storage, name, error);
    if (kept) {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "%s is kept among your courses", course->title));
        ls_run_errand(context, LS_ROW_ERRAND + LS_ERRAND_SHOW_COURSE, name);
    }
    ls_course_destroy(course);
    return kept;
}

static bool open_zip(const ls_screen_context *context, const char *name, ls_bytes zip,
                     ls_error *error)
{
    if (!context->host->courier.unzip) {
        return ls_fail(error, name, 0, 0, "a bundle cannot be opened here");
    }
    ls_bundle bundle = {0};
    const bool opened = context->host->courier.unzip(name, zip, &bundle, error) &&
                        ls_keep_bundle(context, &bundle, name, error);
    ls_bundle_free(&bundle);
    return opened;
}

static bool open_challenge(const ls_screen_context *context, ls_bytes bytes, ls_move *move,
                           ls_error *error)
{
    if (!ls_take_replay(context, LS_LINK_ORIGIN, bytes, true, error)) {
        return false;
    }
    const ls_replay *replay = context->watched->watched;
    const char *name = replay->credits.name;
    const ls_figure time = ls_time_in(context->language, replay->result.players[0].time);
    if (replay->result.players[0].outcome == LS_GOAL) {
        ls_notices_inform(context->profile->notices,
                          name[0] != '\0'
                              ? LS_SAY(context, "%s challenges you to beat %s", name, time.text)
                              : LS_SAY(context, "The time to beat is %s", time.text));
    }
    *move = ls_leave_for(context, LS_INTENT_RACE_WATCHED, 0);
    return true;
}

static void announce(const ls_screen_context *context, const ls_contest *contest)
{
    const int today = ls_profile_today(context->profile);
    const ls_figure closes = ls_date_in(context->language, contest->closes);
    ls_notices *notices = context->profile->notices;
    if (today != 0 && today < contest->opens) {
        ls_notices_warn(notices,
                        LS_SAY(context, "%s opens on %s. This run is only practice", contest->title,
                               ls_date_in(context->language, contest->opens).text));
    } else if (contest->closes != 0 && today > contest->closes) {
        ls_notices_warn(notices, LS_SAY(context, "%s closed on %s. This run is only practice",
                                        contest->title, closes.text));
    } else if (contest->closes != 0) {
        ls_notices_inform(notices, LS_SAY(context, "%s: send in your best replay by %s",
                                          contest->title, closes.text));
    } else {
        ls_notices_inform(notices, LS_SAY(context, "%s: send in your best replay", contest->title));
    }
}

/* The player keeps their paint, gears and assists, but a contest's clock and rivals are its own. */
static void seat_player(const ls_profile *profile, ls_setup *setup)
{
    const ls_car_spec car = setup->players[0].car;
    setup->players[0] = ls_first_car(profile);
    setup->players[0].car = car;
}

bool ls_open_contest(const ls_screen_context *context, const ls_contest *contest, ls_course *course,
                     ls_move *move, ls_error *error)
{
    ls_terms terms;
    const bool ready =
        ls_terms_of_contest(&terms, contest, course, &context->profile->roster, error) &&
        (!ls_outing_at_stake(context->outing) ||
         ls_fail(error, "", 0, 0, "%s",
                 LS_SAY(context, "End this run first, and then open the contest again")));
    if (!ready) {
        ls_course_destroy(course);
        return false;
    }
    ls_shelf_find_art(&context->profile->shelf, &course);
    seat_player(context->profile, &terms.setup);
    ls_controls_seat(context->controls, 1);
    ls_outing_visit(context->outing, course, &terms.setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    ls_suggest_song(context, course->billing.song);
    announce(context, contest);
    *move = ls_open_run(context);
    return true;
}

/* As in a cup, the player's own course comes before a built-in one, unless a hash says which. */
static ls_course *find_course(const ls_shelf *shelf, const ls_contest *contest, ls_error *error)
{
    ls_course *course = ls_shelf_fetch(shelf, contest->course, contest->hash);
    if (course) {
        return course;
    }
    const int own = ls_shelf_named(shelf, contest->course, true);
    const int slot = own != LS_NO_SLOT ? own : ls_shelf_named(shelf, contest->course, false);
    if (slot == LS_NO_SLOT) {
        ls_fail(error, contest->file, 0, 0, "its course \"%s\" is not among yours; open that first",
                contest->course);
        return NULL;
    }
    return ls_shelf_load(shelf, slot, false, error);
}

static bool open_contest_text(const ls_screen_context *context, const char *name, ls_bytes text,
                              ls_move *move, ls_error *error)
{
    ls_contest contest;
    if (!ls_contest_read(&contest, name, text, error)) {
        return false;
    }
    ls_course *course = find_course(&context->profile->shelf, &contest, error);
    course = course ? ls_contest_course(&contest, course, error) : NULL;
    return course && ls_open_contest(context, &contest, course, move, error);
}

static bool follow_link(const ls_screen_context *context, ls_link *link, ls_move *move,
                        ls_error *error)
{
    if (link->kind == LS_COURSE_LINK) {
        context->club->linked = true; /* first, since the host may arrive there at once */
        const bool kept = ls_keep_bundle(context, &link->bundle, LS_LINK_ORIGIN, error);
        context->club->linked &= kept;
        return kept;
    }
    if (link->kind == LS_CHALLENGE_LINK) {
        return open_challenge(context, ls_buffer_bytes(&link->replay), move, error);
    }
    ls_course *course = link->course;
    link->course = NULL;
    return ls_open_contest(context, &link->contest, course, move, error);
}

/* "#trip=7", as the garage copies it. False if the text has no such link. */
static bool open_trip(const ls_screen_context *context, ls_bytes text, ls_move *move)
{
    static const ls_intent intents[LS_TRIP_KINDS] = {LS_INTENT_TRIP, LS_INTENT_JOURNEY};
    const uint8_t *mark = text.size > 0 ? memchr(text.data, '#', text.size) : NULL;
    char fragment[LS_NAME_SIZE] = "";
    if (mark) {
        snprintf(fragment, sizeof fragment, "%.*s", (int)(text.data + text.size - mark - 1),
                 (const char *)mark + 1);
    }
    for (ls_trip_kind kind = 0; kind < LS_TRIP_KINDS; kind++) {
        const char *digits = fragment + strlen(ls_trip_key(kind));
        if (ls_starts_with(fragment, ls_trip_key(kind)) && strspn(digits, "0123456789") > 0 &&
            strtoull(digits, NULL, 10) <= UINT32_MAX) {
            *move = ls_leave_for(context, intents[kind], (uint32_t)strtoull(digits, NULL, 10));
            return true;
        }
    }
    return false;
}

/* A bare address could be any site's, so it is taken only under Online. */
static bool open_club_link(const ls_screen_context *context, ls_bytes bytes, ls_move *move)
{
    char text[LS_URL_SIZE];
    ls_club_link link;
    if (!ls_club_offered(context->club) || bytes.size == 0 || bytes.size >= sizeof text) {
        return false;
    }
    snprintf(text, sizeof text, "%.*s", (int)bytes.size, (const char *)bytes.data);
    if (!ls_club_link_read(&link, text) || link.kind == LS_LINK_TO_CLUB) {
        return false;
    }
    *move = ls_open_club_link(context, &link);
    return true;
}

bool ls_open_shared(const ls_screen_context *context, const char *name, ls_bytes bytes,
                    ls_move *move, ls_error *error)
{
    *move = ls_stay();
    if (ls_has_ending(name, ".zip") || ls_bytes_start_with(bytes, "PK\3")) {
        return open_zip(context, name, bytes, error);
    }
    if (ls_file_kind_of(name) == LS_CONTEST_FILE) {
        return open_contest_text(context, name, bytes, move, error);
    }
    if (open_club_link(context, bytes, move)) {
        return true;
    }
    if (ls_link_kind_of(bytes) == LS_NO_LINK) {
        return open_trip(context, bytes, move) ||
               ls_fail(error, name, 0, 0, "%s",
                       LS_SAY(context, "That is not a link to a road, a challenge or a contest"));
    }
    ls_link link = {0};
    const bool opened = ls_link_read(&link, bytes, context->host->content, error) &&
                        follow_link(context, &link, move, error);
    ls_link_free(&link);
    return opened;
}
