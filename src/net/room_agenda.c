/* What a room is to race: the host's proposals, and the loading of their courses. */
#include "net/room_inside.h"

#include <stdlib.h>
#include <string.h>

struct ls_loading {
    ls_room *room;    /* NULL once it has gone, or wants another */
    ls_agenda wanted; /* with any options that have changed since it began */

    /* These alone are for the thread that works it. */
    ls_buffer sources;
    ls_series series;
    bool loaded;
    ls_error error;
};

bool ls_room_has_agenda(const ls_room *room)
{
    return room->series.next.round > 0;
}

bool ls_room_keeps_road(const ls_room *room, const ls_proposal *proposal)
{
    const ls_agenda *latest = room->loading ? &room->loading->wanted : &room->series.agenda;
    const ls_agenda *agenda = &proposal->agenda;
    return (room->loading || ls_room_has_agenda(room)) && agenda->kind == latest->kind &&
           agenda->mirrored == latest->mirrored && strcmp(agenda->name, latest->name) == 0 &&
           proposal->course.size == 0;
}

void ls_room_forget_loading(ls_room *room)
{
    if (room->loading) {
        room->loading->room = NULL;
        room->loading = NULL;
    }
}

/* A room that has nothing else to race never opens. */
static void refuse(ls_room *room, ls_parting parting, const char *detail)
{
    if (ls_room_has_agenda(room) || room->loading) {
        ls_room_decline(room, room->lobby.host, parting, detail);
    } else {
        ls_room_clear_out(room, parting, detail);
    }
}

static void destroy(ls_loading *loading)
{
    ls_series_free(&loading->series);
    ls_buffer_free(&loading->sources);
    free(loading);
}

static void start_loading(ls_room *room, void *line, const ls_proposal *proposal)
{
    ls_loading *loading = calloc(1, sizeof *loading);
    if (!loading) {
        refuse(room, LS_PARTING_BUSY, "");
        return;
    }
    loading->room = room;
    loading->wanted = proposal->agenda;
    loading->series = (ls_series){room->series.stock, room->series.random, proposal->agenda};
    ls_buffer_add(&loading->sources, proposal->course.data, proposal->course.size);
    const ls_switchboard *switchboard = room->switchboard;
    if (loading->sources.failed || (switchboard->load && !switchboard->load(line, loading))) {
        destroy(loading);
        refuse(room, LS_PARTING_BUSY, "");
        return;
    }
    ls_room_forget_loading(room);
    room->loading = loading;
    if (!switchboard->load) {
        ls_loading_work(loading);
        ls_loading_finish(loading);
    }
}

void ls_room_take_proposal(ls_room *room, int attendee, const ls_proposal *proposal)
{
    ls_error error;
    room->lobby_changed = true;
    if (attendee != room->lobby.host || room->lobby.racing) {
        return; /* either may have changed while the packet was on its way */
    }
    if (!ls_room_keeps_road(room, proposal)) {
        start_loading(room, room->callers[attendee].line, proposal);
    } else if (room->loading) {
        room->loading->wanted = proposal->agenda;
    } else if (!ls_series_amend(&room->series, &proposal->agenda, &error)) {
        refuse(room, LS_PARTING_BAD_AGENDA, error.message);
    }
}

void ls_loading_work(ls_loading *loading)
{
    loading->loaded =
        ls_series_begin(&loading->series, ls_buffer_bytes(&loading->sources), &loading->error);
}

/* Takes the loading's series, and leaves it the old one. */
static void adopt(ls_room *room, ls_loading *loading)
{
    const ls_series old = room->series;
    room->series = loading->series;
    loading->series = old;
    room->lobby.starts_in = 0;
    if (old.cup || room->series.cup) {
        ls_room_clear_points(room);
    }
    ls_room_send_lobby(room);
}

void ls_loading_finish(ls_loading *loading)
{
    ls_room *room = loading->room;
    if (room) {
        room->loading = NULL;
        if (loading->loaded &&
            ls_series_amend(&loading->series, &loading->wanted, &loading->error)) {
            adopt(room, loading);
        } else {
            refuse(room, LS_PARTING_BAD_AGENDA, loading->error.message);
        }
    }
    destroy(loading);
}
