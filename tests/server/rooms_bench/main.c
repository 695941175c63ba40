/* The rooms' benchmark: the real server, held to one core, with 64 full rooms on loopback.
 * docs/live.md has its figures. */
#include "network/network.h"
#include "server/client.h"
#include "server/clock.h"
#include "server/rooms_bench/crowd.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ROOMS = 64,
    ROOMS_A_NETWORK = LS_MAX_CHANNELS / LS_MAX_PLAYERS,
    SETTLING_SECONDS = 5, /* of the last room's race: its lights, and getting under way */
    MEASURED_SECONDS = 30,
    FRAME_BYTES = 4,   /* of a WebSocket: 2 down and 6 up */
    HEADER_BYTES = 52, /* of IPv4 and TCP, with timestamps */
};

static room_crowd crowds[ROOMS];

typedef struct reading {
    double seconds, processor_seconds, ticks, late_ticks, sent, received, packets, peak;
} reading;

static double metric(const char *text, const char *name)
{
    const char *line = strstr(text, text_of("\nlongshore_%s ", name));
    assert_non_null(line);
    return strtod(strchr(line, ' '), NULL);
}

static reading take_reading(void)
{
    const char *text = ask(.path = "/metrics", .server = 1).text;
    reading now = {(double)clock_microseconds() / MICROSECONDS,
                   metric(text, "cpu_seconds_total"),
                   metric(text, "live_ticks_total"),
                   metric(text, "live_late_ticks_total"),
                   metric(text, "live_sent_bytes_total"),
                   metric(text, "live_received_bytes_total"),
                   .peak = metric(text, "peak_bytes")};
    for (int room = 0; room < ROOMS; room++) {
        now.packets += (double)crowds[room].packets;
    }
    return now;
}

/* The server has the first core that this may use, and the players have any others. */
static void start_on_one_core(void)
{
    static const char *const options[] = {"--allowance", "5", NULL};
    cpu_set_t all;
    cpu_set_t one;
    sched_getaffinity(0, sizeof all, &all);
    size_t first = 0;
    while (!CPU_ISSET(first, &all)) {
        first++;
    }
    CPU_ZERO(&one);
    CPU_SET(first, &one);
    sched_setaffinity(0, sizeof one, &one);
    club_start(options);
    CPU_CLR(first, &all);
    sched_setaffinity(0, sizeof all, &all);
}

/* Returns how many rooms are racing. */
static int race_for(int seconds)
{
    int racing = 0;
    for (const int64_t end = clock_microseconds() + seconds * MICROSECONDS;
         clock_microseconds() < end;) {
        racing = 0;
        for (int room = 0; room < ROOMS; room++) {
            crowd_step(&crowds[room]);
            racing += crowds[room].forecast != NULL;
        }
        usleep(MICROSECONDS / LS_TICKS_PER_SECOND / 4);
    }
    return racing;
}

static void report(reading before, reading after)
{
    const double seconds = after.seconds - before.seconds;
    const double ticks = after.ticks - before.ticks;
    const double raced = ticks * LS_TICK_SECONDS * LS_MAX_PLAYERS; /* seconds, by all players */
    const double kilobytes = 1000 * raced;
    const double packets = after.packets - before.packets;
    const double bytes =
        after.sent - before.sent + after.received - before.received + FRAME_BYTES * packets;
    printf("%d rooms of %d, with %d racers each, for %.0f s\n", ROOMS, LS_MAX_PLAYERS,
           crowds[0].forecast->closed_race.racer_count, seconds);
    printf("Ticks closed on time: %.2f%% of %.0f\n",
           100 * (1 - (after.late_ticks - before.late_ticks) / ticks), ticks);
    printf("The server's processor time: %.1f ms for a tick of all rooms, of the %.1f that there "
           "are\n",
           1000 * (after.processor_seconds - before.processor_seconds) / (ticks / ROOMS),
           1000 * LS_TICK_SECONDS);
    printf("Its peak memory: %.0f MB\n", after.peak / 1e6);
    printf("For each player, both ways together: %.2f KB/s in %.0f packets; %.2f KB/s with TCP and "
           "IP\n",
           bytes / kilobytes, packets / raced, (bytes + HEADER_BYTES * packets) / kilobytes);
}

int main(void)
{
    static ls_network networks[ROOMS / ROOMS_A_NETWORK];
    start_on_one_core();
    for (int room = 0; room < ROOMS; room++) {
        ls_network *network = &networks[room / ROOMS_A_NETWORK];
        *network = room % ROOMS_A_NETWORK == 0 ? network_start() : *network;
        crowd_arrive(&crowds[room], network, club.ports[0], room);
    }
    for (int waited = 0; race_for(1) < ROOMS; waited++) {
        if (waited == MEASURED_SECONDS) {
            fail_msg("only %d rooms have started", race_for(1));
        }
    }
    race_for(SETTLING_SECONDS);
    const reading before = take_reading();
    race_for(MEASURED_SECONDS);
    report(before, take_reading());
    club_stop(SIGTERM);
    return EXIT_SUCCESS;
}
