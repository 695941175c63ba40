/* Which cards the list shows, and in what order. */
#include "profile/cards.h"

#include "modes/modes.h"
#include "profile/profile.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(first, second) (((first) > (second)) - ((first) < (second)))

typedef struct sorted_card {
    const ls_replay_card *card;
    char key[LS_TITLE_SIZE]; /* its course's title, or its driver's name */
} sorted_card;

static bool passes(const ls_replay_card *card, ls_card_filter filter)
{
    switch (filter) {
    case LS_FINISHED_CARDS:
        return card->readable && card->result.outcome == LS_GOAL;
    case LS_RECORD_CARDS:
        return card->is_record;
    case LS_FRIENDS_CARDS:
        return card->from_friend;
    case LS_KEPT_CARDS:
        return card->kept;
    default:
        return true;
    }
}

static int newest_first(const void *first, const void *second)
{
    const ls_replay_card *one = ((const sorted_card *)first)->card;
    const ls_replay_card *two = ((const sorted_card *)second)->card;
    const int by_date = COMPARE(two->listed_on, one->listed_on);
    return by_date ? by_date : strcmp(two->file, one->file);
}

static int by_key(const sorted_card *one, const sorted_card *two)
{
    return strcmp(one->key, two->key);
}

static int by_driver(const void *first, const void *second)
{
    const int order = by_key(first, second);
    return order ? order : newest_first(first, second);
}

/* Within a mode: by score, or by time with those that finished first. */
static int best_first(const ls_replay_card *one, const ls_replay_card *two)
{
    const int by_goal = COMPARE(two->result.outcome == LS_GOAL, one->result.outcome == LS_GOAL);
    if (one->mode != two->mode) {
        return COMPARE(one->mode, two->mode);
    }
    if (ls_mode_def_of(one->mode)->ranks_by_score) {
        return COMPARE(two->result.score, one->result.score);
    }
    return by_goal ? by_goal : COMPARE(one->result.time, two->result.time);
}

static int by_course(const void *first, const void *second)
{
    const sorted_card *one = first;
    const sorted_card *two = second;
    const int order = by_key(one, two) ? by_key(one, two) : best_first(one->card, two->card);
    return order ? order : newest_first(first, second);
}

static sorted_card keyed(ls_profile *profile, const ls_replay_card *card, ls_card_order order)
{
    sorted_card sorted = {card};
    const ls_venue *venue = order == LS_BY_COURSE ? ls_card_venue(profile, card, true) : NULL;
    if (venue) {
        ls_copy_text(sorted.key, sizeof sorted.key, venue->title);
    } else if (order == LS_BY_DRIVER && card->from_friend) {
        /* The player's own have no key, and so come first. */
        ls_copy_text(sorted.key, sizeof sorted.key,
                     card->credits.name[0] ? card->credits.name : " ");
    }
    ls_lower_case(sorted.key);
    return sorted;
}

void ls_cards_arrange(ls_profile *profile, ls_card_order order, ls_card_filter filter)
{
    static int (*const comparers[LS_CARD_ORDERS])(const void *, const void *) = {
        newest_first, by_course, by_driver};
    ls_replay_cards *cards = &profile->cards;
    if (cards->arranged && cards->order == order && cards->filter == filter) {
        return;
    }
    cards->arranged = true;
    cards->order = order;
    cards->filter = filter;
    const size_t room = (size_t)cards->count + 1;
    sorted_card *sorted = malloc(room * sizeof *sorted);
    free(cards->shown);
    cards->shown = malloc(room * sizeof *cards->shown);
    cards->shown_count = 0;
    if (sorted && cards->shown) {
        for (int index = 0; index < cards->count; index++) {
            if (passes(&cards->list[index], filter)) {
                sorted[cards->shown_count++] = keyed(profile, &cards->list[index], order);
            }
        }
        qsort(sorted, (size_t)cards->shown_count, sizeof *sorted, comparers[order]);
        for (int index = 0; index < cards->shown_count; index++) {
            cards->shown[index] = (int)(sorted[index].card - cards->list);
        }
    }
    free(sorted);
}
