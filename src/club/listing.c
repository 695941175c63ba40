#include "club/listing.h"

#include "club/club.h"

#include <stdio.h>
#include <string.h>

enum { PAGE = 48, LOOK_AHEAD = 16, RETRY_TICKS = 4 * LS_TICKS_PER_SECOND };

static const struct {
    const char *key;
    size_t size;
} kinds[LS_LISTING_KINDS] = {
    [LS_LIST_BOARDS] = {"boards", sizeof(ls_board)},
    [LS_LIST_STANDINGS] = {"entries", sizeof(ls_ranking)},
    [LS_LIST_CONTESTS] = {"contests", sizeof(ls_club_contest)},
    [LS_LIST_TRACKS] = {"tracks", sizeof(ls_club_track)},
};

void ls_listing_clear(ls_listing *listing)
{
    ls_call_end(&listing->call);
    ls_buffer_free(&listing->items);
    memset(listing, 0, sizeof *listing);
}

/* The view around the player finds its own first page. Those after it are the top's. */
static void ask_for_page(ls_club *club, ls_listing *listing)
{
    const char *around = listing->arrived ? strstr(listing->path, "view=around") : NULL;
    const int length = (int)(around ? (size_t)(around - listing->path) : strlen(listing->path));
    ls_buffer path = {0};
    ls_buffer_print(&path, "%.*slimit=%d", length, listing->path, PAGE);
    if (listing->arrived) {
        ls_buffer_print(&path, "&offset=%d", listing->offset + listing->count);
    }
    if (!path.failed) {
        ls_club_ask(club, &listing->call, &(ls_call_desc){.path = (const char *)path.data});
    }
    ls_buffer_free(&path);
}

void ls_listing_open(ls_club *club, ls_listing_kind kind, const char *path)
{
    ls_listing *listing = &club->listings[kind];
    if (strcmp(path, listing->path) != 0) {
        ls_listing_clear(listing);
        ls_copy_text(listing->path, sizeof listing->path, path);
        ask_for_page(club, listing);
    }
}

void ls_listing_look_at(ls_club *club, ls_listing_kind kind, int index)
{
    ls_listing *listing = &club->listings[kind];
    const ls_call_state state = listing->call.state;
    const bool wanted = !listing->arrived || (listing->more && index + LOOK_AHEAD > listing->count);
    if (listing->path[0] && wanted && state != LS_CALL_WAITING && state != LS_CALL_REFUSED &&
        listing->ticks_to_retry == 0) {
        ask_for_page(club, listing);
    }
}

void *ls_listing_item(const ls_club *club, ls_listing_kind kind, int index)
{
    const ls_listing *listing = &club->listings[kind];
    return index >= 0 && index < listing->count
               ? listing->items.data + (size_t)index * kinds[kind].size
               : NULL;
}

static void add_item(ls_listing *listing, ls_listing_kind kind, ls_json json)
{
    union {
        ls_board board;
        ls_ranking standing;
        ls_club_contest contest;
        ls_club_track track;
    } item;
    memset(&item, 0, sizeof item);
    if (kind == LS_LIST_BOARDS) {
        ls_board_read(&item.board, json);
    } else if (kind == LS_LIST_STANDINGS) {
        ls_ranking_read(&item.standing, json);
    } else if (kind == LS_LIST_CONTESTS) {
        ls_club_contest_read(&item.contest, json);
    } else {
        ls_club_track_read(&item.track, json);
    }
    ls_buffer_add(&listing->items, &item, kinds[kind].size);
    listing->count += !listing->items.failed;
}

static void take_page(ls_listing *listing, ls_listing_kind kind)
{
    const ls_json page = ls_call_answer(&listing->call);
    const ls_json items = ls_json_field(page, kinds[kind].key);
    const int before = listing->count;
    for (ls_json item = ls_json_next(items, (ls_json){0});
         item.document && listing->count < LS_MAX_LISTED; item = ls_json_next(items, item)) {
        add_item(listing, kind, item);
    }
    listing->offset = listing->arrived ? listing->offset : ls_json_count(page, "offset");
    listing->arrived = true;
    listing->more = listing->count - before >= PAGE &&
                    (ls_json_flag(page, "more") || ls_json_count(page, "players") > listing->count);
    listing->time = ls_json_whole(page, "time");
    ls_board_read(&listing->board, page);
    ls_call_end(&listing->call);
}

void ls_listing_tick(ls_club *club, ls_listing_kind kind)
{
    ls_listing *listing = &club->listings[kind];
    listing->ticks_to_retry -= listing->ticks_to_retry > 0;
    const bool had_token = ls_club_joined(club);
    if (!ls_club_hear(club, &listing->call)) {
        return;
    }
    if (listing->call.state == LS_CALL_DONE) {
        take_page(listing, kind);
    } else if (had_token && !ls_club_joined(club)) {
        ask_for_page(club, listing); /* a visitor may still look */
    } else {
        listing->ticks_to_retry = RETRY_TICKS;
    }
}
