#include "cli/options.h"

#include "raster/raster.h"
#include "sim/driver.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_COUNT = 2000000000, FIRST_FLAG = 256 };

/* Each has one way to be read. */
typedef struct flag {
    const char *name;
    ls_field value;
    const char **text;
    bool *set;
    bool (*read)(const char *text, cli_options *options, ls_error *error);
} flag;

/* A flag may be cut short while no other begins that way. These could be in 1.0, and so stay. */
static const struct {
    const char *name, *of;
} short_forms[] = {{"m", "mode"},  {"h", "help"}, {"p", "players"}, {"d", "difficulty"},
                   {"r", "route"}, {"c", "car"},  {"ca", "car"}};

static bool read_seed(const char *text, cli_options *options, ls_error *error)
{
    char *end = NULL;
    errno = 0;
    options->seed = strtoull(text, &end, 10);
    options->has_seed = true;
    return (end != text && *end == '\0' && errno == 0 && strchr(text, '-') == NULL) ||
           ls_fail(error, NULL, 0, 0, "--seed \"%s\" is not a whole number from 0 up", text);
}

static bool read_size(const char *text, cli_options *options, ls_error *error)
{
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || width < 1 || height < 1 || width > LS_MAX_PICTURE_SIDE ||
        height > LS_MAX_PICTURE_SIDE) {
        return ls_fail(error, NULL, 0, 0,
                       "--size \"%s\" is not a size; write it as 1920x1080, up to %d a side", text,
                       LS_MAX_PICTURE_SIDE);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_flag(const flag *given, const char *text, cli_options *options, ls_error *error)
{
    if (given->set != NULL) {
        *given->set = true;
        return true;
    }
    if (text == NULL) {
        return ls_fail(error, NULL, 0, 0, "--%s needs a value", given->name);
    }
    if (given->text != NULL) {
        *given->text = text;
        return true;
    }
    if (given->value.key != NULL) {
        const ls_line line = {.error = error};
        return ls_read_field(&line, (ls_word){text, (int)strlen(text), 0}, &given->value);
    }
    return given->read(text, options, error);
}

static bool is_allowed(const char *allowed, const char *name)
{
    char word[LS_NAME_SIZE];
    snprintf(word, sizeof word, " %s ", name);
    return strcmp(name, "help") == 0 || strstr(allowed, word) != NULL;
}

/* Lists a flag for getopt, and then its short forms. Returns how many that made. */
static int list_flag(struct option *known, const flag *given, int index)
{
    const int takes = given->set != NULL ? no_argument : required_argument;
    int count = 0;
    known[count++] = (struct option){given->name, takes, NULL, FIRST_FLAG + index};
    for (int form = 0; form < LS_COUNT(short_forms); form++) {
        if (strcmp(short_forms[form].of, given->name) == 0) {
            known[count] = known[0];
            known[count++].name = short_forms[form].name;
        }
    }
    return count;
}

static bool refuse_flag(const char *typed, const char *command, const struct option *known,
                        ls_error *error)
{
    ls_speller speller = {.typed = typed};
    for (const struct option *first = known; known->name != NULL; known++) {
        if (known != first && known->val == known[-1].val) {
            continue; /* a short form */
        }
        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, "--%s", known->name);
        ls_speller_offer(&speller, name);
    }
    return ls_fail(error, NULL, 0, 0, "%s does not take \"%s\"; %s", command, typed,
                   ls_speller_hint(&speller));
}

/* It goes in the place of an argument that has been read already. */
static bool add_subject(char **arguments, char *subject, const char *allowed, cli_options *options,
                        ls_error *error)
{
    if (options->subject_count > 0 && !is_allowed(allowed, "...")) {
        return ls_fail(error, NULL, 0, 0, "\"%s\" is one argument too many", subject);
    }
    arguments[++options->subject_count] = subject;
    options->subjects = arguments + 1;
    options->subject = arguments[1];
    return true;
}

static bool read_flags(int count, char **arguments, const flag *flags, const struct option *known,
                       const char *allowed, cli_options *options, ls_error *error)
{
    /* The leading "-" hands over plain arguments in their order, whatever the environment says. */
    const char *letters = is_allowed(allowed, "output") ? "-:ho:" : "-:h";
    optind = 0;
    for (int found = 0; (found = getopt_long(count, arguments, letters, known, NULL)) != -1;) {
        if (found >= FIRST_FLAG) {
            if (!read_flag(&flags[found - FIRST_FLAG], optarg, options, error)) {
                return false;
            }
        } else if (found == 'h') {
            options->help = true;
        } else if (found == 'o') {
            options->output = optarg;
        } else if (found == ':') {
            return ls_fail(error, NULL, 0, 0, "%s needs a value", arguments[optind - 1]);
        } else if (found == '?') {
            const char letter[] = {'-', (char)optopt, '\0'};
            const bool is_letter = optopt > 0 && optopt < FIRST_FLAG;
            return refuse_flag(is_letter ? letter : arguments[optind - 1], arguments[0], known,
                               error);
        } else if (!add_subject(arguments, optarg, allowed, options, error)) {
            return false;
        }
    }
    for (; optind < count; optind++) {
        if (!add_subject(arguments, arguments[optind], allowed, options, error)) {
            return false;
        }
    }
    return true;
}

bool cli_parse(int count, char **arguments, const char *allowed, cli_options *options,
               ls_error *error)
{
    static const char *const painters[] = {"cpu", "gpu", NULL};
    static const char *const cameras[] = {"chase", "bumper", "high", NULL};
    const flag flags[] = {
        {"mode", {"--mode", .choice = &options->mode, .choices = ls_mode_names}},
        {"difficulty",
         {"--difficulty", .choice = &options->difficulty, .choices = ls_difficulty_names}},
        {"handling", {"--handling", .choice = &options->handling, .choices = ls_handling_names}},
        {"driver", {"--driver", .choice = &options->driver, .choices = ls_driver_names}},
        {"painter", {"--painter", .choice = &options->painter, .choices = painters}},
        {"camera", {"--camera", .choice = &options->camera, .choices = cameras}},
        {"follow", {"--follow", .whole = &options->follow, .least = 1, .most = LS_MAX_RACERS}},
        {"language", .text = &options->language},
        {"rivals", {"--rivals", .whole = &options->rivals, .least = 0, .most = LS_MAX_RIVALS}},
        {"traffic", {"--traffic", .whole = &options->traffic, .least = 0, .most = LS_MAX_TRAFFIC}},
        {"at", {"--at", .whole = &options->at, .least = 0, .most = LS_MAX_SEGMENTS}},
        {"players",
         {"--players", .whole = &options->players, .least = 1, .most = LS_MAX_LOCAL_PLAYERS}},
        {"frames", {"--frames", .whole = &options->frames, .least = 1, .most = LARGEST_COUNT}},
        {"ticks", {"--ticks", .whole = &options->ticks, .least = 0, .most = LARGEST_COUNT}},
        {"stages", {"--stages", .whole = &options->stages, .least = 1, .most = LS_MAX_STAGES}},
        {"generator", {"--generator", .whole = &options->generator, .least = 1, .most = 2}},
        {"start-with",
         {"--start-with", .whole = &options->start_with, .least = 1, .most = LS_MAX_PLAYERS}},
        {"headless", .set = &options->headless},
        {"seed", .read = read_seed},
        {"size", .read = read_size},
        {"output", .text = &options->output},
        {"input", .text = &options->input},
        {"trace", .text = &options->trace},
        {"record", .text = &options->record},
        {"audio", .text = &options->audio},
        {"replay", .text = &options->replay},
        {"course", .text = &options->course},
        {"stage", .text = &options->stage},
        {"car", .text = &options->car},
        {"route", .text = &options->route},
        {"site", .text = &options->site},
        {"contest", .text = &options->contest},
        {"name", .text = &options->name},
        {"json", .set = &options->json},
        {"watch", .set = &options->watch},
        {"demo", .set = &options->demo},
        {"manual-gears", .set = &options->manual_gears},
        {"mirror", .set = &options->mirror},
        {"no-hud", .set = &options->no_hud},
        {"help", .set = &options->help},
    };
    *options = (cli_options){.mode = CLI_UNSET,
                             .handling = CLI_UNSET,
                             .difficulty = CLI_UNSET,
                             .driver = CLI_UNSET,
                             .painter = CLI_UNSET,
                             .camera = CLI_UNSET,
                             .width = CLI_UNSET,
                             .height = CLI_UNSET};
    struct option known[LS_COUNT(flags) + LS_COUNT(short_forms) + 1] = {{0}};
    int known_count = 0;
    for (int index = 0; index < LS_COUNT(flags); index++) {
        if (flags[index].value.whole != NULL) {
            *flags[index].value.whole = CLI_UNSET;
        }
        if (is_allowed(allowed, flags[index].name)) {
            known_count += list_flag(known + known_count, &flags[index], index);
        }
    }
    return read_flags(count, arguments, flags, known, allowed, options, error);
}
