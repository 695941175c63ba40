#include "host/replay_file.h"

#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/files.h"

bool replay_is_named(const char *name)
{
    return link_kind_named(name) == LS_CHALLENGE_LINK || ls_file_kind_of(name) == LS_REPLAY_FILE;
}

bool replay_file_read(const char *name, ls_buffer *bytes, ls_error *error)
{
    if (link_kind_named(name) == LS_NO_LINK) {
        return file_read(name, LS_MAX_REPLAY_BYTES, bytes, error) == LS_FOUND;
    }
    ls_link link = {0};
    const bool read = ls_link_read(&link, ls_bytes_of_text(name), embedded_content(), error) &&
                      (link.kind == LS_CHALLENGE_LINK ||
                       ls_fail(error, NULL, 0, 0, "the link is no challenge, so it holds no run"));
    ls_buffer_add(bytes, link.replay.data, link.replay.size);
    ls_link_free(&link);
    return read;
}

ls_replay *replay_file_verify(const char *name, ls_race *race, ls_error *error)
{
    ls_buffer bytes = {0};
    ls_replay *replay = replay_file_read(name, &bytes, error)
                            ? ls_replay_load(name, ls_buffer_bytes(&bytes), error)
                            : NULL;
    ls_buffer_free(&bytes);
    if (replay != NULL && !ls_replay_verify(replay, race, error)) {
        ls_replay_destroy(replay);
        return NULL;
    }
    return replay;
}
