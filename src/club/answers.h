/* What a club lists, as values. front/server/openapi.yaml says what each field means. */
#ifndef LS_CLUB_ANSWERS_H
#define LS_CLUB_ANSWERS_H

#include "club/json.h"
#include "profile/preview.h"

enum { LS_BOARD_ID_SIZE = 40 };

typedef struct ls_board {
    char id[LS_BOARD_ID_SIZE]; /* a plain code, or empty */
    char title[LS_TITLE_SIZE], leader[LS_TITLE_SIZE];
    char mode[LS_NAME_SIZE], handling[LS_NAME_SIZE], difficulty[LS_NAME_SIZE];
    char car_class[LS_NAME_SIZE], route[LS_TITLE_SIZE], stage[LS_TITLE_SIZE];
    int rivals, players;
    bool mirror, by_score, has_preview;
    ls_preview preview;
} ls_board;

/* A line of a board, or of a season's table. */
typedef struct ls_ranking {
    int rank;
    char name[LS_TITLE_SIZE], car[LS_NAME_SIZE];
    int64_t player, run, score;
    int ticks, points, wins;
    bool assisted, followed;
} ls_ranking;

typedef enum ls_contest_phase { LS_COMING, LS_OPEN, LS_OVER } ls_contest_phase;

typedef struct ls_club_contest {
    int64_t id, starts, ends;
    char title[LS_TITLE_SIZE], season[LS_TITLE_SIZE];
    ls_contest_phase phase;
    ls_board board;
} ls_club_contest;

typedef struct ls_club_track {
    int64_t id, player;
    char title[LS_TITLE_SIZE], about[LS_TITLE_SIZE], author[LS_TITLE_SIZE];
    char course[LS_NAME_SIZE]; /* its hash */
    int players, likes;
    bool liked, has_preview;
    ls_preview preview;
} ls_club_track;

void ls_board_read(ls_board *board, ls_json json);
void ls_ranking_read(ls_ranking *standing, ls_json json);
void ls_club_contest_read(ls_club_contest *contest, ls_json json);
void ls_club_track_read(ls_club_track *track, ls_json json);

/* A replay has the name that its player had as they drove, which may have been none, or one that
 * the club's owner has since changed. This gives it the line's name, if the line has one. */
void ls_ranking_credit(const ls_ranking *standing, ls_buffer *replay);

#endif
