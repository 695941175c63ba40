#include "cli/trace.h"

#include "host/files.h"
#include "host/system.h"

#include <string.h>

FILE *trace_open(const char *path, ls_error *error)
{
    FILE *trace = system_open(path, "wb");
    if (trace == NULL) {
        file_fail_to_write(path, error);
    } else {
        fputs("tick,stage,z,x,speed,bend,score\n", trace);
    }
    return trace;
}

/* A name must stay one cell, and a spreadsheet must not take it for a formula. */
static void write_cell(FILE *file, const char *text)
{
    const bool quoted = strpbrk(text, ",\"") != NULL;
    fprintf(file, "%s%s", quoted ? "\"" : "", strspn(text, "=+-@\t") > 0 ? "'" : "");
    for (; *text != '\0'; text++) {
        fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
    }
    fputs(quoted ? "\"" : "", file);
}

void trace_add(FILE *trace, const ls_race *race, const ls_course *course)
{
    const ls_car *car = &race->cars[0];
    fprintf(trace, "%d,", race->tick);
    write_cell(trace, course->stages[car->place.stage].name);
    fprintf(trace, ",%.4f,%.6f,%.4f,%.6f,%lld\n", car->distance, car->x / LS_ROAD_HALF_WIDTH + 0.0,
            car->speed / LS_KMH, ls_road_at(course, car->place).bend + 0.0,
            (long long)race->racers[0].score);
}

bool trace_finish(FILE *trace, const char *path, ls_error *error)
{
    return (fflush(trace) == 0 && !ferror(trace)) || file_fail_to_write(path, error);
}
