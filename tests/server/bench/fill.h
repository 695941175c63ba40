/* A club of a million, written straight into the database. */
#ifndef TEST_SERVER_BENCH_FILL_H
#define TEST_SERVER_BENCH_FILL_H

enum { CROWD = 1000000, SMALL_BOARDS = 5000 };

/* The club has one run, by player 1. This puts a crowd on its board, within 50 s of it either way,
 * and one more run on each of the small boards. All share its file. Player 1 follows all they may.
 */
void fill_the_club(void);

#endif
