/* Picks the command, and prints the help. */
#include "cli/commands.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/system.h"

#include <SDL_main.h> /* on Windows it wraps main, to give it arguments in UTF-8 */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#define RUN_FLAGS " mode seed traffic route stage at difficulty car rivals handling driver mirror "

enum { HELP_WIDTH = 92 };

typedef enum subject_use { NO_SUBJECT, MAY_HAVE_SUBJECT, NEEDS_SUBJECT } subject_use;

typedef struct command {
    const char *name;
    cli_command *run;
    subject_use subject;
    const char *flags;
    const char *usage, *summary;
} command;

static const command commands[] = {
    {"play", cli_play, MAY_HAVE_SUBJECT, RUN_FLAGS "players watch demo replay frames painter ",
     "[COURSE | CAR] [--players N] [--watch] [--demo] [--replay FILE] [--frames N] "
     "[--painter cpu|gpu] [RUN OPTIONS]",
     "Goes straight into a run. --watch reloads the file on each save; --demo lets the\n"
     "      computer drive; --frames quits after N. A .car file goes on a turntable.\n"
     "      A bundle, a link or a contest given alone is opened as if dropped on the window."},
    {"edit", cli_edit, MAY_HAVE_SUBJECT, " frames ", "[FILE] [--frames N]",
     "Opens the workshop on that course, which need not be there yet, or on a new road.\n"
     "      A built-in course is copied. Every change is saved as it is made."},
    {"sim", cli_sim, NEEDS_SUBJECT, RUN_FLAGS "input ticks trace record audio manual-gears name ",
     "COURSE [--input FILE] [--manual-gears] [--ticks N] [--trace CSV] [--record FILE] "
     "[--name NAME] [--audio WAV] [RUN OPTIONS]",
     "Runs with no window and prints JSON. The computer drives unless --input is given.\n"
     "      --manual-gears leaves the gears to whoever drives. --name signs the replay."},
    {"shot", cli_shot, MAY_HAVE_SUBJECT,
     RUN_FLAGS "size output ticks players no-hud painter replay camera follow language ",
     "COURSE | --replay FILE -o PNG [--size WxH] [--ticks N] [--players N] [--no-hud] "
     "[--camera chase|bumper|high] [--follow N] [--painter cpu|gpu] [--language CODE] "
     "[RUN OPTIONS]",
     "Saves one frame, after the computer has driven N ticks; or that tick of a replay."},
    {"film", cli_film, NEEDS_SUBJECT,
     " size output ticks no-hud camera follow course car language ",
     "REPLAY -o MP4 [--size WxH] [--ticks N] [--no-hud] [--camera chase|bumper|high] "
     "[--follow N] [--course COURSE] [--car FILE] [--language CODE]",
     "Makes a video with sound, using ffmpeg. --ticks cuts it short; --follow picks a racer.\n"
     "      --course and --car lend your own images and car, which a replay does not carry."},
    {"check", cli_check, NEEDS_SUBJECT, "", "COURSE | THEME | CAR | MUSIC | CUP | CONTEST | career",
     "Has the computer drive every route, and warns of unfair corners and clocks.\n"
     "      Given a theme, car, song, instruments, music file or contest, reads it to its "
     "end.\n"
     "      Given a cup, or the whole career, drives every event."},
    {"map", cli_map, NEEDS_SUBJECT, " output ", "COURSE -o PNG",
     "Draws the stage graph, with each stage's plan and height profile."},
    {"export", cli_export, NEEDS_SUBJECT, " output ", "NAME -o FOLDER",
     "Copies a built-in course, car, cup, song, the instruments, or a theme with its images,\n"
     "      as a starting point. Given a bundle or a link, unpacks it."},
    {"list", cli_list, NEEDS_SUBJECT, "", "cars|courses|themes|cups|songs|languages",
     "Prints what is built in, as JSON."},
    {"generate", cli_generate, NO_SUBJECT, " seed stages generator ",
     "--seed N [--stages N] [--generator 1|2]", "Prints a course made from the seed."},
    {"pack", cli_pack, NEEDS_SUBJECT, " output replay car ",
     "COURSE -o ZIP [--replay FILE] [--car FILE]",
     "Writes a bundle: the course with its themes, images and song, and the cars beside it.\n"
     "      --replay is its author's ghost, in place of NAME.replay beside NAME.course."},
    {"link", cli_link, NEEDS_SUBJECT, " site ", "COURSE | REPLAY | CONTEST [--site URL]",
     "Prints a link that holds the course, a challenge to beat the run, or the contest."},
    {"verify", cli_verify, NEEDS_SUBJECT, " trace ... ", "REPLAY... [--trace CSV]",
     "Runs each replay or challenge link again, and prints a line of JSON for it.\n"
     "      Exits 0 only if every result holds."},
    {"rank", cli_rank, NEEDS_SUBJECT, " contest json ", "FOLDER [--contest FILE] [--json]",
     "Verifies and ranks the replays there, and says why any was left out."},
    {"records", cli_records, NO_SUBJECT, "", "", "Prints your record tables, as JSON."},
    {"join", cli_join, NEEDS_SUBJECT,
     RUN_FLAGS "course start-with players demo headless record ... ",
     "SERVER ROOM [--course COURSE] [--start-with N] [--players 2] [--demo] [--headless] "
     "[--record FILE] [RUN OPTIONS]",
     "Joins a live race in that room of a club, and opens the room if there is none.\n"
     "      Its opener's course and options hold. --start-with starts once N have joined.\n"
     "      --headless has the computer drive one race with no window, and prints JSON."},
    {"backup", cli_backup, NO_SUBJECT, " output ", "-o ZIP",
     "Saves your settings, records, replays, courses, cars and music as one file."},
    {"restore", cli_restore, NEEDS_SUBJECT, "", "ZIP",
     "Adds what such a file holds to what you have. Nothing of yours is replaced."},
};

static const char run_options[] =
    "COURSE is a file, a bundle (.zip), a link, or a name from \"list courses\", such as tour.\n"
    "\n"
    "Run options:\n"
    "  --mode classic|arcade|trial|race   as the course says; otherwise arcade on the tour\n"
    "                                     or under modern handling, and classic elsewhere\n"
    "  --handling vintage|modern          as the course says, otherwise vintage\n"
    "  --difficulty easy|normal|hard|extreme\n"
    "  --driver novice|steady|expert      who drives for the computer; expert unless given\n"
    "  --mirror                           exchanges left and right\n"
    "  --car NAME|FILE.car                one from \"list cars\", or your own\n"
    "  --rivals N                         in a race, up to 19\n"
    "  --seed N                           decides the traffic\n"
    "  --traffic N                        how many other cars\n"
    "  --route LRRL                       the computer's choice at each fork\n"
    "  --stage NAME, --at SEGMENT         where to start\n";

/* A long usage is broken before an option, and goes on under the first argument. */
static void print_command(const command *shown)
{
    const int indent = printf("  longshore %s", shown->name);
    int column = indent;
    for (const char *part = shown->usage; *part != '\0';) {
        const char *next = strstr(part, " [");
        const int length = next != NULL ? (int)(next - part) : (int)strlen(part);
        if (column + length >= HELP_WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf(" %.*s", length, part);
        part = next != NULL ? next + 1 : part + length;
    }
    printf("\n      %s\n", shown->summary);
}

static void print_help(void)
{
    printf("Longshore, a road trip against the clock.\n\n"
           "Usage:\n  longshore\n      Opens the title screen.\n");
    for (int index = 0; index < LS_COUNT(commands); index++) {
        print_command(&commands[index]);
    }
    printf("  longshore --help | --version\n\n%s\n"
           "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.\n",
           run_options);
}

static int run_command(const command *chosen, int count, char **arguments)
{
    cli_options options;
    ls_error error;
    if (!cli_parse(count, arguments, chosen->flags, &options, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    if (options.help) {
        printf("Usage:\n");
        print_command(chosen);
        printf("%s", strstr(chosen->usage, "RUN OPTIONS") != NULL ? run_options : "");
        return CLI_DONE;
    }
    const bool lacks_output = strstr(chosen->flags, " output ") != NULL && options.output == NULL;
    const bool lacks_subject = chosen->subject == NEEDS_SUBJECT && options.subject == NULL;
    const bool stray_subject = chosen->subject == NO_SUBJECT && options.subject != NULL;
    if (lacks_output || lacks_subject || stray_subject) {
        fprintf(stderr, "longshore: usage: longshore %s %s\n", chosen->name, chosen->usage);
        return CLI_BAD_USAGE;
    }
    return chosen->run(&options);
}

static int dispatch(int count, char **arguments)
{
    const char *name = arguments[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help();
        return CLI_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        printf("longshore %s\n", LS_VERSION);
        return CLI_DONE;
    }
    ls_speller speller = {.typed = name};
    for (int index = 0; index < LS_COUNT(commands); index++) {
        if (strcmp(name, commands[index].name) == 0) {
            return run_command(&commands[index], count, arguments);
        }
        ls_speller_offer(&speller, commands[index].name);
    }
    if (course_is_built_in(name) || file_has_ending(name, ".course")) {
        fprintf(stderr, "longshore: \"%s\" is a course; put a command such as play before it\n",
                name);
        return CLI_BAD_USAGE;
    }
    ls_speller_offer(&speller, "--help");
    ls_speller_offer(&speller, "--version");
    fprintf(stderr, "longshore: unknown command \"%s\"; %s\n", name, ls_speller_hint(&speller));
    return CLI_BAD_USAGE;
}

int main(int count, char **arguments)
{
    system_prepare_process();
    char play[] = "play";
    char *title_screen[] = {play, NULL};
    const int status = count > 1 ? dispatch(count - 1, arguments + 1) : dispatch(1, title_screen);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        /* A reader such as `head` has had all it wants. */
        if (errno != EPIPE) {
            perror("longshore: cannot write the output");
        }
        return CLI_BAD_INPUT;
    }
    return status;
}
