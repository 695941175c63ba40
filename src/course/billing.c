/* The lines in which a course describes itself. */
#include "course/plan.h"

enum { MOST_LAPS = 99 };

#define LONGEST_RUN 36000.0 /* seconds */

static ls_billing *billing_of(void *plan)
{
    return &((ls_plan *)plan)->course->billing;
}

bool ls_read_author(void *context, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"name", .title = billing_of(context)->author});
}

bool ls_read_about(void *context, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"text", .title = billing_of(context)->about});
}

bool ls_read_song(void *context, const ls_line *line)
{
    ls_word name;
    return ls_read_only_value(line, (ls_field){"name", .word = &name}) &&
           ls_read_file_name(line, name, ".song", billing_of(context)->song);
}

bool ls_read_mode(void *context, const ls_line *line)
{
    static const char *const modes[] = {"classic", "arcade", "trial", "race", NULL};
    int mode = 0;
    if (!ls_read_only_value(line, (ls_field){"name", .choice = &mode, .choices = modes})) {
        return false;
    }
    ls_copy_text(billing_of(context)->mode, LS_NAME_SIZE, modes[mode]);
    return true;
}

bool ls_read_handling(void *context, const ls_line *line)
{
    static const char *const handlings[] = {"vintage", "modern", NULL};
    int handling = 0;
    if (!ls_read_only_value(line, (ls_field){"name", .choice = &handling, .choices = handlings})) {
        return false;
    }
    billing_of(context)->modern = handling == 1;
    return true;
}

bool ls_read_laps(void *context, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"count", .whole = &billing_of(context)->laps,
                                               .least = 1, .most = MOST_LAPS});
}

bool ls_read_medals(void *context, const ls_line *line)
{
    double *medals = billing_of(context)->medals;
    const int use = LS_PLAIN | LS_NEEDED;
    const ls_field fields[] = {
        {"gold time", use, .number = &medals[0], .least = 1, .most = LONGEST_RUN},
        {"silver time", use, .number = &medals[1], .least = 1, .most = LONGEST_RUN},
        {"bronze time", use, .number = &medals[2], .least = 1, .most = LONGEST_RUN},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    return (medals[0] <= medals[1] && medals[1] <= medals[2]) ||
           ls_line_fail(line, line->values[0],
                        "these times are out of order; put gold, the shortest, first");
}
