/* The club's benchmark: the real server, on loopback, with its usual limits and a million runs.
 * docs/club.md has its figures. */
#include "server/bench/fill.h"
#include "server/bench/readers.h"
#include "server/bounds.h"
#include "server/clock.h"
#include "server/drives.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONG_COURSE "tour"
#define MEGABYTE 1e6

enum { SAMPLES = 400, RUSH_REQUESTS = 6000, FLOOD_REQUESTS = 10000, TRIALS = 15 };
enum { HOGS = 2, HOG_ADDRESS = 240, SLOW_CLIENTS = 750, FIRST_SLOW_ADDRESS = 230 };

static double metric(const char *name)
{
    const char *line = strstr(ask(.path = "/metrics", .server = 1).text, text_of("\n%s ", name));
    return line ? strtod(line + strlen(name) + 1, NULL) : 0;
}

static double processor_seconds(void)
{
    return metric("longshore_cpu_seconds_total") + metric("longshore_examiner_cpu_seconds_total");
}

static double seconds_since(int64_t then)
{
    return (double)(clock_microseconds() - then) / MICROSECONDS;
}

static void print_times(const char *what, reading_times times)
{
    printf("  %-44s %6.2f ms, and %6.2f at the 99th percentile\n", what, times.median_ms,
           times.high_ms);
}

static void under_modern(ls_setup *setup)
{
    setup->handling = LS_MODERN;
}

static ls_bytes long_trial(void)
{
    static int delay;
    return drive(delay++, LONG_COURSE, .set_up = under_modern);
}

static void measure_pages(const char *board, const test_player *player)
{
    const struct {
        const char *what, *format;
        int offsets;
    } pages[] = {
        {"its top", "/api/v1/boards/%s"},
        {"any page", "/api/v1/boards/%s?offset=", CROWD},
        {"any page, as a web page", "/boards/%s?offset=", CROWD},
        {"around you", "/api/v1/boards/%s?view=around"},
        {"those you follow", "/api/v1/boards/%s?view=followed&offset=", MOST_FOLLOWED},
        {"the list of all boards", "/api/v1/boards"},
    };
    puts("A board of a million players, 50 rows to a page, with ranks:");
    for (int index = 0; index < LS_COUNT(pages); index++) {
        char path[LS_PATH_SIZE];
        snprintf(path, sizeof path, pages[index].format, board);
        print_times(pages[index].what, time_reads(path, pages[index].offsets, player, SAMPLES, 1));
    }
}

static void measure_rush(const char *any_page)
{
    const double before = processor_seconds();
    const reading_times times = time_reads(any_page, CROWD, NULL, RUSH_REQUESTS, MOST_READERS);
    printf("Any page, by %d readers at once: %.0f a second; %.0f for each second of the server's "
           "processor time\n",
           MOST_READERS, times.timed / times.seconds, times.timed / (processor_seconds() - before));
}

static double timed_upload(const test_player *player, ls_bytes replay)
{
    const int64_t began = clock_microseconds();
    const http_answer answer = ask("POST", "/api/v1/runs", player, .body = replay, .server = 1);
    if (answer.status != 201) {
        fail_msg("the run gave %d: %s", answer.status, answer.text);
    }
    return seconds_since(began);
}

static void measure_trials(const test_player *player, double minutes)
{
    const double before = processor_seconds();
    double waited = 0;
    size_t bytes = 0;
    for (int index = 0; index < TRIALS; index++) {
        const ls_bytes replay = long_trial();
        waited += timed_upload(player, replay);
        bytes += replay.size;
    }
    printf("Time trials of %.1f minutes and %zu KB, verified and stored one at a time: %.1f a "
           "second; %.1f for each second of processor time\n",
           minutes, bytes / TRIALS / 1000, TRIALS / waited,
           TRIALS / (processor_seconds() - before));
}

static void with_every_car(ls_setup *setup)
{
    under_modern(setup);
    in_a_race(setup);
    setup->rival_count = LS_MAX_RIVALS;
    setup->traffic = LS_MAX_TRAFFIC;
    setup->laps = LS_MAX_LAPS;
}

static pid_t start_flood(const char *any_page)
{
    const pid_t flood = fork();
    if (flood == 0) {
        const reading_times times =
            time_reads(any_page, CROWD, NULL, FLOOD_REQUESTS, MOST_READERS, true);
        print_times(text_of("the flood's %d refusals", times.timed), times);
        _exit(EXIT_SUCCESS);
    }
    return flood;
}

static void measure_siege(const char *any_page, const test_player *player)
{
    const ls_bytes trial = long_trial();
    const ls_bytes costly = drive(0, "classic", .set_up = with_every_car);
    printf("During %d hour-long replays of 20 racers in full traffic, %d stalled uploads and a "
           "flood:\n",
           HOGS, SLOW_CLIENTS);
    int lines[HOGS + SLOW_CLIENTS];
    for (int index = HOGS; index < LS_COUNT(lines); index++) {
        lines[index] = client_connect(FIRST_SLOW_ADDRESS + index % 3, 1);
        client_send(lines[index],
                    ls_bytes_of_text("POST /api/v1/runs HTTP/1.1\r\nContent-Length: 9999\r\n\r\n"));
    }
    const double before = metric("longshore_examiner_cpu_seconds_total");
    for (int index = 0; index < HOGS; index++) {
        const test_player hog = join("Hog");
        lines[index] = client_start(&(http_ask){"POST", "/api/v1/runs", &hog, .body = costly,
                                                .from = HOG_ADDRESS, .server = 1});
    }
    const pid_t flood = start_flood(any_page);
    print_times("someone else's page", time_reads(any_page, CROWD, NULL, SAMPLES, 1));
    printf("  %-44s %6.0f ms\n", "their time trial", 1000 * timed_upload(player, trial));
    waitpid(flood, NULL, 0);
    int judged = 0; /* on a machine with other work, they give way until they are put off */
    for (int index = 0; index < LS_COUNT(lines); index++) {
        judged += index < HOGS && strstr(client_read(lines[index]).text, "not eligible");
        close(lines[index]);
    }
    printf("  %-44s %6.1f s of processor time; %d were driven to the end\n",
           "each of those replays",
           (metric("longshore_examiner_cpu_seconds_total") - before) / HOGS, judged);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    club_start(NULL);
    const test_player ann = join("Ann");
    const cJSON *first = board_of(accepted(&ann, long_trial()), &ann, "");
    const int64_t ticks = json_whole(json_at(first, "you"), "time_ticks");
    char board[LS_TITLE_SIZE];
    char any_page[LS_PATH_SIZE];
    ls_copy_text(board, sizeof board, json_text(first, "id"));
    snprintf(any_page, sizeof any_page, "/api/v1/boards/%s?offset=", board);
    fill_the_club();

    measure_pages(board, &ann);
    measure_rush(any_page);
    measure_trials(&ann, (double)ticks / LS_TICKS_PER_SECOND / 60);
    measure_siege(any_page, &ann);
    printf("Peak memory: %.0f MB in the server, and at most %.0f MB in an examiner\n",
           metric("longshore_peak_bytes") / MEGABYTE,
           metric("longshore_examiner_peak_bytes") / MEGABYTE);
    if (!club.postgres) {
        printf("The database: %.0f MB\n",
               (double)club_count("SELECT page_count * page_size FROM pragma_page_count,"
                                  " pragma_page_size") /
                   MEGABYTE);
    }
    club_stop(SIGTERM);
    return EXIT_SUCCESS;
}
