/* From a club's track or contest to the start line. */
#include "screens/online/parts.h"
#include "screens/sharing.h"

#include <inttypes.h>

#define PLAIN_COURSE "track.course"

ls_move ls_drive_as_billed(const ls_screen_context *context, ls_course *course)
{
    const ls_profile *profile = context->profile;
    const ls_run_options *options = &profile->settings.run;
    ls_setup setup = ls_setup_for_course(course, -1, -1, LS_MODE_TRIAL);
    ls_setup_take_options(&setup, options, &(ls_run_options){options->difficulty});
    setup.players[0] = ls_first_car(profile);
    ls_roster_enter_rivals(&profile->roster, &setup);
    ls_error error;
    if (!ls_setup_check(&setup, course, &error)) {
        ls_course_destroy(course);
        ls_notices_report(profile->notices, &error);
        return ls_stay();
    }
    ls_controls_seat(context->controls, 1);
    ls_outing_visit(context->outing, course, &setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    ls_suggest_song(context, course->billing.song);
    return ls_open_run(context);
}

/* What was fetched is a zip, or a course's text. */
static bool unpack(const ls_screen_context *context, ls_bundle *bundle, ls_error *error)
{
    const ls_bytes file = ls_buffer_bytes(&context->club->fetch.body);
    const char *origin = ls_club_title(context->club);
    if (file.size == 0 || !ls_starts_with((const char *)file.data, "PK\3")) {
        return ls_bundle_add(bundle, origin, PLAIN_COURSE, file, error);
    }
    return context->host->courier.unzip
               ? context->host->courier.unzip(origin, file, bundle, error)
               : ls_fail(error, origin, 0, 0, "a bundle cannot be opened here");
}

static ls_course *load(const ls_screen_context *context, const ls_bundle *bundle, ls_error *error)
{
    const ls_host *host = context->host;
    return ls_bundle_load(bundle, ls_club_title(context->club), host->content,
                          host->courier.decode_png, error);
}

static bool has_images(const ls_bundle *bundle)
{
    ls_bytes rest = ls_buffer_bytes(&bundle->files);
    for (ls_record record; ls_pack_next(&rest, &record);) {
        if (ls_file_kind_of(record.name) == LS_IMAGE_FILE) {
            return true;
        }
    }
    return false;
}

ls_move ls_arrive_at_course(const ls_screen_context *context, int slot)
{
    const ls_hash awaited = context->club->awaited;
    const bool linked = context->club->linked;
    context->club->awaited = 0;
    context->club->linked = false;
    ls_error unused;
    ls_course *course =
        awaited ? ls_shelf_load(&context->profile->shelf, slot, false, &unused) : NULL;
    if (course && course->hash == awaited) {
        return ls_drive_as_billed(context, course);
    }
    ls_course_destroy(course);
    return linked ? ls_from_home(ls_open_garage(context, slot, LS_MODE_ARCADE, false))
                  : ls_open_courses(context, slot);
}

/* A browser can decode a track's images only once it is kept among the player's courses. */
static bool play(const ls_screen_context *context, const ls_bundle *bundle, ls_move *move,
                 ls_error *error)
{
    ls_club *club = context->club;
    ls_course *course = load(context, bundle, error);
    if (!course) {
        return false;
    }
    club->outbox.vouched = course->hash;
    if (context->host->courier.decode_png || !has_images(bundle)) {
        *move = ls_drive_as_billed(context, course);
        return true;
    }
    club->awaited = course->hash;
    ls_course_destroy(course);
    return ls_keep_bundle(context, bundle, ls_club_title(club), error);
}

ls_move ls_take_fetched_track(const ls_screen_context *context, bool to_keep)
{
    ls_bundle bundle = {0};
    ls_error error;
    ls_move move = ls_stay();
    const bool taken =
        unpack(context, &bundle, &error) &&
        (to_keep ? ls_keep_bundle(context, &bundle, ls_club_title(context->club), &error)
                 : play(context, &bundle, &move, &error));
    if (!taken) {
        ls_notices_report(context->profile->notices, &error);
    }
    ls_bundle_free(&bundle);
    ls_call_end(&context->club->fetch);
    return move;
}

/* Takes over the course that the contest names, which is NULL if it could not be had. */
static ls_move compete(const ls_screen_context *context, ls_course *named, ls_error *error)
{
    ls_club *club = context->club;
    ls_course *course = named ? ls_contest_course(&club->contest, named, error) : NULL;
    club->outbox.vouched = course ? course->hash : 0;
    ls_move move = ls_stay();
    if (!course || !ls_open_contest(context, &club->contest, course, &move, error)) {
        ls_notices_report(context->profile->notices, error);
    } else if (!ls_club_joined(club) && !club->joins_itself) {
        ls_notices_inform(context->profile->notices, LS_SAY(context, "Join the club first."));
    } else {
        /* In place of the advice to send a replay in by hand. */
        ls_notices_inform(context->profile->notices, club->contest.title);
    }
    return move;
}

ls_move ls_take_fetched_contest(const ls_screen_context *context)
{
    enum { CONTEST_TEXT_SIZE = 4096 };
    ls_club *club = context->club;
    const ls_json answer = ls_call_answer(&club->fetch);
    char text[CONTEST_TEXT_SIZE];
    ls_json_lines(answer, "text", text, sizeof text);
    ls_error error;
    if (!ls_contest_read(&club->contest, ls_club_title(club), ls_bytes_of_text(text), &error)) {
        return compete(context, NULL, &error);
    }
    club->contest.opens = club->contest.closes = 0; /* the club's clock decides */
    if (ls_json_flag(answer, "file")) {
        return ls_fetch(context, LS_FETCH_CONTEST_COURSE, "/contests/%" PRId64 "/file",
                        ls_json_whole(answer, "id"));
    }
    return compete(context,
                   ls_course_load_built_in(context->host->content, club->contest.course, &error),
                   &error);
}

ls_move ls_take_contest_course(const ls_screen_context *context)
{
    ls_bundle bundle = {0};
    ls_error error;
    ls_course *course = unpack(context, &bundle, &error) ? load(context, &bundle, &error) : NULL;
    ls_bundle_free(&bundle);
    ls_call_end(&context->club->fetch);
    return compete(context, course, &error);
}
