#include "club/outbox.h"

#include "base/maths.h"
#include "club/club.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Of a track's bundle. Like the papers, it stays out of backups. */
#define TRACK_ENDING ".private"

/* A rest doubles with each failure, up to about five minutes. */
enum { FIRST_REST_TICKS = 5 * LS_TICKS_PER_SECOND, MOST_DOUBLINGS = 6 };

void ls_outbox_clear(ls_outbox *outbox)
{
    ls_call_end(&outbox->call);
    ls_buffer_free(&outbox->publication.file);
    memset(outbox, 0, sizeof *outbox);
}

void ls_outbox_hurry(ls_outbox *outbox)
{
    outbox->rest_ticks = 0;
}

/* The nth of those for the current club, or NULL. */
static const ls_parcel *parcel_at(const ls_club *club, int number)
{
    for (int index = 0; index < club->papers.parcel_count; index++) {
        const ls_parcel *parcel = &club->papers.parcels[index];
        if (strcmp(parcel->address, club->member.address) == 0 && number-- == 0) {
            return parcel;
        }
    }
    return NULL;
}

int ls_outbox_waiting(const ls_club *club)
{
    int count = 0;
    for (int index = 0; index < club->papers.parcel_count; index++) {
        count += strcmp(club->papers.parcels[index].address, club->member.address) == 0;
    }
    return count;
}

static void add_parcel(ls_club *club, const char *replay, ls_hash unless_private)
{
    ls_parcel parcel = {.course = unless_private};
    ls_copy_text(parcel.replay, sizeof parcel.replay, replay);
    ls_copy_text(parcel.address, sizeof parcel.address, club->member.address);
    ls_club_amend(club, &(ls_papers_change){.added = &parcel});
    club->outbox.failures = 0;
    ls_outbox_hurry(&club->outbox);
}

/* A club ranks only the built-in tunes, and cannot tell a continue from a head start. */
static bool can_rank(const ls_entry *entry)
{
    return entry->replay[0] && !entry->continued && !ls_starts_with(entry->table.cars, "own-");
}

static bool proves(const ls_entry *entry, ls_hash course)
{
    const char *route = entry->table.route;
    const bool whole = !route[0] || strcmp(route, entry->driven) == 0;
    const bool lapped = entry->table.by_time && entry->ticks > 0;
    return entry->table.course == course && can_rank(entry) && whole && (entry->finished || lapped);
}

const char *ls_proof_of(const ls_profile *profile, ls_hash course)
{
    for (int index = profile->records.count - 1; index >= 0; index--) {
        if (proves(&profile->records.entries[index], course)) {
            return profile->records.entries[index].replay;
        }
    }
    return NULL;
}

static bool is_track(const ls_parcel *parcel)
{
    return ls_has_ending(parcel->replay, TRACK_ENDING);
}

/* Puts the track in the outbox, beside the replay of its author's finish and under its name. */
static void post_track(ls_club *club, const char *proof)
{
    ls_buffer *file = &club->outbox.publication.file;
    const ls_phrase name = ls_say(NULL, "%.*s" TRACK_ENDING, (int)ls_replay_stem(proof), proof);
    ls_error error;
    if (ls_storage_write(&club->profile->storage, name.text, ls_buffer_bytes(file), &error)) {
        add_parcel(club, name.text, 0);
    } else {
        ls_notices_report(club->profile->notices, &error);
    }
    ls_buffer_free(file);
    add_parcel(club, proof, 0);
}

bool ls_outbox_publish(ls_club *club, const ls_course *course, ls_buffer *file)
{
    ls_outbox *outbox = &club->outbox;
    if (outbox->step == LS_SENDING_TRACK) {
        ls_call_end(&outbox->call);
    }
    ls_buffer_free(&outbox->publication.file);
    outbox->publication = (ls_publication){*file, course->hash};
    *file = (ls_buffer){0};
    const char *proof = ls_proof_of(club->profile, course->hash);
    if (proof) {
        post_track(club, proof);
    }
    return proof != NULL;
}

/* The hash by which to ask the club about the run's course; or 0 if that is no secret. */
static ls_hash hash_if_private(const ls_club *club, const ls_outing *outing)
{
    const ls_shelf *shelf = &club->profile->shelf;
    const ls_course *course = outing->run.course;
    const ls_hash hash =
        course == shelf->mirror.course && shelf->mirrored ? shelf->mirrored->hash : course->hash;
    const ls_course *trip = shelf->slots[LS_SLOT_TRIP].course;
    if (hash == club->outbox.vouched || (trip && trip->hash == hash)) {
        return 0;
    }
    const int slot = ls_shelf_named(shelf, outing->state.road, false);
    const ls_course *shelved = slot != LS_NO_SLOT ? shelf->slots[slot].course : NULL;
    if (shelved && shelved->hash == hash) {
        return 0; /* loading the tour again would drop a frame at the finish line */
    }
    ls_error unused;
    ls_course *built_in =
        slot != LS_NO_SLOT ? ls_shelf_load(shelf, slot, course->mirrored, &unused) : NULL;
    const bool is_built_in = built_in && built_in->hash == course->hash;
    ls_course_destroy(built_in);
    return is_built_in ? 0 : hash;
}

void ls_outbox_post(ls_club *club, const ls_outing *outing)
{
    ls_outbox *outbox = &club->outbox;
    const ls_entry *entry = &outing->state.verdict.entry;
    const ls_publication *publication = &outbox->publication;
    const bool is_proof = publication->file.size > 0 && proves(entry, publication->course);
    const bool sends = (club->member.token[0] || club->joins_itself) && !club->member.keeps_runs;
    if (!is_proof && (!sends || !can_rank(entry))) {
        return;
    }
    const ls_hash secret = is_proof ? 0 : hash_if_private(club, outing);
    outbox->placing = (ls_placing){entry->id, .stage = secret ? LS_NOT_SENT : LS_SENDING,
                                   .overdue = !ls_club_joined(club)};
    ls_copy_text(outbox->placing.replay, sizeof outbox->placing.replay, entry->replay);
    if (is_proof) {
        post_track(club, entry->replay);
    } else {
        add_parcel(club, entry->replay, secret);
    }
}

static bool is_latest(const ls_outbox *outbox)
{
    return strcmp(outbox->parcel.replay, outbox->placing.replay) == 0;
}

static void finish_parcel(ls_club *club, bool taken)
{
    ls_outbox *outbox = &club->outbox;
    ls_club_amend(club, &(ls_papers_change){.removed = &outbox->parcel});
    if (is_latest(outbox)) {
        outbox->placing.stage = taken ? LS_PLACED : LS_NOT_SENT;
    }
    if (is_track(&outbox->parcel)) {
        ls_error unused; /* left behind, it is never read again */
        ls_storage_remove(&club->profile->storage, outbox->parcel.replay, &unused);
    }
}

static void send_parcel(ls_club *club)
{
    ls_outbox *outbox = &club->outbox;
    const ls_replays *replays = &club->profile->replays;
    ls_buffer file = {0};
    ls_error unused;
    if (strcmp(outbox->parcel.replay, replays->last_file) == 0) {
        ls_buffer_add(&file, replays->last.data, replays->last.size);
    } else {
        ls_storage_read(&club->profile->storage, outbox->parcel.replay, &file, &unused);
    }
    if (file.size > 0 && !file.failed) {
        const bool track = is_track(&outbox->parcel);
        outbox->step = track ? LS_SENDING_TRACK : LS_SENDING_RUN;
        ls_club_ask(club, &outbox->call,
                    &(ls_call_desc){"POST", track ? "/tracks" : "/runs", ls_buffer_bytes(&file)});
    } else {
        finish_parcel(club, false); /* the player has deleted it */
    }
    ls_buffer_free(&file);
}

/* The other half of a track and its author's finish, if that is still waiting; or NULL. */
static const ls_parcel *companion_of(const ls_club *club, const ls_parcel *parcel)
{
    const size_t stem = strcspn(parcel->replay, ".") + 1;
    const ls_parcel *other = NULL;
    for (int number = 0; (other = parcel_at(club, number)); number++) {
        if (is_track(other) != is_track(parcel) &&
            strncmp(other->replay, parcel->replay, stem) == 0) {
            break;
        }
    }
    return other;
}

/* The newest goes first, for its rank to show. Each failure moves on to an older one, so that one
 * which cannot be sent holds up no other. Only a track has to wait its turn. */
static void start_next(ls_club *club)
{
    ls_outbox *outbox = &club->outbox;
    const int waiting = ls_outbox_waiting(club);
    const ls_parcel *parcel =
        waiting > 0 ? parcel_at(club, waiting - 1 - outbox->failures % waiting) : NULL;
    if (!parcel) {
        return;
    }
    const ls_parcel *proof = is_track(parcel) ? companion_of(club, parcel) : NULL;
    outbox->parcel = proof ? *proof : *parcel;
    if (outbox->parcel.course == 0) {
        send_parcel(club);
        return;
    }
    char path[LS_NAME_SIZE];
    snprintf(path, sizeof path, "/boards?course=%016" PRIx64 "&limit=1", outbox->parcel.course);
    outbox->step = LS_ASKING_FOR_COURSE;
    ls_club_ask(club, &outbox->call, &(ls_call_desc){.path = path});
}

static ls_phrase rank_in_words(const ls_club *club)
{
    const ls_placing *placing = &club->outbox.placing;
    return ls_say(club->language,
                  placing->best ? LS_MARK("Online: %d of %d") : LS_MARK("Online: still %d of %d"),
                  placing->rank, placing->players);
}

static void take_placing(ls_club *club, ls_json answer)
{
    ls_outbox *outbox = &club->outbox;
    const ls_json contest = ls_json_next(ls_json_field(answer, "contests"), (ls_json){0});
    const ls_json board = contest.document ? contest : answer;
    if (is_latest(outbox)) {
        ls_json_text(board, "board", outbox->placing.board, sizeof outbox->placing.board);
        outbox->placing.rank = ls_json_count(board, "rank");
        outbox->placing.players = ls_json_count(board, "players");
        outbox->placing.best = ls_json_flag(board, "best");
    }
    finish_parcel(club, true);
    if (is_latest(outbox) && outbox->placing.overdue) {
        ls_notices_inform(club->profile->notices, rank_in_words(club).text);
    } else if (!is_latest(outbox) && ls_outbox_waiting(club) == 0) {
        ls_notices_inform(club->profile->notices, LS_SAY(club, "The club now has all your runs."));
    }
}

static void take_answer(ls_club *club)
{
    ls_outbox *outbox = &club->outbox;
    const bool done = outbox->call.state == LS_CALL_DONE;
    const ls_json answer = ls_call_answer(&outbox->call);
    if (!done) {
        ls_notices_warn(club->profile->notices, ls_call_fault(&outbox->call, club->language).text);
    }
    if (outbox->step == LS_SENDING_TRACK) {
        if (done) {
            char title[LS_TITLE_SIZE];
            ls_json_text(answer, "title", title, sizeof title);
            ls_notices_inform(club->profile->notices, LS_SAY(club, "%s is published.", title));
        }
        finish_parcel(club, done);
    } else if (done && outbox->step == LS_SENDING_RUN) {
        take_placing(club, answer);
    } else if (ls_json_next(ls_json_field(answer, "boards"), (ls_json){0}).document && done) {
        send_parcel(club);
    } else {
        finish_parcel(club, false);
    }
}

static void rest(ls_outbox *outbox)
{
    outbox->rest_ticks = FIRST_REST_TICKS << ls_least(outbox->failures, MOST_DOUBLINGS);
    outbox->failures++;
}

static void delay(ls_club *club)
{
    ls_outbox *outbox = &club->outbox;
    const bool publishing = is_track(&outbox->parcel) || companion_of(club, &outbox->parcel);
    if (publishing && outbox->failures == 0) {
        ls_notices_warn(club->profile->notices, ls_call_fault(&outbox->call, club->language).text);
    }
    if (outbox->placing.stage == LS_SENDING) {
        outbox->placing.stage = LS_DELAYED;
        outbox->placing.overdue = true;
    }
    rest(outbox);
}

void ls_outbox_tick(ls_club *club)
{
    ls_outbox *outbox = &club->outbox;
    if (ls_club_hear(club, &outbox->call)) {
        if (outbox->call.state > LS_CALL_REFUSED || club->disowned) {
            delay(club);
        } else {
            outbox->failures = 0;
            take_answer(club);
        }
    }
    if (outbox->call.state == LS_CALL_WAITING) {
        return;
    }
    ls_call_end(&outbox->call);
    if (outbox->rest_ticks > 0) {
        outbox->rest_ticks--;
    } else if (ls_club_joined(club)) {
        start_next(club);
    } else if (club->joins_itself && club->profile->settings.name[0] && parcel_at(club, 0)) {
        ls_club_do(club, LS_DEED_JOIN, 0, NULL);
        rest(outbox);
    }
}

ls_phrase ls_placing_caption(const ls_club *club, const ls_entry *entry)
{
    const ls_placing *placing = &club->outbox.placing;
    const ls_language *language = club->language;
    if (placing->entry != entry->id || placing->stage == LS_NOT_SENT) {
        return (ls_phrase){""};
    }
    if (placing->stage == LS_PLACED) {
        return rank_in_words(club);
    }
    if (club->joins_itself && !club->profile->settings.name[0]) {
        return ls_say(language, LS_MARK("Sign it to rank online"));
    }
    const bool joining = club->joins_itself && club->deeds.call.state == LS_CALL_WAITING;
    const bool soon = joining || (placing->stage == LS_SENDING && club->outbox.failures == 0);
    return ls_say(language,
                  soon ? LS_MARK("Online: sending") : LS_MARK("Online: will be sent later"));
}
