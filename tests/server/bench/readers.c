#include "server/bench/readers.h"

#include "base/random.h"
#include "server/clock.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { FLOOD_ADDRESS = 250, FIRST_ADDRESS = 10, ADDRESSES = 200 };

/* A busy machine may not be able to serve more reads than an address is allowed. So half of a flood
 * is changes, which have no token, and whose limit any machine reaches. */
static int64_t send_one(const reading_plan *plan, int line, ls_random *random)
{
    if (plan->floods && ls_random_below(random, 2) == 0) {
        const int64_t now = clock_microseconds();
        client_send(line,
                    ls_bytes_of_text("DELETE /api/v1/me HTTP/1.1\r\nHost: club.test\r\n\r\n"));
        return now;
    }
    const char *offset = plan->offsets ? text_of("%d", ls_random_below(random, plan->offsets)) : "";
    const char *token =
        plan->player ? text_of("Authorization: Bearer %s\r\n", plan->player->token) : "";
    const int64_t now = clock_microseconds();
    client_send(line, ls_bytes_of_text(text_of("GET %s%s HTTP/1.1\r\nHost: club.test\r\n%s\r\n",
                                               plan->path, offset, token)));
    return now;
}

static int compare_waits(const void *first, const void *second)
{
    const int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

static reading_times summarise(int64_t *waits, int count, int64_t began)
{
    const double seconds = (double)(clock_microseconds() - began) / MICROSECONDS;
    qsort(waits, (size_t)count, sizeof *waits, compare_waits);
    const int64_t median = waits[count / 2];
    const int64_t high = waits[count * 99 / 100];
    return (reading_times){count, (double)median / 1000, (double)high / 1000, seconds};
}

/* Each has an address of its own, so that the club's usual limits hold. */
static int connect_reader(const reading_plan *plan)
{
    static int turn;
    return client_connect(plan->floods ? FLOOD_ADDRESS : FIRST_ADDRESS + turn++ % ADDRESSES, 1);
}

reading_times read_with(const reading_plan *plan)
{
    struct pollfd lines[MOST_READERS] = {0};
    int64_t asked_at[MOST_READERS] = {0};
    int64_t *waits = calloc((size_t)plan->requests, sizeof *waits);
    ls_random random = {1};
    const int64_t began = clock_microseconds();
    for (int reader = 0; reader < plan->readers; reader++) {
        lines[reader] = (struct pollfd){connect_reader(plan), POLLIN};
        asked_at[reader] = send_one(plan, lines[reader].fd, &random);
    }
    int timed = 0;
    for (int answered = 0; answered < plan->requests;) {
        poll(lines, (nfds_t)plan->readers, -1);
        for (int reader = 0; reader < plan->readers; reader++) {
            if (!lines[reader].revents) {
                continue;
            }
            const http_answer answer = client_read(lines[reader].fd);
            if (answer.status == (plan->floods ? 429 : 200)) {
                waits[timed++] = clock_microseconds() - asked_at[reader];
            } else if (!plan->floods || (answer.status != 200 && answer.status != 401)) {
                fail_msg("%s gave %d: %s", plan->path, answer.status, answer.text);
            }
            if (++answered + plan->readers <= plan->requests) {
                asked_at[reader] = send_one(plan, lines[reader].fd, &random);
            }
        }
    }
    for (int reader = 0; reader < plan->readers; reader++) {
        close(lines[reader].fd);
    }
    if (timed == 0) {
        fail_msg("the flood was never refused");
    }
    const reading_times times = summarise(waits, timed, began);
    free(waits);
    return times;
}
