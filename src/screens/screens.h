/* Every screen, and the ways into those that need more than a push. */
#ifndef LS_SCREENS_SCREENS_H
#define LS_SCREENS_SCREENS_H

#include "screens/screen.h"

extern const ls_screen ls_title_screen;
extern const ls_screen ls_modes_screen;
extern const ls_screen ls_quick_drive_screen;
extern const ls_screen ls_past_runs_screen;
extern const ls_screen ls_courses_screen;
extern const ls_screen ls_garage_screen;
extern const ls_screen ls_cars_screen;
extern const ls_screen ls_seed_screen;
extern const ls_screen ls_typing_screen;
extern const ls_screen ls_join_screen;
extern const ls_screen ls_run_screen;
extern const ls_screen ls_editing_screen;
extern const ls_screen ls_pause_screen;
extern const ls_screen ls_leave_screen;
extern const ls_screen ls_finish_screen;
extern const ls_screen ls_ending_screen;
extern const ls_screen ls_map_screen;
extern const ls_screen ls_results_screen;
extern const ls_screen ls_standings_screen;
extern const ls_screen ls_initials_screen;
extern const ls_screen ls_records_screen;
extern const ls_screen ls_replays_screen;
extern const ls_screen ls_viewer_screen;
extern const ls_screen ls_viewer_menu_screen;
extern const ls_screen ls_replay_card_screen;
extern const ls_screen ls_replay_delete_screen;
extern const ls_screen ls_replay_result_screen;
extern const ls_screen ls_photo_screen;
extern const ls_screen ls_options_screen;
extern const ls_screen ls_settings_screen;
extern const ls_screen ls_bindings_screen;
extern const ls_screen ls_languages_screen;
extern const ls_screen ls_backup_screen;
extern const ls_screen ls_turntable_screen;

/* The career's. */
extern const ls_screen ls_tracks_screen, ls_career_screen, ls_cup_screen, ls_own_cups_screen,
    ls_briefing_screen, ls_stars_screen, ls_podium_screen, ls_trophies_screen;

extern const ls_screen ls_school_screen, ls_lesson_screen;

/* They are numbered for saved states. NULL past the last. */
const ls_screen *ls_screen_at(int number);
int ls_screen_number(const ls_screen *screen);

/* Each of these stays, with a notice, where it cannot do what it says. */

ls_move ls_open_garage(const ls_screen_context *context, int slot, ls_mode mode,
                       bool mode_is_fixed);
ls_move ls_open_trip(const ls_screen_context *context, ls_trip trip);
ls_move ls_open_courses(const ls_screen_context *context, int slot);
ls_move ls_open_replay(const ls_screen_context *context, const char *file);

/* At an entry's table and row; for NULL, at the table last added to. */
ls_move ls_open_records(const ls_screen_context *context, const ls_entry *entry);

/* Starts the run that the garage's choices describe. */
ls_move ls_start_driving(const ls_screen_context *context);

/* Starts the event that has been briefed. */
ls_move ls_start_event(const ls_screen_context *context);

/* To the screen for the outing's run, which has just been started. */
ls_move ls_open_run(const ls_screen_context *context);

/* From a screen (NULL for the run itself) to the next that the closed run's end calls for. */
ls_move ls_after_finish(const ls_screen_context *context, const ls_screen *from);

/* What a lesson tells the player to do, in the words of their device; and that, over its road. */
ls_phrase ls_lesson_instruction(const ls_screen_context *context, ls_lesson lesson);
void ls_draw_instruction(const ls_screen_context *context, const ls_ui *road);

/* For ls_draw_cards: the course of the row's slot, which is its id less LS_ROW_ITEM. */
void ls_draw_course_card(const ls_screen_context *context, const ls_ui *card,
                         const ls_menu_row *row, bool lit);

/* What gives up the outing's run. A course's value is its slot, and a trip's is its number. */
typedef enum ls_intent {
    LS_INTENT_RETRY,
    LS_INTENT_MAIN_MENU,
    LS_INTENT_QUIT,
    LS_INTENT_COURSE,
    LS_INTENT_TRIP,
    LS_INTENT_JOURNEY,
    LS_INTENT_RACE_WATCHED,
    LS_INTENT_COUNT,
} ls_intent;

/* The first asks only if a run is at stake, and the second always does. */
ls_move ls_leave_for(const ls_screen_context *context, ls_intent intent, uint32_t value);
ls_move ls_ask_to_leave(ls_intent intent, uint32_t value);

/* For ls_join_screen's `enter`: what the players are seated for. */
typedef enum ls_join_purpose { LS_JOIN_FOR_RUN, LS_JOIN_FOR_CUP, LS_JOIN_FOR_ROOM } ls_join_purpose;

#endif
