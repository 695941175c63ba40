/* Links that hold a course, a run to beat or a contest, and so need no server. All of it is in the
 * fragment, which a browser sends to nobody: "course=1AOp…". docs/sharing.md has the format. */
#ifndef LS_SHARE_LINK_H
#define LS_SHARE_LINK_H

#include "share/bundle.h"
#include "share/contest.h"

/* Where `make serve` puts the game, for a link that is made with no other site in view. */
#define LS_LOCAL_SITE "http://127.0.0.1:8080/"

/* For messages, in place of a file's name. */
#define LS_LINK_ORIGIN "link"

typedef enum ls_link_kind {
    LS_NO_LINK,
    LS_COURSE_LINK,
    LS_CHALLENGE_LINK,
    LS_CONTEST_LINK,
} ls_link_kind;

/* Each adds a fragment, without its "#". `content` is the built-in pack. */

/* Fails for a course with images of its own. Its ghost goes too if the link stays short, which
 * `has_ghost` then says. */
bool ls_link_of_course(const ls_course *course, ls_buffer *fragment, bool *has_ghost,
                       ls_error *error);

/* These only name a course that is built in, and hold any other without its images. A contest's
 * `course` is the one that it names, unmirrored. */
bool ls_link_of_run(const ls_replay *replay, ls_bytes content, ls_buffer *fragment,
                    ls_error *error);
bool ls_link_of_contest(const ls_contest *contest, const ls_course *course, ls_bytes content,
                        ls_buffer *fragment, ls_error *error);

/* Of the first link in the text, which may be a whole address, a fragment, or a message with one.
 */
ls_link_kind ls_link_kind_of(ls_bytes text);

/* Starts zeroed. Free it whether or not it was read. */
typedef struct ls_link {
    ls_link_kind kind;
    ls_course *course; /* as it is to be driven */
    ls_bundle bundle;  /* that course's texts, and its ghost; empty if it is built in */
    ls_buffer replay;  /* a challenge's run, driven again and written as a file */
    ls_contest contest;
} ls_link;

bool ls_link_read(ls_link *link, ls_bytes text, ls_bytes content, ls_error *error);
void ls_link_free(ls_link *link);

#endif
