/* Reading the cards. card_order.c arranges them. */
#include "profile/cards.h"

#include "profile/profile.h"
#include "profile/unkept.h"
#include "replay/glance.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRIEND_PREFIX LS_REPLAY_FOLDER "/friend-"

enum { EARLIEST_DATE = 10000101, LAST_DATE = 99991231 };

static int compare_files(const void *first, const void *second)
{
    return strcmp(((const ls_replay_card *)first)->file, ((const ls_replay_card *)second)->file);
}

static ls_replay_card *find(const ls_replay_cards *cards, const char *file)
{
    ls_replay_card key;
    ls_copy_text(key.file, sizeof key.file, file);
    return cards->count > 0
               ? bsearch(&key, cards->list, (size_t)cards->count, sizeof key, compare_files)
               : NULL;
}

const ls_replay_card *ls_card_of_file(const ls_replay_cards *cards, const char *file)
{
    return find(cards, file);
}

/* The game's own names, and those that it gives to friends' runs, begin with the day. */
static int date_in_name(const char *file)
{
    const bool adopted = ls_starts_with(file, FRIEND_PREFIX);
    const long date = strtol(adopted ? file + strlen(FRIEND_PREFIX) : ls_file_name(file), NULL, 10);
    return date >= EARLIEST_DATE && date <= LAST_DATE ? (int)date : 0;
}

static void fill_card(ls_replay_card *card, const ls_replay *replay)
{
    const ls_setup *setup = &replay->setup;
    const ls_entrant *entrant = &setup->players[0];
    card->readable = true;
    card->state = replay->result.state_hash;
    card->mode = setup->mode;
    card->handling = setup->handling;
    card->start_stage = setup->start_stage;
    card->start_segment = setup->start_segment;
    card->players = setup->player_count;
    card->single_stage = setup->single_stage;
    card->rewound = replay->rewound;
    card->credits = replay->credits;
    ls_copy_text(card->car, sizeof card->car, entrant->car.name);
    ls_copy_text(card->car_title, sizeof card->car_title, entrant->car.title);
    card->car_class = entrant->car.car_class;
    card->colour = entrant->colour;
    card->result = replay->result.players[0];
}

static void read_card(const ls_storage *storage, ls_replay_card *card)
{
    ls_buffer bytes = {0};
    ls_error unused; /* it is told when the card is opened */
    ls_replay *replay = malloc(sizeof *replay);
    if (replay && ls_storage_read(storage, card->file, &bytes, &unused) == LS_FOUND &&
        ls_replay_glance(ls_buffer_bytes(&bytes), replay, &card->course)) {
        fill_card(card, replay);
    }
    card->bytes = (int)bytes.size;
    const int named = date_in_name(card->file);
    card->credits.date = card->credits.date ? card->credits.date : named;
    card->listed_on = named ? named : card->credits.date;
    ls_buffer_free(&bytes);
    free(replay);
}

typedef struct search {
    const ls_profile *profile;
    ls_buffer found;
} search;

/* The last run's file may have taken the name of one that was deleted, so it is read afresh. */
static void find_card(void *argument, const char *name)
{
    search *state = argument;
    const ls_profile *profile = state->profile;
    ls_replay_card card = {""};
    snprintf(card.file, sizeof card.file, LS_REPLAY_FOLDER "/%s", name);
    if (ls_replay_stem(name) == strlen(name)) {
        return;
    }
    const ls_replay_card *known = find(&profile->cards, card.file);
    if (known && known->readable && strcmp(card.file, profile->replays.last_file) != 0) {
        card = *known;
    } else {
        read_card(&profile->storage, &card);
    }
    card.kept = true;
    card.is_record = false;
    ls_buffer_add(&state->found, &card, sizeof card);
}

static void mark_unkept(void *argument, const char *file, int bytes)
{
    ls_replay_cards *cards = argument;
    ls_replay_card *card = find(cards, file);
    if (card && card->kept && !card->is_record && card->bytes == bytes) {
        card->kept = false;
        cards->unkept_bytes += bytes;
    }
}

/* A friend's file that was copied in by hand is known by its driver's name. */
static bool is_from_friend(const ls_profile *profile, const ls_replay_card *card)
{
    return ls_starts_with(card->file, FRIEND_PREFIX) ||
           (card->kept && !card->is_record && card->credits.name[0] &&
            !ls_profile_goes_by(profile, card->credits.name));
}

void ls_cards_refresh(ls_profile *profile)
{
    ls_replay_cards *cards = &profile->cards;
    search state = {profile};
    ls_storage_list(&profile->storage, LS_REPLAY_FOLDER, find_card, &state);
    free(cards->list);
    cards->list = (ls_replay_card *)(void *)state.found.data;
    cards->count = (int)(state.found.size / sizeof *cards->list);
    cards->shown_count = 0;
    cards->arranged = false;
    cards->unkept_bytes = 0;
    if (cards->count == 0) {
        return;
    }
    qsort(cards->list, (size_t)cards->count, sizeof *cards->list, compare_files);
    for (int index = 0; index < profile->records.count; index++) {
        ls_replay_card *card = find(cards, profile->records.entries[index].replay);
        if (card) {
            card->is_record = true;
        }
    }
    ls_error unused; /* it is told when a run is saved, and until it is mended all are kept */
    ls_unkept_read(&profile->storage, mark_unkept, cards, &unused);
    for (int index = 0; index < cards->count; index++) {
        cards->list[index].from_friend = is_from_friend(profile, &cards->list[index]);
    }
}

static void describe_venue(ls_venue *venue, const ls_replay *replay)
{
    const ls_course *course = replay->course;
    const ls_stage *stage = &course->stages[replay->setup.start_stage];
    ls_copy_text(venue->title, sizeof venue->title,
                 replay->setup.single_stage ? stage->title : course->title);
    venue->mirrored = course->mirrored;
    ls_vista_of(&venue->vista, stage->theme);
}

const ls_venue *ls_card_venue(ls_profile *profile, const ls_replay_card *card, bool may_load)
{
    ls_replay_cards *cards = &profile->cards;
    const ls_venue *venues = (const ls_venue *)(void *)cards->venues.data;
    const int count = (int)(cards->venues.size / sizeof *venues);
    ls_venue venue = {card->course, card->single_stage ? card->start_stage : -1};
    for (int index = 0; card->readable && index < count; index++) {
        if (venues[index].course == venue.course && venues[index].stage == venue.stage) {
            return &venues[index];
        }
    }
    if (!may_load || !card->readable) {
        return NULL;
    }
    ls_error unused;
    ls_replay *replay = ls_replays_load(&profile->replays, &profile->storage, card->file, &unused);
    if (replay) {
        describe_venue(&venue, replay);
        ls_buffer_add(&cards->venues, &venue, sizeof venue);
    }
    cards->list[card - cards->list].readable = replay != NULL;
    ls_replay_destroy(replay);
    return ls_card_venue(profile, card, false);
}

static const ls_replay_card *card_of_run(ls_profile *profile, const ls_replay *replay,
                                         ls_bytes bytes)
{
    for (int index = 0; index < profile->cards.count; index++) {
        const ls_replay_card *card = &profile->cards.list[index];
        if (card->readable && card->state == replay->result.state_hash &&
            card->course == replay->course->hash && (size_t)card->bytes == bytes.size &&
            strcmp(card->credits.name, replay->credits.name) == 0) {
            return card;
        }
    }
    return NULL;
}

void ls_cards_adopt(ls_profile *profile, ls_replay *replay, ls_bytes bytes)
{
    ls_cards_refresh(profile);
    const ls_replay_card *known = card_of_run(profile, replay, bytes);
    if (known) {
        ls_copy_text(replay->file, sizeof replay->file, known->file);
        return;
    }
    char file[LS_TITLE_SIZE];
    snprintf(file, sizeof file, FRIEND_PREFIX "%08d-%016" PRIx64 LS_REPLAY_EXTENSION,
             ls_profile_today(profile), ls_hash_bytes(LS_HASH_START, bytes));
    ls_error error;
    if (!ls_storage_write(&profile->storage, file, bytes, &error)) {
        ls_notices_report(profile->notices, &error);
    } else if (profile->storage.write) {
        ls_copy_text(replay->file, sizeof replay->file, file);
    }
}

bool ls_cards_keep(ls_profile *profile, const ls_replay_card *card, bool kept, ls_error *error)
{
    return ls_unkept_set(&profile->storage, card->file, kept ? 0 : card->bytes, error);
}

bool ls_cards_delete(ls_profile *profile, const ls_replay_card *card, ls_error *error)
{
    ls_replays *replays = &profile->replays;
    if (!ls_storage_remove(&profile->storage, card->file, error)) {
        return false;
    }
    if (strcmp(card->file, replays->last_file) == 0) {
        ls_buffer_free(&replays->last);
    }
    return card->kept || ls_unkept_set(&profile->storage, card->file, 0, error);
}

void ls_cards_free(ls_replay_cards *cards)
{
    free(cards->list);
    free(cards->shown);
    ls_buffer_free(&cards->venues);
}
