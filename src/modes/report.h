/* The JSON that `sim` and `verify` print. It is here so that the WASI verifier, which has nothing
 * but the core, prints the same bytes. */
#ifndef LS_MODES_REPORT_H
#define LS_MODES_REPORT_H

#include "replay/replay.h"

/* Each adds one object, on one line. The figures are the first player's. */
void ls_report_race(const ls_race *race, const ls_course *course, ls_buffer *json);

/* Only the fields of the first, for any player, so that the caller can add its own. */
void ls_report_player(const ls_race *race, const ls_course *course, int player, ls_buffer *json);

/* Loads and verifies a replay's bytes. If that fails, the object says why, as `error` does. */
bool ls_report_verification(const char *file, ls_bytes bytes, ls_buffer *json, ls_error *error);

/* The same object for a file that could not even be read. */
void ls_report_refusal(const ls_error *error, ls_buffer *json);

/* Adds any text as a JSON string. */
void ls_report_string(ls_buffer *json, const char *text);

/* Each adds a comma, and then a key and its value. */
void ls_report_text(ls_buffer *json, const char *key, const char *text);
void ls_report_flag(ls_buffer *json, const char *key, bool flag);

#endif
