/* The menus of one replay: that over the theatre, and that which its card opens. */
#include "modes/modes.h"
#include "present/hud.h"
#include "present/replay_words.h"
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/sharing.h"
#include "screens/theatre.h"

ls_phrase ls_followed_name(const ls_screen_context *context)
{
    const ls_run_state *run = &context->watched->state;
    const ls_views views = ls_views_in(&run->race, &run->views);
    return views.count > 1 ? ls_say(context->language, LS_MARK("Everyone"))
                           : ls_racer_name(context->language, &run->race, views.players[0]);
}

ls_phrase ls_watched_file_name(const ls_run *run, const char *ending)
{
    const char *name = ls_file_name(run->watched->file);
    return ls_say(NULL, "%.*s%s", (int)ls_replay_stem(name), name, ending);
}

/* NULL for one that is not in the player's folder. */
static const ls_replay_card *card_of(const ls_screen_context *context)
{
    return ls_card_of_file(&context->profile->cards, context->watched->watched->file);
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_cards_refresh(context->profile);
}

static const char *on_or_off(const ls_screen_context *context, bool on)
{
    return LS_MARKED(context, on ? LS_MARK("On") : LS_MARK("Off"));
}

static void add_uses(const ls_screen_context *context, ls_menu *menu)
{
    const ls_replay_card *card = card_of(context);
    ls_menu_add(menu, LS_ROW_RACE_GHOST, LS_SAY(context, "Race it as a ghost"), "");
    ls_add_challenge_row(context, menu, context->watched->watched->setup.player_count);
    if (card) {
        ls_add_errand(context, menu, LS_ERRAND_SAVE_REPLAY);
    }
    ls_add_errand(context, menu, LS_ERRAND_FILM);
    if (card && !card->is_record) {
        ls_menu_add_choice(menu, LS_ROW_KEEP_REPLAY, LS_SAY(context, "Keep"),
                           on_or_off(context, card->kept));
        ls_menu_explain(menu, LS_MARK("A replay that you keep is never cleared away."));
    }
}

static ls_move use(const ls_screen_context *context, int id)
{
    const ls_replay *replay = context->watched->watched;
    const ls_replay_card *card = card_of(context);
    ls_error error;
    if (id == LS_ROW_RACE_GHOST) {
        return ls_leave_for(context, LS_INTENT_RACE_WATCHED, 0);
    }
    if (id == LS_ROW_ERRAND + LS_ERRAND_FILM) {
        return ls_run_errand(context, id, ls_watched_file_name(context->watched, ".mp4").text);
    }
    if (ls_is_errand(id)) {
        return ls_run_errand(context, id, replay->file);
    }
    if (id == LS_ROW_CHALLENGE) {
        ls_share_challenge(context, replay);
    } else if (card && !ls_cards_keep(context->profile, card, !card->kept, &error)) {
        ls_notices_report(context->profile->notices, &error);
    }
    ls_cards_refresh(context->profile);
    return ls_stay();
}

static ls_phrase describe_result(const ls_screen_context *context, const ls_replay *replay,
                                 int player)
{
    const ls_mode_def *mode = ls_mode_def_of(replay->setup.mode);
    const struct ls_player_result *result = &replay->result.players[player];
    const char *title = LS_MARKED(context, mode->title);
    const ls_figure time = ls_time_in(context->language, result->time);
    const ls_figure score = ls_score_in(context->language, result->score);
    static const char *const timed[] = {[LS_RUNNING] = LS_MARK("%s. Stopped after %s."),
                                        [LS_GOAL] = LS_MARK("%s. Goal in %s."),
                                        [LS_TIME_UP] = LS_MARK("%s. Out of time after %s.")};
    static const char *const scored[] = {
        [LS_RUNNING] = LS_MARK("%s. Stopped after %s, scoring %s."),
        [LS_GOAL] = LS_MARK("%s. Goal in %s, scoring %s."),
        [LS_TIME_UP] = LS_MARK("%s. Out of time after %s, scoring %s.")};
    return ls_say(context->language, (mode->ranks_by_score ? scored : timed)[result->outcome],
                  title, time.text, score.text);
}

/* Of the racer that is followed. How a rival will end is not known until it does. */
static void draw_about(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_run *run = context->watched;
    const int racer = run->state.views.players[0];
    const ls_phrase byline = ls_replay_byline(context->language, run, racer);
    const ls_phrase result = racer < run->watched->setup.player_count
                                 ? describe_result(context, run->watched, racer)
                                 : (ls_phrase){""};
    ls_draw_note(context, pane, LS_CONTENT(context, ls_replay_road(run->watched)),
                 ls_say(NULL, "%s%s%s", result.text, result.text[0] ? " " : "", byline.text).text);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Replay"));
    if (!ls_draw_help(context, &pane)) {
        draw_about(context, &pane);
    }
}

static void menu_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_run_state *run = &context->watched->state;
    ls_menu_add(menu, LS_ROW_RESUME, LS_SAY(context, "Resume"), "");
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave"), "");
    if (run->race.racer_count > 1) {
        ls_menu_add_choice(menu, LS_ROW_FOLLOW_RACER, LS_SAY(context, "Follow"),
                           ls_followed_name(context).text);
    }
    ls_menu_add_choice(menu, LS_ROW_INPUTS, LS_SAY(context, "Show inputs"),
                       on_or_off(context, context->settings->show_inputs));
    ls_menu_add(menu, LS_ROW_PHOTO, LS_SAY(context, "Photo"), "");
    add_uses(context, menu);
}

static ls_move menu_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    switch (id) {
    case LS_ROW_RESUME:
        return ls_pop();
    case LS_ROW_FOLLOW_RACER:
        ls_run_follow_next(context->watched, step);
        return ls_stay();
    case LS_ROW_INPUTS:
        context->settings->show_inputs = !context->settings->show_inputs;
        return ls_stay();
    case LS_ROW_PHOTO:
        return ls_replace(&ls_photo_screen, 0);
    case LS_ROW_LEAVE:
        return (ls_move){.used = true, .pops = 2};
    default:
        return use(context, id);
    }
}

const ls_screen ls_viewer_menu_screen = {
    "replay-menu", .show = show,    .rows = menu_rows, .choose = menu_choose,
    .draw = draw,  .curtain = true, .watches = true,
};

static void card_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_WATCH, LS_SAY(context, "Watch"), "");
    add_uses(context, menu);
    if (card_of(context)) {
        ls_menu_add(menu, LS_ROW_DELETE, LS_SAY(context, "Delete"), "");
    }
}

static ls_move card_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_WATCH) {
        ls_run_seek(context->watched, 0);
        return ls_replace(&ls_viewer_screen, 0);
    }
    return id == LS_ROW_DELETE ? ls_ask_to_delete(context->watched->watched->file, true)
                               : use(context, id);
}

/* The run plays behind its menu, round and round. */
static ls_move card_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    if (ls_run_has_rolled_out(context->watched)) {
        ls_run_seek(context->watched, 0);
    }
    ls_events unheard = {0};
    ls_run_step(context->watched, NULL, &unheard);
    return ls_stay();
}

/* Where there is a folder to look in, its last row says where the file is. */
static void card_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const char *folder = context->profile->storage.path;
    if (!folder || ls_chosen_row(context) != LS_ROW_DELETE) {
        draw(state, context, ui);
        return;
    }
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Replay"));
    ls_draw_note(context, &pane, LS_SAY(ui, "Its file"),
                 ls_say(NULL, "%s%s", folder, context->watched->watched->file).text);
}

const ls_screen ls_replay_card_screen = {
    "replay-card",     .show = show,      .rows = card_rows, .choose = card_choose,
    .tick = card_tick, .draw = card_draw, .curtain = true,   .watches = true,
};

void ls_add_challenge_row(const ls_screen_context *context, ls_menu *menu, int players)
{
    if (players == 1 && ls_can_copy(context)) {
        ls_menu_add(menu, LS_ROW_CHALLENGE, LS_SAY(context, "Challenge"), "");
        ls_menu_explain(menu, LS_MARK("Copies a link. A friend who opens it races this run."));
    }
}
