/* What waits between the game's thread and the network's, in one direction of a channel. */
#include "network/channel.h"

#include <string.h>

typedef struct heading {
    ls_news news;
    size_t size;
} heading;

bool queue_add(queue *waiting, ls_news news, ls_bytes bytes)
{
    const bool is_last = news.kind == LS_FAILED;
    if (!is_last && waiting->records.size + bytes.size > LS_MAX_WAITING_BYTES) {
        return false;
    }
    const heading first = {news, bytes.size};
    ls_buffer_add(&waiting->records, &first, sizeof first);
    ls_buffer_add(&waiting->records, bytes.data, bytes.size);
    return !waiting->records.failed;
}

ls_news queue_take(queue *waiting, ls_buffer *bytes)
{
    if (waiting->records.failed) {
        return (ls_news){LS_FAILED};
    }
    if (waiting->records.size == 0) {
        return (ls_news){LS_NO_NEWS};
    }
    heading first;
    const uint8_t *record = waiting->records.data + waiting->taken;
    memcpy(&first, record, sizeof first);
    ls_buffer_add(bytes, record + sizeof first, first.size);
    waiting->taken += sizeof first + first.size;
    if (waiting->taken == waiting->records.size) {
        waiting->taken = 0;
        waiting->records.size = 0;
    }
    return first.news;
}
