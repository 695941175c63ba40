/* What the club records of a course and of a board, as JSON objects that are the caller's. */
#ifndef SERVER_EXAMINE_FACTS_H
#define SERVER_EXAMINE_FACTS_H

#include "server/json.h"
#include "sim/race.h"

/* Its digest, title, trip, outline and preview. A mirror's are those of the course it is of. */
cJSON *facts_of_course(const ls_course *course);

/* A trip's course, by its `trip`: "trip=7". NULL if that is no trip. */
ls_course *facts_load_trip(const char *trip, ls_error *error);

typedef struct board_desc {
    const ls_course *course; /* as it is driven */
    const cJSON *course_facts;
    const ls_setup *setup;
    int rules;
    const char *route; /* the forks, if they part one board from another */
    int64_t contest;   /* or 0 */
} board_desc;

/* The columns of `boards`, but for its numbers and its course. */
cJSON *facts_of_board(const board_desc *desc);

/* Cleans a stranger's text first. */
void facts_add_text(cJSON *facts, const char *key, const char *text);
void facts_add_hash(cJSON *facts, const char *key, ls_hash hash);

#endif
