#include "replay/glance.h"

#include "base/pack.h"
#include "replay/tape.h"

#include <string.h>

bool ls_replay_glance(ls_bytes bytes, ls_replay *replay, ls_hash *course_hash)
{
    const uint8_t *line_end = ls_is_replay(bytes) ? memchr(bytes.data, '\n', bytes.size) : NULL;
    if (!line_end) {
        return false;
    }
    const ls_bytes pack = {line_end + 1, bytes.size - (size_t)(line_end + 1 - bytes.data)};
    ls_bytes header;
    ls_error unused;
    memset(replay, 0, sizeof *replay);
    return ls_pack_find(pack, "header", &header) &&
           ls_header_read(header, replay, course_hash, &unused);
}
