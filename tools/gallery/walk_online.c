/* A club and a live room, both pretended. */
#include "album.h"

#include "screens/online/online.h"

static void open_online(test_rig *rig)
{
    ls_game_move(rig->game, ls_home(&ls_online_screen, 0));
}

void walk_club(gallery *pictures, pretend_club *club)
{
    test_rig *rig = pictures->rig;
    pretend_club_lend(club, rig);
    open_online(rig);
    snap(pictures, 1, "online-address");
    rig_enter_text(rig, PRETEND_ADDRESS);
    snap(pictures, 1, "online-name");
    open_online(rig);
    snap(pictures, 1, "online-visitor");
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    rig_restart(rig);
    ls_game_move(rig->game, ls_home(NULL, 0));
    pretend_club_join(rig);
    snap(pictures, 8, "online");
    choose_and_snap(pictures, LS_ROW_BOARDS, "online-boards");
    choose_and_snap(pictures, LS_ROW_ITEM, "online-board");
    choose_and_snap(pictures, LS_ROW_ITEM + 2, "online-standing");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_DAILY, "online-daily");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CONTESTS, "online-contests");
    choose_and_snap(pictures, LS_ROW_ITEM, "online-contest");
    rig_press(rig, LS_MENU_BACK);
    choose_and_snap(pictures, LS_ROW_SEASON, "online-season");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CLUB_TRACKS, "online-tracks");
    choose_and_snap(pictures, LS_ROW_ITEM + 1, "online-track");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_need(rig_wait_for(rig, "run", 1), "no run", rig_screen(rig));
    rig_drive(rig, LONGEST_RUN_SECONDS);
    rig_need(rig_wait_for(rig, "results", LONGEST_RUN_SECONDS), "no results", rig_screen(rig));
    snap(pictures, 2, "online-results");
    open_online(rig);
    rig_choose(rig, LS_ROW_ACCOUNT, LS_MENU_ACCEPT);
    choose_and_snap(pictures, LS_ROW_MOVE_CODE, "online-account");
    choose_and_snap(pictures, LS_ROW_DELETE_PLAYER, "online-delete");
    ls_error error;
    ls_course *course = ls_shelf_load(&rig->game->profile.shelf, LS_SLOT_TRACKS, false, &error);
    ls_game_move(rig->game, ls_open_publishing(rig_context(rig), course));
    snap(pictures, 1, "online-publish");
    club->status = 200;
    club->body = "{}";
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CLUB_TRACKS, "online-no-tracks");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CONTESTS, "online-no-contests");
    club->status = PRETEND_CUT;
    open_online(rig);
    snap(pictures, 1, "online-unreached");
    choose_and_snap(pictures, LS_ROW_BOARDS, "online-cut");
}

static void live_lobby(gallery *pictures, pretend_room *room)
{
    static const char *const names[] = {"Dunlin", "Tern",   "Gannet", "Wren of the Long Sandbar",
                                        "Pike",   "Osprey", "Skua"};
    test_rig *rig = pictures->rig;
    const ls_roster *roster = &rig->game->profile.roster;
    pretend_room_lend(room, rig);
    snap(pictures, 1, "live-rooms");
    rig_choose(rig, LS_ROW_ITEM + 1, LS_MENU_NONE);
    snap(pictures, 1, "live-rooms-listed");
    choose_and_snap(pictures, LS_ROW_NEW_ROOM, "live-lobby-alone");
    for (int other = 0; other < LS_COUNT(names); other++) {
        pretend_room_admit(room, names[other], roster->cars[other % roster->car_count].name, NULL);
        room->others[other].ready = other < 3;
        room->others[other].vote = other % 2;
        pretend_room_send(room, other, &(ls_packet){LS_PACKET_PARTY, .party = room->others[other]});
    }
    pretend_room_send(room, 1, &(ls_packet){LS_PACKET_PHRASE});
    snap(pictures, 2, "live-lobby");
    choose_and_snap(pictures, LS_ROW_VOTE, "live-vote");
    choose_and_snap(pictures, LS_ROW_PHRASES, "live-phrases");
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "live-parting");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_AGENDA, LS_MENU_ACCEPT);
    choose_and_snap(pictures, LS_ROW_CUP, "live-cups");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "live-agenda");
    choose_and_snap(pictures, LS_ROW_COURSE, "live-tracks");
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
}

static void live_race(gallery *pictures, pretend_room *room)
{
    test_rig *rig = pictures->rig;
    ls_client *client = rig->game->live.client;
    ls_course *sprint = rig_course("course \"Harbour Dash\"\nhandling modern\nstraight 150\ncurve "
                                   "200 bend=2\nstraight 150\ngoal\n");
    ls_proposal proposal = {ls_agenda_moved(&client->lobby.agenda, LS_AGENDA_OWN, ""),
                            ls_buffer_bytes(&sprint->sources)};
    ls_client_propose(client, &proposal);
    ls_course_destroy(sprint);
    pretend_room_all_ready(room);
    snap(pictures, 1, "live-lobby-starting");
    rig_choose(rig, LS_ROW_READY, LS_MENU_ACCEPT);
    snap(pictures, 2, "live-start");
    rig_wait(rig, 4);
    rig_pause(rig);
    snap(pictures, 1, "live-menu");
    rig_press(rig, LS_MENU_ACCEPT);
    pretend_room_send(room, 2, &(ls_packet){LS_PACKET_PHRASE, .phrase = {0, 1}});
    snap(pictures, 2, "live-race");
    ls_game_move(rig->game, ls_replace(&ls_live_watch_screen, 0));
    snap(pictures, 1, "live-watch");
    rig_need(rig_wait_for(rig, "live-standings", LONGEST_RUN_SECONDS), "no standings",
             rig_screen(rig));
    snap(pictures, 2, "live-standings");
    choose_and_snap(pictures, LS_ROW_LOBBY, "live-lobby-points");
}

void walk_room(gallery *pictures, pretend_room *room)
{
    live_lobby(pictures, room);
    live_race(pictures, room);
}
