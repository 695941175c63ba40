/* Figures for Prometheus. They belong to the loop's thread. */
#ifndef SERVER_HTTP_METRICS_H
#define SERVER_HTTP_METRICS_H

#include "server/http/request.h"

enum { MOST_COUNTERS = 512, TIME_BUCKETS = 8 };

typedef struct http_metrics {
    int counter_count;
    struct request_counter {
        const http_route *route; /* NULL for a request that found none */
        reply_status status;
        int64_t count;
    } counters[MOST_COUNTERS];
    int64_t within[TIME_BUCKETS], answered, microseconds;
    int64_t refused_connections;
} http_metrics;

void metrics_count(http_metrics *metrics, const http_request *request, int64_t microseconds);

request_handler get_metrics;

#endif
