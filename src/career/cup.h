/* A cup: some events, each on a named course, and what it takes and gives. It is a plain value,
 * read from a text file that docs/career.md describes. */
#ifndef LS_CAREER_CUP_H
#define LS_CAREER_CUP_H

#include "sim/roster.h"

enum {
    LS_MAX_CUP_EVENTS = 12,
    LS_MAX_PRIZES = 8,
    LS_STARS = 3, /* an event */
    LS_HIGHEST_LEVEL = 100,
    LS_MOST_CUP_LAPS = 9,
};

typedef enum ls_discipline {
    LS_CUP_RACE,
    LS_CUP_DUEL,
    LS_CUP_TIME_ATTACK,
    LS_CUP_ELIMINATION,
    LS_CUP_DRIFT,
    LS_CUP_TRAFFIC,
    LS_CUP_PASSENGER,
} ls_discipline;

enum { LS_DISCIPLINE_COUNT = LS_CUP_PASSENGER + 1 };

/* The keywords of the file, in that order, ending in NULL. */
extern const char *const ls_discipline_names[];

typedef struct ls_cup_event {
    ls_discipline discipline;
    char course[LS_TITLE_SIZE]; /* its file's name, in lower case and with no ending */
    bool mirrored;
    int laps;    /* 0 leaves it to the course */
    int traffic; /* or LS_USUAL_TRAFFIC, for the discipline's own */
    int rival;   /* of the roster, in a duel */
    int seed;
    int line; /* in the file */
} ls_cup_event;

/* What so many stars open: a car, or if that is empty, a livery. */
typedef struct ls_prize {
    int stars;
    char car[LS_NAME_SIZE];
    int colour;
} ls_prize;

typedef struct ls_cup {
    char name[LS_NAME_SIZE]; /* its file's, in lower case and with no ending */
    char title[LS_TITLE_SIZE], about[LS_TITLE_SIZE];
    ls_class car_class;
    int level;    /* up to LS_HIGHEST_LEVEL: how quick its rivals are, and how hard its targets */
    int opens_at; /* stars */
    int event_count, prize_count;
    ls_cup_event events[LS_MAX_CUP_EVENTS];
    ls_prize prizes[LS_MAX_PRIZES];
} ls_cup;

/* It checks the names of cars and rivals, but not those of courses. */
bool ls_cup_read(ls_cup *cup, const char *file, ls_bytes text, const ls_roster *roster,
                 ls_error *error);

/* True of "NAME.cup", and of "NAME.cup.txt", since Notepad adds that to what it saves. */
bool ls_is_cup_name(const char *path);

/* The name by which a cup knows a course's or a cup's file: "x/Dawn.course.txt" gives "dawn". */
void ls_short_name(char *name, size_t size, const char *path);

/* For one copied from bytes that anyone may have written. */
bool ls_cup_event_valid(const ls_cup_event *event);

#endif
