/* `longshore-bench`. docs/performance.md explains what it measures. */
#include "cars.h"
#include "dragging.h"
#include "gpu_share.h"
#include "journeys.h"
#include "launch.h"
#include "raster/raster.h"
#include "report.h"
#include "seeking.h"
#include "sim/race.h"
#include "whole_game.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum { BAD_USAGE = 2, SMALLEST_SIDE = 16, MOST_MINUTES = 1440, MOST_COURSES = 5000 };

static const char usage[] =
    "Usage: longshore-bench [OPTION]...\n"
    "Times real frames of the tour under Longshore, pixman and SDL, then the rest of the game.\n\n"
    "  --json          time only the painters, and print one JSON object\n"
    "  --size WxH      the picture's size (default 1920x1080)\n"
    "  --stage NAME    time only the painters, on only this stage\n"
    "  --career        time only the painters, on races of twenty on the career's tracks\n"
    "  --alone         time only Longshore's fastest kernel, as for a profiler\n"
    "  --other MODULE  time another checkout's painter too; see make bench AGAINST=FOLDER\n"
    "  --save FOLDER   write each painter's picture of each stage there\n"
    "  --gpu           instead, print the processor's share of a frame that a GPU paints\n"
    "  --soak MINUTES  instead, run the attract mode and print its memory each minute\n"
    "  --race PLAYERS  instead, play a race of twenty and print its frame times and memory\n"
    "  --courses N     instead, print what that many courses in the folder add to a launch\n"
    "  --journeys N    instead, time frames of that many roads of the second generator\n"
    "  --cars          instead, print what the cars cost, and play a race of twenty\n"
    "  --drag          instead, time the workshop's frames while a road is dragged\n"
    "  --seek          instead, time seeks in replays of an hour\n"
    "  --help          print this\n";

static _Noreturn void refuse(const char *what, const char *given)
{
    fprintf(stderr, "longshore-bench: %s, not '%s'\n", what, given);
    exit(BAD_USAGE);
}

static bool is_side(long pixels)
{
    return pixels >= SMALLEST_SIDE && pixels <= LS_MAX_PICTURE_SIDE;
}

static void read_size(const char *text, painting_desc *desc)
{
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || !is_side(width) || !is_side(height)) {
        refuse("--size takes a width and height from 16 to 8192, such as 1920x1080", text);
    }
    desc->width = (int)width;
    desc->height = (int)height;
}

static int read_count(const char *text, int most, const char *rule)
{
    char *end = NULL;
    const long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > most) {
        refuse(rule, text);
    }
    return (int)count;
}

typedef struct request {
    painting_desc painting;
    bool json, alone, gpu, cars, drag, seek;
    int soak_minutes, race_players, courses, journeys;
} request;

static request read_options(int count, char **arguments)
{
    static const struct option options[] = {{"json", no_argument, NULL, 'j'},
                                            {"size", required_argument, NULL, 'z'},
                                            {"stage", required_argument, NULL, 't'},
                                            {"alone", no_argument, NULL, 'a'},
                                            {"save", required_argument, NULL, 's'},
                                            {"soak", required_argument, NULL, 'k'},
                                            {"race", required_argument, NULL, 'r'},
                                            {"courses", required_argument, NULL, 'c'},
                                            {"journeys", required_argument, NULL, 'J'},
                                            {"cars", no_argument, NULL, 'v'},
                                            {"drag", no_argument, NULL, 'd'},
                                            {"seek", no_argument, NULL, 'e'},
                                            {"gpu", no_argument, NULL, 'g'},
                                            {"career", no_argument, NULL, 'C'},
                                            {"other", required_argument, NULL, 'O'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    request asked = {.painting = {.width = 1920, .height = 1080}};
    for (int option; (option = getopt_long(count, arguments, "h", options, NULL)) != -1;) {
        switch (option) {
        case 'j':
            asked.json = true;
            break;
        case 'z':
            read_size(optarg, &asked.painting);
            break;
        case 't':
            asked.painting.stage = optarg;
            break;
        case 'C':
            asked.painting.career = true;
            break;
        case 'O':
            asked.painting.other = optarg;
            break;
        case 'a':
            asked.alone = true;
            break;
        case 's':
            asked.painting.folder = optarg;
            break;
        case 'g':
            asked.gpu = true;
            break;
        case 'k':
            asked.soak_minutes =
                read_count(optarg, MOST_MINUTES, "--soak takes whole minutes from 1 to 1440");
            break;
        case 'r':
            asked.race_players =
                read_count(optarg, LS_MAX_LOCAL_PLAYERS, "--race takes 1 to 4 players");
            break;
        case 'c':
            asked.courses = read_count(optarg, MOST_COURSES, "--courses takes 1 to 5000");
            break;
        case 'v':
            asked.cars = true;
            break;
        case 'd':
            asked.drag = true;
            break;
        case 'J':
            asked.journeys = read_count(optarg, MOST_COURSES, "--journeys takes 1 to 5000");
            break;
        case 'e':
            asked.seek = true;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        default:
            exit(BAD_USAGE); /* getopt_long has said why */
        }
    }
    if (optind < count) {
        refuse("it takes only options", arguments[optind]);
    }
    return asked;
}

int main(int count, char **arguments)
{
    request asked = read_options(count, arguments);
    if (asked.gpu) {
        print_gpu_share(asked.painting.width, asked.painting.height);
        return EXIT_SUCCESS;
    }
    if (asked.soak_minutes > 0) {
        print_soak(asked.painting.width, asked.painting.height, asked.soak_minutes);
        return EXIT_SUCCESS;
    }
    if (asked.journeys > 0) {
        print_journeys(asked.painting.width, asked.painting.height, asked.journeys);
        return EXIT_SUCCESS;
    }
    if (asked.drag) {
        print_drags(asked.painting.width, asked.painting.height);
        return EXIT_SUCCESS;
    }
    if (asked.seek) {
        print_seeking();
        return EXIT_SUCCESS;
    }
    if (asked.courses > 0) {
        print_launch(asked.courses);
        return EXIT_SUCCESS;
    }
    if (asked.cars) {
        /* The race comes first, so that the peak of memory is its own. */
        print_race(asked.painting.width, asked.painting.height, 1);
        putchar('\n');
        print_cars(asked.painting.width, asked.painting.height);
        return EXIT_SUCCESS;
    }
    if (asked.race_players > 0) {
        print_race(asked.painting.width, asked.painting.height, asked.race_players);
        return EXIT_SUCCESS;
    }
    for (painter who = 0; who < PAINTER_COUNT; who++) {
        asked.painting.skipped[who] = asked.alone && who > PAINTER_OTHER;
    }
    painting_times times;
    time_painting(&asked.painting, &times);
    if (asked.json) {
        print_json(&asked.painting, &times);
        return EXIT_SUCCESS;
    }
    print_painters(&asked.painting, &times);
    if (!asked.alone && !asked.painting.stage && !asked.painting.career) {
        print_costs(&asked.painting, &times);
    }
    return EXIT_SUCCESS;
}
