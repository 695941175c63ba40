/* Asks before a replay is deleted. */
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/theatre.h"

/* A name would not fit in a state, so its hash stands for it, less the bit that says whether the
 * replay's own menu lies between this and the list. */
typedef struct delete_screen {
    int64_t file;
} delete_screen;

static int64_t key_of(const char *file)
{
    return (int64_t)(ls_hash_text(LS_HASH_START, file) >> 2 << 1);
}

ls_move ls_ask_to_delete(const char *file, bool over_its_menu)
{
    return ls_push(&ls_replay_delete_screen, key_of(file) | over_its_menu);
}

/* NULL if it has gone. */
static const ls_replay_card *card_of(const delete_screen *screen, const ls_screen_context *context)
{
    const ls_replay_cards *cards = &context->profile->cards;
    for (int index = 0; index < cards->count; index++) {
        if (key_of(cards->list[index].file) == (screen->file & ~1)) {
            return &cards->list[index];
        }
    }
    return NULL;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    ((delete_screen *)state)->file = argument;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, keep it"), "");
    ls_menu_add(menu, LS_ROW_DELETE, LS_SAY(context, "Delete"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const delete_screen *screen = state;
    const ls_replay_card *card = card_of(screen, context);
    ls_error error;
    if (id != LS_ROW_DELETE || !card) {
        return ls_pop();
    }
    if (!ls_cards_delete(context->profile, card, &error)) {
        ls_notices_report(context->profile->notices, &error);
    }
    return (ls_move){.used = true, .pops = 1 + (int)(screen->file & 1)};
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_replay_card *card = card_of(state, context);
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Delete it?"));
    if (card) {
        const ls_venue *venue = ls_card_venue(context->profile, card, true);
        ls_phrase title = ls_say(
            NULL, "%s", venue ? LS_CONTENT(context, venue->title) : ls_file_name(card->file));
        ls_caption_add(&title, venue ? ls_time_in(ui->language, card->result.time).text : "");
        ls_draw_note(context, &pane, title.text,
                     card->is_record ? LS_SAY(ui, "Its record stays, but loses its ghost for good.")
                                     : LS_SAY(ui, "This cannot be undone."));
    }
}

const ls_screen ls_replay_delete_screen = {
    "replay-delete",  sizeof(delete_screen), .enter = enter,  .rows = rows,
    .choose = choose, .draw = draw,          .curtain = true,
};
