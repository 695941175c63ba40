/* A stranger's replay or track is read by a new process of this same program, which has a cap on
 * its time and memory, and no database. It is given a pack of notes and gives a pack of findings:
 *
 *     task "run"      file, contest/ID...  ->  facts: {course, board, run, contests}
 *     task "track"    file                 ->  facts: {course, track}; picture
 *     task "picture"  built-in, trip or file  ->  picture
 *
 * or else a record "error". */
#ifndef SERVER_EXAMINE_EXAMINER_H
#define SERVER_EXAMINE_EXAMINER_H

#include "server/http/request.h"

/* The command line's word for being that process. */
#define EXAMINE_COMMAND "examine"
#define EXAMINER_TITLE "longshore-exam" /* as ps shows it */

/* In LANE_EXAMINE: hands over the request's notes, with its body as the file if it has one. Then it
 * goes on to `keep` in LANE_WRITE, or is refused. */
void examiner_ask(http_request *request, const char *task, request_handler *keep);

/* The facts are the transaction's. */
const cJSON *examiner_facts(const http_request *request);
ls_bytes examiner_picture(const http_request *request);

/* The other side: from standard input to standard output. Gives the exit status. */
int examiner_main(const char *task);

#endif
