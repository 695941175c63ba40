/* What any screen can do to send something to a friend, or to open what one sent. Each says in a
 * notice what came of it. */
#ifndef LS_SCREENS_SHARING_H
#define LS_SCREENS_SHARING_H

#include "screens/screen.h"
#include "share/link.h"

/* sharing.c. Offer a link only where the host can copy, and a file only where it can save. */

bool ls_can_copy(const ls_screen_context *context);
bool ls_can_save(const ls_screen_context *context);

/* A whole address; or a fragment such as "trip=7", before which the host puts its site. */
void ls_copy_link(const ls_screen_context *context, const char *link);

/* `name` is a file's, with no folder. */
bool ls_save_file(const ls_screen_context *context, const char *name, ls_bytes bytes);

/* A link cannot hold a course's own images. */
bool ls_course_fits_link(const ls_course *course);

/* Each takes along course->ghost, if that was driven on this layout. The first says whether there
 * was room for it. */
bool ls_share_course_link(const ls_screen_context *context, const ls_course *course);
void ls_share_bundle(const ls_screen_context *context, const ls_course *course);

/* Adds that bundle's zip, for sending elsewhere. It shows no notice. */
bool ls_zip_of_course(const ls_screen_context *context, const ls_course *course, ls_buffer *zip,
                      ls_error *error);

void ls_share_challenge(const ls_screen_context *context, const ls_replay *replay);

/* opening.c. Each gives the move that goes to it; on failure they fill `error` and show nothing. */

/* Tells a link, a bundle or a contest by what it holds, or failing that by its name. A course is
 * kept among the player's own, and a challenge among their replays. */
bool ls_open_shared(const ls_screen_context *context, const char *name, ls_bytes bytes,
                    ls_move *move, ls_error *error);

/* Keeps it among the player's courses, and has the host go to it there. */
bool ls_keep_bundle(const ls_screen_context *context, const ls_bundle *bundle, const char *origin,
                    ls_error *error);

/* To the start line. It takes over the course, which is from ls_contest_course. */
bool ls_open_contest(const ls_screen_context *context, const ls_contest *contest, ls_course *course,
                     ls_move *move, ls_error *error);

#endif
