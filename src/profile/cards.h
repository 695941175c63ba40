/* A card for each replay in the player's folder: what its header says, for the list to sort and for
 * a time trial to pick ghosts from. Each file is read once. */
#ifndef LS_PROFILE_CARDS_H
#define LS_PROFILE_CARDS_H

#include "profile/preview.h"
#include "profile/records.h"
#include "replay/replay.h"

typedef struct ls_replay_card {
    char file[LS_TITLE_SIZE];
    int bytes;
    int listed_on; /* the day that it came into the folder, as far as its name tells */
    bool readable; /* if not, what follows is unknown, but for the last three */
    ls_hash course, state;
    ls_mode mode;
    ls_handling_kind handling;
    int start_stage, start_segment, players;
    bool single_stage, rewound;
    ls_credits credits; /* with the date from the file's name, if it has none of its own */
    char car[LS_CAR_NAME_SIZE], car_title[LS_TITLE_SIZE];
    ls_class car_class;
    int colour;
    struct ls_player_result result;

    bool from_friend;
    bool is_record; /* a record names it */
    bool kept;      /* it is never cleared */
} ls_replay_card;

/* Where a run was driven. It takes a load of the whole replay, so cards share them. */
typedef struct ls_venue {
    ls_hash course;
    int stage; /* or -1 for all of it */
    bool mirrored;
    char title[LS_TITLE_SIZE];
    ls_vista vista;
} ls_venue;

typedef enum ls_card_order {
    LS_NEWEST_FIRST,
    LS_BY_COURSE, /* and then the best first */
    LS_BY_DRIVER,
    LS_CARD_ORDERS
} ls_card_order;

typedef enum ls_card_filter {
    LS_ALL_CARDS,
    LS_FINISHED_CARDS,
    LS_RECORD_CARDS,
    LS_FRIENDS_CARDS,
    LS_KEPT_CARDS,
    LS_CARD_FILTERS
} ls_card_filter;

/* Start it zeroed. */
typedef struct ls_replay_cards {
    ls_replay_card *list; /* by the file's name */
    int count;
    int *shown; /* indexes into that, in the order of the last ls_cards_arrange */
    int shown_count;
    bool arranged;
    ls_card_order order;
    ls_card_filter filter;
    ls_buffer venues;
    int64_t unkept_bytes;
} ls_replay_cards;

struct ls_profile;

/* Each of these works on the profile's cards. The first brings them up to date with the folder,
 * and leaves none shown. The second does nothing if they stand so already. */
void ls_cards_refresh(struct ls_profile *profile);
void ls_cards_arrange(struct ls_profile *profile, ls_card_order order, ls_card_filter filter);

/* NULL if the replay does not load. Unless `may_load`, also if it is not known yet. The pointer is
 * good until the next call. */
const ls_venue *ls_card_venue(struct ls_profile *profile, const ls_replay_card *card,
                              bool may_load);

/* NULL if there is none. */
const ls_replay_card *ls_card_of_file(const ls_replay_cards *cards, const char *file);

/* Puts a replay from elsewhere in the folder, unless that run is there already, and gives `replay`
 * the name that it has there. What goes wrong becomes a notice. */
void ls_cards_adopt(struct ls_profile *profile, ls_replay *replay, ls_bytes bytes);

/* Refresh the cards after either. */
bool ls_cards_keep(struct ls_profile *profile, const ls_replay_card *card, bool kept,
                   ls_error *error);
bool ls_cards_delete(struct ls_profile *profile, const ls_replay_card *card, ls_error *error);

void ls_cards_free(ls_replay_cards *cards);

#endif
