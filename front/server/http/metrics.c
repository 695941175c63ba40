#include "server/http/metrics.h"

#include "server/clock.h"
#include "server/http/door.h"

#include <inttypes.h>
#include <sys/resource.h>

static const double bucket_seconds[TIME_BUCKETS] = {0.001, 0.005, 0.02, 0.1, 0.5, 2, 10, 60};

void metrics_count(http_metrics *metrics, const http_request *request, int64_t microseconds)
{
    int index = 0;
    while (index < metrics->counter_count &&
           (metrics->counters[index].route != request->route ||
            metrics->counters[index].status != request->reply.status)) {
        index++;
    }
    if (index == metrics->counter_count && index < MOST_COUNTERS) {
        metrics->counters[metrics->counter_count++] =
            (struct request_counter){request->route, request->reply.status};
    }
    if (index < MOST_COUNTERS) {
        metrics->counters[index].count++;
    }
    for (int bucket = 0; bucket < TIME_BUCKETS; bucket++) {
        metrics->within[bucket] += (double)microseconds <= bucket_seconds[bucket] * MICROSECONDS;
    }
    metrics->answered++;
    metrics->microseconds += microseconds;
}

static void describe(ls_buffer *text, const char *name, const char *type, const char *help)
{
    ls_buffer_print(text, "# HELP longshore_%s %s\n# TYPE longshore_%s %s\n", name, help, name,
                    type);
}

static void add_figure(ls_buffer *text, const char *name, const char *type, const char *help,
                       int64_t value)
{
    describe(text, name, type, help);
    ls_buffer_print(text, "longshore_%s %" PRId64 "\n", name, value);
}

static void add_requests(const http_metrics *metrics, ls_buffer *text)
{
    describe(text, "requests_total", "counter", "Requests that have been answered.");
    for (int index = 0; index < metrics->counter_count; index++) {
        const struct request_counter *counter = &metrics->counters[index];
        ls_buffer_print(
            text,
            "longshore_requests_total{method=\"%s\",route=\"%s\",status=\"%d\"} %" PRId64 "\n",
            counter->route ? counter->route->method : "",
            counter->route ? counter->route->pattern : "", (int)counter->status, counter->count);
    }
    describe(text, "request_seconds", "histogram", "From a request's last byte to its answer.");
    for (int bucket = 0; bucket < TIME_BUCKETS; bucket++) {
        ls_buffer_print(text, "longshore_request_seconds_bucket{le=\"%g\"} %" PRId64 "\n",
                        bucket_seconds[bucket], metrics->within[bucket]);
    }
    ls_buffer_print(text,
                    "longshore_request_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n"
                    "longshore_request_seconds_count %" PRId64 "\n"
                    "longshore_request_seconds_sum %.6f\n",
                    metrics->answered, metrics->answered,
                    (double)metrics->microseconds / MICROSECONDS);
}

static void add_usage(ls_buffer *text, int whose, const char *time_name, const char *memory_name)
{
    struct rusage usage;
    getrusage(whose, &usage);
    const int64_t microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * MICROSECONDS +
                                 usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    describe(text, time_name, "counter", "Processor time.");
    ls_buffer_print(text, "longshore_%s %.6f\n", time_name, (double)microseconds / MICROSECONDS);
    add_figure(text, memory_name, "gauge", "The most memory in one process.",
               (int64_t)usage.ru_maxrss << 10);
}

void get_metrics(http_request *request)
{
    static const char *const lane_names[LANE_COUNT] = {"read", "write", "examine", "load"};
    const http_door *door = server_door(request->server);
    ls_buffer *text = reply_with(request, "text/plain; version=0.0.4; charset=utf-8", NULL);
    add_requests(&door->metrics, text);
    add_figure(text, "connections", "gauge", "Open connections.", door->connections.count);
    add_figure(text, "refused_connections_total", "counter", "Connections that were over a limit.",
               door->metrics.refused_connections);
    add_figure(text, "held_bytes", "gauge", "Bodies in memory.", (int64_t)door->held_bytes);
    add_usage(text, RUSAGE_SELF, "cpu_seconds_total", "peak_bytes");
    add_usage(text, RUSAGE_CHILDREN, "examiner_cpu_seconds_total", "examiner_peak_bytes");
    describe(text, "jobs", "gauge", "Jobs that are waiting or being worked.");
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        ls_buffer_print(text, "longshore_jobs{lane=\"%s\"} %d\n", lane_names[lane],
                        server_load(request->server, (server_lane)lane));
    }
    if (door->service && door->service->measure) {
        door->service->measure(door->service_context, text);
    }
}
