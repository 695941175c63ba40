#include "server/log.h"

#include "server/clock.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { LINE_SIZE = 1024 };

void log_line(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (char *letter = line; *letter; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == '\x7f') {
            *letter = ' ';
        }
    }
    struct pollfd log = {STDERR_FILENO, POLLOUT};
    if (poll(&log, 1, 0) == 1) {
        const int64_t now = clock_seconds();
        fprintf(stderr, "%s:%02d %s\n", clock_moment(now).text, (int)(now % 60), line);
    }
}
