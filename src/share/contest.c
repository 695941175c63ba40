/* Reads and writes a contest's text. */
#include "share/contest.h"

#include "career/cup.h"
#include "text/figures.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT = 1, MOST_SEED = 2000000000, HASH_DIGITS = 16 };

static bool read_format(void *contest, const ls_line *line)
{
    (void)contest;
    return ls_read_format(line, FORMAT);
}

static bool read_title(void *contest, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"title", .title = ((ls_contest *)contest)->title});
}

static bool read_hash(const ls_line *line, ls_word word, ls_hash *hash)
{
    bool good = word.length == HASH_DIGITS;
    *hash = 0;
    for (int index = 0; good && index < HASH_DIGITS; index++) {
        const int digit = ls_hex_digit(word.text[index]);
        *hash = *hash << 4 | (ls_hash)(digit & 15);
        good = digit >= 0;
    }
    return good || ls_line_fail(line, word,
                                "a hash is 16 hexadecimal digits; \"longshore check\" prints it");
}

static bool read_course(void *context, const ls_line *line)
{
    ls_contest *contest = context;
    char name[LS_TITLE_SIZE];
    ls_word hash = {0};
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .title = name},
        {"hash", .word = &hash},
        {"mirror", .flag = &contest->mirrored},
        {"stage", .name = contest->stage},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if (ls_file_name(name) != name) {
        return ls_line_fail(line, line->values[0],
                            "put the course beside the contest, and give its name alone");
    }
    ls_short_name(contest->course, sizeof contest->course, name);
    return !hash.text || read_hash(line, hash, &contest->hash);
}

static bool read_mode(void *contest, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"mode", .choice = &((ls_contest *)contest)->mode,
                                               .choices = ls_mode_names});
}

static bool read_handling(void *contest, const ls_line *line)
{
    return ls_read_only_value(line,
                              (ls_field){"handling", .choice = &((ls_contest *)contest)->handling,
                                         .choices = ls_handling_names});
}

static bool read_difficulty(void *contest, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"difficulty",
                                               .choice = &((ls_contest *)contest)->difficulty,
                                               .choices = ls_difficulty_names});
}

static bool read_car(void *contest, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"name", .name = ((ls_contest *)contest)->car});
}

static bool read_seed(void *contest, const ls_line *line)
{
    return ls_read_only_value(
        line, (ls_field){"seed", .whole = &((ls_contest *)contest)->seed, .most = MOST_SEED});
}

static bool read_rivals(void *contest, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"count", .whole = &((ls_contest *)contest)->rivals,
                                               .most = LS_MAX_RIVALS});
}

static bool read_route(void *context, const ls_line *line)
{
    ls_contest *contest = context;
    char *route = contest->route;
    if (!ls_read_only_value(line, (ls_field){"route", .name = route})) {
        return false;
    }
    if (route[strspn(route, "lr")] != '\0') {
        return ls_line_fail(line, line->values[0], "write L or R for each fork, as in LRRL");
    }
    for (; *route != '\0'; route++) {
        *route = *route == 'l' ? 'L' : 'R';
    }
    return true;
}

static bool is_a_day(int date)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int year = date / 10000;
    const int month = date / 100 % 100;
    const bool leap = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return year >= 1000 && month >= 1 && month <= LS_COUNT(days) && date % 100 >= 1 &&
           date % 100 <= days[month - 1] + leap;
}

static bool read_date(const ls_line *line, int *date)
{
    static const char shape[] = "2026-01-31";
    ls_word word;
    if (!ls_read_only_value(line, (ls_field){"date", .word = &word})) {
        return false;
    }
    bool good = word.length == (int)strlen(shape);
    *date = 0;
    for (int index = 0; good && index < word.length; index++) {
        const char letter = word.text[index];
        good = shape[index] == '-' ? letter == '-' : letter >= '0' && letter <= '9';
        *date = good && letter != '-' ? *date * 10 + (letter - '0') : *date;
    }
    return (good && is_a_day(*date)) ||
           ls_line_fail(line, word, "\"%.*s\" is not a day; write year, month and day, as in %s",
                        LS_WORD(word), shape);
}

static bool read_opens(void *contest, const ls_line *line)
{
    return read_date(line, &((ls_contest *)contest)->opens);
}

static bool read_closes(void *contest, const ls_line *line)
{
    return read_date(line, &((ls_contest *)contest)->closes);
}

static const ls_keyword keywords[] = {
    {"format", read_format}, {"contest", read_title},     {"course", read_course},
    {"mode", read_mode},     {"handling", read_handling}, {"difficulty", read_difficulty},
    {"car", read_car},       {"seed", read_seed},         {"rivals", read_rivals},
    {"route", read_route},   {"opens", read_opens},       {"closes", read_closes},
};

typedef struct reader {
    ls_contest *contest;
    int said_on[LS_COUNT(keywords)]; /* a line's number */
} reader;

static bool read_line(void *context, const ls_line *line)
{
    reader *state = context;
    for (int index = 0; index < LS_COUNT(keywords); index++) {
        if (ls_word_is(line->keyword, keywords[index].name)) {
            if (state->said_on[index] > 0) {
                return ls_line_fail(line, line->keyword, "line %d says this already; remove one",
                                    state->said_on[index]);
            }
            state->said_on[index] = line->number;
        }
    }
    return ls_read_keyword(state->contest, line, keywords, LS_COUNT(keywords));
}

bool ls_contest_read(ls_contest *contest, const char *file, ls_bytes text, ls_error *error)
{
    *contest = (ls_contest){.mode = -1,
                            .handling = -1,
                            .difficulty = LS_NORMAL,
                            .seed = 1,
                            .rivals = LS_USUAL_RIVALS,
                            .car = "roadster"};
    ls_copy_text(contest->file, sizeof contest->file, file);
    ls_copy_stem(contest->title, sizeof contest->title, file);
    if (!ls_read_lines(file, text, read_line, &(reader){contest}, error)) {
        return false;
    }
    if (contest->course[0] == '\0') {
        return ls_fail(error, file, 0, 0,
                       "the contest has no course; add a line such as \"course palm-strand-1\"");
    }
    return contest->closes == 0 || contest->opens <= contest->closes ||
           ls_fail(error, file, 0, 0, "the contest closes before it opens; correct its dates");
}

static void write_named(ls_buffer *text, const char *before, const char *name)
{
    ls_buffer_print(text, "%s", before);
    ls_write_quoted(text, name);
}

void ls_contest_write(const ls_contest *contest, ls_buffer *text)
{
    ls_buffer_print(text, "format %d", FORMAT);
    write_named(text, "\ncontest ", contest->title);
    write_named(text, "\ncourse ", contest->course);
    if (contest->hash != 0) {
        ls_buffer_print(text, " hash=%016" PRIx64, contest->hash);
    }
    ls_buffer_print(text, "%s", contest->mirrored ? " mirror=yes" : "");
    if (contest->stage[0] != '\0') {
        write_named(text, " stage=", contest->stage);
    }
    write_named(text, "\ncar ", contest->car);
    ls_buffer_print(text, "\nseed %d\ndifficulty %s\n", contest->seed,
                    ls_difficulty_names[contest->difficulty]);
    if (contest->mode >= 0) {
        ls_buffer_print(text, "mode %s\n", ls_mode_names[contest->mode]);
    }
    if (contest->handling >= 0) {
        ls_buffer_print(text, "handling %s\n", ls_handling_names[contest->handling]);
    }
    if (contest->rivals != LS_USUAL_RIVALS) {
        ls_buffer_print(text, "rivals %d\n", contest->rivals);
    }
    if (contest->route[0] != '\0') {
        ls_buffer_print(text, "route %s\n", contest->route);
    }
    if (contest->opens != 0) {
        ls_buffer_print(text, "opens %s\n", ls_figure_date(contest->opens).text);
    }
    if (contest->closes != 0) {
        ls_buffer_print(text, "closes %s\n", ls_figure_date(contest->closes).text);
    }
}

ls_course *ls_contest_course(const ls_contest *contest, ls_course *named, ls_error *error)
{
    ls_course *course = NULL;
    if (contest->hash != 0 && contest->hash != named->hash) {
        ls_fail(error, contest->file, 0, 0,
                "the contest was set on another version of \"%s\"; ask for its link", named->title);
    } else if (contest->mirrored) {
        course = ls_course_mirrored(named, error);
    } else {
        return named;
    }
    ls_course_destroy(named);
    return course;
}
