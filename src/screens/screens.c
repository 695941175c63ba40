#include "screens/screens.h"

#include "screens/live/live.h"
#include "screens/online/online.h"
#include "screens/workshop/workshop.h"

#include <assert.h>

/* clang-format off */
static const ls_screen *const screens[] = {
    &ls_title_screen,
    &ls_modes_screen,
    &ls_quick_drive_screen,
    &ls_past_runs_screen,
    &ls_courses_screen,
    &ls_garage_screen,
    &ls_cars_screen,
    &ls_seed_screen,
    &ls_typing_screen,
    &ls_join_screen,
    &ls_run_screen,
    &ls_editing_screen,
    &ls_pause_screen,
    &ls_leave_screen,
    &ls_finish_screen,
    &ls_ending_screen,
    &ls_map_screen,
    &ls_results_screen,
    &ls_standings_screen,
    &ls_initials_screen,
    &ls_records_screen,
    &ls_replays_screen,
    &ls_viewer_screen,
    &ls_viewer_menu_screen,
    &ls_replay_card_screen,
    &ls_replay_delete_screen,
    &ls_replay_result_screen,
    &ls_photo_screen,
    &ls_options_screen,
    &ls_settings_screen,
    &ls_bindings_screen,
    &ls_languages_screen,
    &ls_backup_screen,
    &ls_turntable_screen,
    &ls_tracks_screen,
    &ls_career_screen,
    &ls_cup_screen,
    &ls_own_cups_screen,
    &ls_briefing_screen,
    &ls_stars_screen,
    &ls_podium_screen,
    &ls_trophies_screen,
&ls_school_screen, &ls_lesson_screen,
    &ls_online_screen,
    &ls_account_screen,
    &ls_deleting_screen,
    &ls_boards_screen,
    &ls_board_screen,
    &ls_standing_screen,
    &ls_contests_screen,
    &ls_season_screen,
    &ls_club_tracks_screen,
    &ls_club_track_screen,
    &ls_publishing_screen,
    &ls_workshop_screen,
    &ls_originals_screen,
    &ls_editor_screen,
    &ls_details_screen,
    &ls_pieces_screen,
    &ls_scenery_screen,
    &ls_places_screen,
    &ls_test_drive_screen,
    &ls_share_road_screen,
    &ls_delete_road_screen,
    &ls_rooms_screen,
    &ls_lobby_screen,
    &ls_agenda_screen,
    &ls_picker_screen,
    &ls_phrases_screen,
    &ls_parting_screen,
    &ls_live_race_screen,
    &ls_live_watch_screen,
    &ls_live_menu_screen,
    &ls_live_standings_screen,
};
/* clang-format on */

const ls_screen *ls_screen_at(int number)
{
    return ls_is_below(number, LS_COUNT(screens)) ? screens[number] : NULL;
}

int ls_screen_number(const ls_screen *screen)
{
    int number = 0;
    while (number < LS_COUNT(screens) && screens[number] != screen) {
        number++;
    }
    assert(number < LS_COUNT(screens));
    return number;
}
