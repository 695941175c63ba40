/* The log: a line for each event, on standard error. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "base/bytes.h"

/* From any thread. Control characters become spaces, so no stranger's text can forge a line. If
 * nobody is reading the log, the line is dropped: the club never waits for it. */
void log_line(const char *format, ...) LS_PRINTF(1, 2);

#endif
