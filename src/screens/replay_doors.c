#include "screens/replay_doors.h"

#include "profile/art_search.h"
#include "screens/screens.h"

static bool watch(const ls_screen_context *context, ls_replay *replay, ls_error *error)
{
    ls_shelf_find_art(&context->profile->shelf, &replay->course);
    return ls_run_watch(context->watched, replay, error);
}

bool ls_take_replay(const ls_screen_context *context, const char *name, ls_bytes bytes, bool listed,
                    ls_error *error)
{
    ls_replay *replay = ls_replay_load(name, bytes, error);
    if (replay && listed && replay->credits.driver <= LS_DRIVEN_BY_PLAYER) {
        ls_cards_adopt(context->profile, replay, bytes);
    }
    return replay && watch(context, replay, error);
}

static bool take_file(const ls_screen_context *context, const char *file, ls_error *error)
{
    ls_profile *profile = context->profile;
    ls_replay *replay = ls_replays_load(&profile->replays, &profile->storage, file, error);
    return replay && watch(context, replay, error);
}

static ls_move refuse(const ls_screen_context *context, const ls_error *error)
{
    ls_notices_report(context->profile->notices, error);
    return ls_stay();
}

ls_move ls_watch_bytes(const ls_screen_context *context, const char *name, ls_bytes bytes)
{
    ls_error error;
    return ls_take_replay(context, name, bytes, false, &error) ? ls_push(&ls_viewer_screen, 0)
                                                               : refuse(context, &error);
}

ls_move ls_race_bytes(const ls_screen_context *context, const char *name, ls_bytes bytes)
{
    ls_error error;
    return ls_take_replay(context, name, bytes, true, &error)
               ? ls_leave_for(context, LS_INTENT_RACE_WATCHED, 0)
               : refuse(context, &error);
}

ls_move ls_open_replay(const ls_screen_context *context, const char *file)
{
    ls_error error;
    return take_file(context, file, &error) ? ls_push(&ls_viewer_screen, 0)
                                            : refuse(context, &error);
}
