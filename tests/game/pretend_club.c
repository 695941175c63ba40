#include "pretend_club.h"

#include "embed/content.h"
#include "profile/preview_text.h"

#include <stdlib.h>
#include <string.h>

#define NOW 1770000000
#define TRACK "course \"Short cut\"\nstage only time=40\ntheme plain\nstraight 60\ngoal\n"

enum { CARDS = 9, PAGE = 48, HOUR_SECONDS = 3600 };

static const char *const names[] = {"Swift",       "Tidewater", "Night Owl",
                                    "Lo\xc3\xafs", "Robin",     "The longest name allowed",
                                    "Kestrel",     "apex_42",   "Sandpiper"};

static const ls_slot *card_at(int card)
{
    static ls_shelf shelf;
    ls_error error;
    if (shelf.count == 0) {
        shelf.content = embedded_content();
        rig_need(ls_shelf_open(&shelf, &error), "no courses", error.message);
    }
    rig_need(ls_shelf_preview(&shelf, LS_SLOT_TRACKS + card) != NULL, "no preview", "");
    return &shelf.slots[LS_SLOT_TRACKS + card];
}

static void add_card(ls_buffer *json, int card)
{
    ls_buffer_print(json, "\"title\":\"%s\",\"players\":%d,\"preview\":\"", card_at(card)->title,
                    PRETEND_PLAYERS / (card + 1));
    ls_preview_write(card_at(card)->preview, json);
    ls_buffer_print(json, "\"");
}

static void add_board(ls_buffer *json, int card)
{
    add_card(json, card);
    ls_buffer_print(json,
                    ",\"id\":\"b%d\",\"mode\":\"%s\",\"handling\":\"modern\",\"rivals\":%d,"
                    "\"class\":\"%s\",\"contest\":1,\"leader\":\"%s\"",
                    card, card % 3 == 1 ? "race" : "trial", card % 3 == 1 ? 11 : 0,
                    card % 4 == 1 ? "super" : "sport", names[card]);
}

static void add_track(ls_buffer *json, int card)
{
    add_card(json, card);
    ls_buffer_print(
        json,
        ",\"id\":%d,\"player\":%d,\"author\":\"%s\",\"likes\":%d,\"liked\":%s,\"about\":\"%s\"",
        card + 1, card + 1, names[card], 37 / (card + 1), card == 1 ? "true" : "false",
        card_at(card)->preview->about);
}

static void add_contest(ls_buffer *json, int card)
{
    const char *later = card == 2 ? "coming" : "over";
    ls_buffer_print(json,
                    "\"id\":%d,\"title\":\"Week %d\",\"season\":\"Winter\",\"state\":\"%s\","
                    "\"starts\":%d,\"ends\":%d,\"board\":{",
                    card + 1, CARDS - card, card < 2 ? "open" : later, NOW + 99 * HOUR_SECONDS,
                    NOW + (5 + card * 70) * HOUR_SECONDS);
    add_board(json, card);
    ls_buffer_print(json, "}");
}

static void add_entry(ls_buffer *json, int index)
{
    ls_buffer_print(json,
                    "\"rank\":%d,\"player\":%d,\"run\":%d,\"name\":\"%s\",\"car\":\"roadster\","
                    "\"time_ticks\":%d,\"points\":%d,\"wins\":%d,\"followed\":%s",
                    index + 1, index + 1, index + 1, names[index % CARDS], 4321 + index * 37,
                    400 / (index + 1), 3 / (index + 1), index == 2 ? "true" : "false");
}

static void add_list(ls_buffer *json, const char *key, void (*add)(ls_buffer *, int), int first,
                     int count)
{
    const int end = ls_least(first + PAGE, count);
    ls_buffer_print(json, "\"time\":%d,\"more\":%s,\"%s\":[", NOW, end < count ? "true" : "false",
                    key);
    for (int index = first; index < end; index++) {
        ls_buffer_print(json, index > first ? ",{" : "{");
        add(json, index);
        ls_buffer_print(json, "}");
    }
    ls_buffer_print(json, "]");
}

static void add_reading(ls_buffer *json, const char *path)
{
    const char *offset = strstr(path, "offset=");
    const int first = offset ? (int)strtol(offset + strlen("offset="), NULL, 10) : 0;
    if (ls_starts_with(path, "/boards/") || ls_starts_with(path, "/seasons/")) {
        add_board(json, 0);
        ls_buffer_print(json, ",");
        add_list(json, "entries", add_entry, first, PRETEND_PLAYERS);
    } else if (ls_starts_with(path, "/boards?")) {
        add_list(json, "boards", add_board, 0, ls_starts_with(path, "/boards?course=") ? 0 : CARDS);
    } else if (ls_starts_with(path, "/tracks?")) {
        add_list(json, "tracks", add_track, 0, CARDS);
    } else if (ls_starts_with(path, "/contests?")) {
        add_list(json, "contests", add_contest, 0, CARDS);
    } else {
        ls_buffer_print(json, "\"name\":\"Harbour Club\",\"open\":true");
    }
}

static void keep(ls_buffer *kept, ls_bytes body)
{
    ls_buffer_free(kept);
    ls_buffer_add(kept, body.data, body.size);
}

static void answer(pretend_club *club, const ls_http_request *asked, ls_buffer *body)
{
    const char *path = strstr(asked->url, "/api/v1") + strlen("/api/v1");
    if (ls_has_ending(path, "/replay")) {
        keep(body, ls_buffer_bytes(&club->replay));
    } else if (ls_has_ending(path, "/file")) {
        keep(body, club->track.size > 0 ? ls_buffer_bytes(&club->track) : ls_bytes_of_text(TRACK));
    } else if (strcmp(asked->method, "GET") == 0) {
        ls_buffer_print(body, "{");
        add_reading(body, path);
        ls_buffer_print(body, "}");
    } else {
        if (strcmp(path, "/runs") == 0 || strcmp(path, "/tracks") == 0) {
            keep(strcmp(path, "/runs") == 0 ? &club->replay : &club->track, asked->body);
        }
        ls_buffer_print(
            body,
            "{\"id\":%d,\"name\":\"Robin\",\"token\":\"abc123\",\"code\":\"K7M2P-X9RTW\","
            "\"rank\":5,\"players\":%d,\"best\":true,\"liked\":true,\"likes\":38}",
            PRETEND_PLAYER, PRETEND_PLAYERS);
    }
}

static int request(void *context, const ls_http_request *asked)
{
    pretend_club *club = context;
    int index = 0;
    while (club->channels[index].open) {
        rig_need(++index < LS_MAX_CHANNELS, "channels are left open", asked->url);
    }
    struct pretend_channel *channel = &club->channels[index];
    *channel = (struct pretend_channel){true, club->status ? club->status : 200};
    ls_buffer_print(&club->heard, "%s %s %s\n", asked->method, asked->url,
                    asked->token ? asked->token : "");
    if (club->status == 0) {
        answer(club, asked, &channel->answer);
    } else if (club->body) {
        keep(&channel->answer, ls_bytes_of_text(club->body));
    }
    return index + 1;
}

static int open_socket(void *context, const char *url, const char *protocol)
{
    (void)context;
    (void)url;
    (void)protocol;
    return 0;
}

static void send_message(void *context, int channel, ls_bytes message)
{
    (void)context;
    (void)channel;
    (void)message;
}

static ls_news receive(void *context, int number, ls_buffer *bytes)
{
    const pretend_club *club = context;
    if (number == 0 || club->channels[number - 1].status == PRETEND_CUT) {
        return (ls_news){LS_FAILED};
    }
    const struct pretend_channel *channel = &club->channels[number - 1];
    ls_buffer_add(bytes, channel->answer.data, channel->answer.size);
    return (ls_news){channel->status == PRETEND_SILENCE ? LS_NO_NEWS : LS_ANSWERED,
                     channel->status};
}

static void close_channel(void *context, int number)
{
    pretend_club *club = context;
    if (number > 0) {
        club->channels[number - 1].open = false;
        ls_buffer_free(&club->channels[number - 1].answer);
    }
}

void pretend_club_lend(pretend_club *club, test_rig *rig)
{
    rig->host.network =
        (ls_network){request, open_socket, send_message, receive, close_channel, club};
    rig_restart(rig);
}

void pretend_club_free(pretend_club *club)
{
    ls_buffer_free(&club->heard);
    ls_buffer_free(&club->replay);
    ls_buffer_free(&club->track);
}

void pretend_club_join(test_rig *rig)
{
    rig_choose(rig, LS_ROW_ONLINE, LS_MENU_ACCEPT);
    rig_need(rig_wait_for(rig, "typing", 1), "no address is asked for", rig_screen(rig));
    rig_wait(rig, 0.5);
    rig_enter_text(rig, "club.example");
    rig_need(rig_wait_for(rig, "typing", 1), "no name is asked for", rig_screen(rig));
    rig_enter_text(rig, "Robin");
    rig_wait(rig, 0.1);
    rig_need(ls_club_joined(&rig->game->club), "not joined", (const char *)rig->log.data);
}

int pretend_club_count(const pretend_club *club, const char *part)
{
    int count = 0;
    const char *at = (const char *)club->heard.data;
    while (at && (at = strstr(at, part))) {
        count++;
        at++;
    }
    return count;
}
