/* The pane beside a room's menus: its code, its next road, and a line for each person. */
#include "modes/modes.h"
#include "present/hud.h"
#include "present/postcard.h"
#include "screens/live/parts.h"

#include <string.h>

#define HEAD_HEIGHT 48.0
#define ROAD_HEIGHT 128.0
#define CAPTION_HEIGHT 38.0
#define GAP 6.0
#define PEOPLE_HEIGHT 364.0
#define TALLEST_LINE 66.0
#define LINE_COLOUR 0xff1e2c60U

enum { FAIR_PING = 120, POOR_PING = 250 }; /* milliseconds */

static int votes_for(const ls_lobby *lobby, int choice)
{
    int votes = 0;
    for (const ls_attendee *one = lobby->attendees; one < lobby->attendees + lobby->count; one++) {
        votes += one->party.vote == choice ? one->party.count : 0;
    }
    return votes;
}

ls_phrase ls_room_status(const ls_screen_context *context)
{
    const ls_client *client = context->live->client;
    const ls_lobby *lobby = &client->lobby;
    const ls_language *language = context->language;
    if (client->stage != LS_CLIENT_JOINED) {
        return ls_say(language, LS_MARK("Connecting"));
    }
    if (lobby->racing) {
        return ls_say(language, LS_MARK("A race is on"));
    }
    if (lobby->starts_in > 0) {
        return ls_say(language, LS_MARK("Starting in %d"),
                      lobby->starts_in / LS_TICKS_PER_SECOND + 1);
    }
    const bool alone = lobby->count == 1 || lobby->agenda.start_with > 0;
    return ls_say(language, "%s",
                  LS_MARKED(context, alone ? LS_MARK("Send the link to friends")
                                           : LS_MARK("Waiting for everyone")));
}

static void draw_head(const ls_screen_context *context, const ls_ui *pane, const ls_lobby *lobby)
{
    const ls_phrase status = ls_room_status(context);
    ls_spots_outline(context->spots, NULL, status.text);
    ls_ui_fill(pane, (ls_box){0, 0, pane->width, HEAD_HEIGHT}, LS_NAVY, LS_NAVY);
    const double taken =
        ls_ui_text(pane, 18, HEAD_HEIGHT / 2, (ls_type){LS_TEXT_BODY, LS_YELLOW, .width = 260},
                   "%s", lobby->code);
    const ls_type type = {LS_TEXT_SMALL, lobby->starts_in > 0 ? LS_YELLOW : LS_TURQUOISE,
                          LS_ALIGN_RIGHT, .width = pane->width - taken - 60};
    ls_ui_text(pane, pane->width - 18, HEAD_HEIGHT / 2, type, "%s", status.text);
}

static void draw_ballot(const ls_screen_context *context, const ls_ui *strip, const ls_lobby *lobby)
{
    const double across = (strip->width + GAP) / LS_BALLOT_SIZE;
    const double picture = ROAD_HEIGHT - CAPTION_HEIGHT;
    for (int choice = 0; choice < LS_BALLOT_SIZE; choice++) {
        const char *track = lobby->next.ballot[choice];
        const ls_preview *preview = ls_track_preview(context, track);
        const ls_ui card = ls_ui_moved(strip, choice * across, 0);
        const bool chosen = context->live->client->hello.party.vote == choice;
        const ls_colour paper = chosen ? LS_YELLOW : LS_NAVY;
        ls_draw_vista(&card, preview ? &preview->vista : NULL,
                      (ls_box){0, 0, across - GAP, picture});
        ls_ui_fill(&card, (ls_box){0, picture, across - GAP, CAPTION_HEIGHT}, paper, paper);
        ls_ui_text(&card, 10, picture + CAPTION_HEIGHT / 2,
                   (ls_type){LS_TEXT_LEAST, chosen ? LS_NAVY : LS_CREAM, .width = across - GAP - 20,
                             .as_typed = true},
                   "%s", ls_track_title(context, track));
        ls_spots_add_pick(context->spots, &card, (ls_box){0, 0, across, ROAD_HEIGHT}, choice);
        if (votes_for(lobby, choice) > 0) {
            ls_ui_disc(&card, across - 38, 32, 24, LS_NAVY);
            ls_ui_text(&card, across - 39, 32,
                       (ls_type){LS_TEXT_SMALL + 2, LS_YELLOW, LS_ALIGN_CENTRE}, "%d",
                       votes_for(lobby, choice));
        }
    }
}

static void draw_road(const ls_screen_context *context, const ls_ui *strip, const ls_lobby *lobby)
{
    const ls_billboard *next = &lobby->next;
    const ls_preview *preview = next->track[0] ? ls_track_preview(context, next->track) : NULL;
    const double picture = preview ? 270 : 0;
    const double width = strip->width - picture - 40;
    ls_ui_fill(strip, (ls_box){0, 0, strip->width, ROAD_HEIGHT}, 0xff34468cU, LS_NAVY);
    if (preview) {
        ls_draw_vista(strip, &preview->vista, (ls_box){0, 0, picture, ROAD_HEIGHT});
        ls_draw_outline(strip, preview, lobby->agenda.mirrored, picture - 48, 48, 40);
    }
    ls_phrase caption = {""};
    if (next->rounds > 0) {
        ls_caption_add(&caption, LS_SAY(strip, "Race %d of %d", next->round, next->rounds));
    }
    if (next->car_class != LS_UNSAID) {
        ls_caption_add(&caption, LS_MARKED(strip, ls_class_title((ls_class)next->car_class)));
    }
    if (lobby->agenda.no_contact) {
        ls_caption_add(&caption, LS_SAY(strip, "No contact"));
    }
    const bool captioned = preview || caption.text[0];
    ls_ui_text(strip, picture + 20, captioned ? 44 : ROAD_HEIGHT / 2,
               (ls_type){captioned ? 36 : 48, .width = width, .script = true}, "%s",
               LS_CONTENT(context, next->title));
    ls_ui_text(strip, picture + 20, 98,
               (ls_type){LS_TEXT_LEAST, LS_MIST, .width = width, .as_typed = true}, "%s",
               caption.text[0] || !preview ? caption.text : LS_CONTENT(context, preview->place));
}

static const ls_remark *remark_of(const ls_client *client, const ls_person *person)
{
    for (const ls_remark *remark = client->remarks; remark < client->remarks + LS_REMARKS_KEPT;
         remark++) {
        if (ls_remark_age(client, remark) < LS_REMARK_SECONDS &&
            strcmp(remark->name, person->name) == 0) {
            return remark;
        }
    }
    return NULL;
}

static void draw_ready_mark(const ls_ui *line, double x, double y, bool ready)
{
    ls_ui_disc(line, x, y, 15, ready ? LS_GREEN : LS_FAINT);
    if (ready) {
        ls_ui_line(line, x - 8, y, x - 1, y + 7, 4, LS_NAVY);
        ls_ui_line(line, x - 3, y + 7, x + 8, y - 7, 4, LS_NAVY);
    }
}

/* From the right: the ready mark, the ping and the points. */
static void draw_figures(const ls_ui *line, const ls_attendee *one, int person)
{
    const double y = line->height / 2;
    const bool here = one->attendance == LS_HERE;
    const ls_colour quality = one->ping < FAIR_PING   ? LS_MIST
                              : one->ping < POOR_PING ? LS_YELLOW
                                                      : LS_CORAL;
    draw_ready_mark(line, line->width - 30, y, one->party.ready);
    ls_ui_text(
        line, line->width - 60, y,
        (ls_type){LS_TEXT_LEAST, here ? quality : LS_CORAL, LS_ALIGN_RIGHT, 120, .as_typed = true},
        "%s", here ? LS_SAY(line, "%d ms", one->ping) : LS_SAY(line, "Away"));
    if (one->points[person] > 0) {
        ls_ui_text(line, line->width - 190, y,
                   (ls_type){LS_TEXT_SMALL, LS_YELLOW, LS_ALIGN_RIGHT, 70}, "%d",
                   one->points[person]);
    }
}

static void draw_person(const ls_screen_context *context, const ls_ui *line, int attendee,
                        int index)
{
    const ls_client *client = context->live->client;
    const ls_attendee *one = &client->lobby.attendees[attendee];
    const ls_person *person = &one->party.people[index];
    const ls_roster *roster = &context->profile->roster;
    const ls_car_spec *car = ls_roster_find_car(roster, person->car, NULL);
    const ls_remark *remark = index == 0 ? remark_of(client, person) : NULL;
    const bool yours = attendee == client->lobby.you;
    const double y = line->height / 2;
    const double car_width = ls_min(line->height * 1.15, 64);
    const double column = (line->width - 370) * 0.56;

    ls_ui_fill(line, (ls_box){0, 0, line->width, line->height}, yours ? 0xff34468cU : LINE_COLOUR,
               yours ? 0xff2c3c7eU : LINE_COLOUR);
    ls_show_car(line, &(ls_entrant){car ? *car : roster->cars[0], person->colour}, 0, 46,
                y + car_width * 0.3, car_width, LS_WHITE);
    const bool hosts = attendee == client->lobby.host && index == 0;
    const double taken = ls_ui_text(line, 94, y,
                                    (ls_type){LS_TEXT_SMALL, yours ? LS_YELLOW : LS_CREAM,
                                              .width = column - (hosts ? 32 : 0), .as_typed = true},
                                    "%s", person->name);
    if (hosts) {
        ls_ui_image(line, "ui/star", 94 + taken + 20, y - 1, 24, LS_YELLOW);
    }
    if (remark) {
        const ls_box bubble = {108 + column, 4, line->width - column - 170, line->height - 8};
        ls_ui_panel(line, bubble, LS_CREAM);
        ls_ui_text(line, bubble.x + 18, y,
                   (ls_type){LS_TEXT_SMALL, LS_NAVY, .width = bubble.width - 36, .as_typed = true},
                   "%s", LS_MARKED(line, ls_phrase_message(remark->phrase)));
        draw_ready_mark(line, line->width - 30, y, one->party.ready);
        return;
    }
    ls_ui_text(
        line, 108 + column, y,
        (ls_type){LS_TEXT_LEAST, LS_MIST, .width = line->width - column - 360, .as_typed = true},
        "%s", car ? LS_CONTENT(context, car->title) : person->car);
    draw_figures(line, one, index);
}

void ls_draw_room_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const ls_lobby *lobby = &context->live->client->lobby;
    const ls_ui pane = ls_draw_page(context, ui, heading);
    if (lobby->count == 0) {
        draw_head(context, &pane, lobby);
        return;
    }
    const double pitch = ls_min(PEOPLE_HEIGHT / ls_lobby_people(lobby), TALLEST_LINE);
    const double height = HEAD_HEIGHT + ROAD_HEIGHT + 2 * GAP + pitch * ls_lobby_people(lobby);
    ls_ui_fill(&pane, (ls_box){-GAP, -GAP, pane.width + 2 * GAP, height + 1.5 * GAP}, LS_NAVY,
               LS_NAVY);
    draw_head(context, &pane, lobby);
    ls_ui line = ls_ui_moved(&pane, 0, HEAD_HEIGHT + GAP);
    (lobby->next.title[0] ? draw_road : draw_ballot)(context, &line, lobby);

    line = ls_ui_moved(&line, 0, ROAD_HEIGHT + GAP);
    line.height = pitch - GAP / 2;
    for (int attendee = 0; attendee < lobby->count; attendee++) {
        for (int person = 0; person < lobby->attendees[attendee].party.count; person++) {
            draw_person(context, &line, attendee, person);
            line = ls_ui_moved(&line, 0, pitch);
        }
    }
}
