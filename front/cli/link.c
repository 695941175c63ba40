/* `longshore link`: prints the link of a course, a replay or a contest. */
#include "cli/commands.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/course_file.h"
#include "host/replay_file.h"

#include <stdio.h>
#include <string.h>

static bool link_course(const char *name, ls_buffer *link, ls_error *error)
{
    bool has_ghost = false;
    ls_course *course = course_file_load(name, error);
    const bool linked = course != NULL && ls_link_of_course(course, link, &has_ghost, error);
    if (linked && course->ghost.size > 0 && !has_ghost) {
        fprintf(stderr,
                "%s: warning: its ghost is left out, as it is too long or of another layout\n",
                course->file);
    }
    ls_course_destroy(course);
    return linked;
}

static bool link_run(const char *name, ls_buffer *link, ls_error *error)
{
    ls_race race;
    ls_replay *replay = replay_file_verify(name, &race, error);
    const bool linked = replay != NULL && ls_link_of_run(replay, embedded_content(), link, error);
    ls_replay_destroy(replay);
    return linked;
}

static bool link_contest(const char *name, ls_buffer *link, ls_error *error)
{
    settled_contest settled;
    const bool linked =
        contest_file_settle(name, &settled, error) &&
        ls_link_of_contest(&settled.contest, settled.named, embedded_content(), link, error);
    settled_contest_free(&settled);
    return linked;
}

int cli_link(const cli_options *options)
{
    const char *name = options->subject;
    const char *site = options->site != NULL ? options->site : LS_LOCAL_SITE;
    ls_buffer link = {0};
    ls_error error;
    bool linked = false;
    ls_buffer_print(&link, "%.*s#", (int)strcspn(site, "#"), site);
    if (contest_is_named(name)) {
        linked = link_contest(name, &link, &error);
    } else if (replay_is_named(name)) {
        linked = link_run(name, &link, &error);
    } else {
        linked = link_course(name, &link, &error);
    }
    ls_buffer_print(&link, "\n");
    const int status = linked ? cli_print(&link) : cli_report(&error, CLI_BAD_INPUT);
    ls_buffer_free(&link);
    return status;
}
