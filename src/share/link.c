#include "share/link.h"

#include "career/cup.h"
#include "replay/condensed.h"
#include "share/link_text.h"

#include <stdio.h>
#include <string.h>

/* Past this a course leaves its ghost behind, as many chats would cut the link. */
enum { SHORT_LINK_LETTERS = 3900 };

static const char *const keys[] = {[LS_COURSE_LINK] = "course=",
                                   [LS_CHALLENGE_LINK] = "challenge=",
                                   [LS_CONTEST_LINK] = "contest="};

static bool write_fragment(ls_link_kind kind, const ls_buffer *pack, ls_buffer *fragment,
                           ls_error *error)
{
    ls_buffer_print(fragment, "%s", keys[kind]);
    if (!ls_link_text_write(ls_buffer_bytes(pack), fragment)) {
        return ls_fail(error, "", 0, 0, "the link would be over %d characters; send a file instead",
                       LS_MAX_LINK_LETTERS);
    }
    return !(pack->failed || fragment->failed) ||
           ls_fail(error, "", 0, 0, "there is not enough memory");
}

static ls_course *mirror_if(bool wanted, ls_course *course, ls_error *error)
{
    if (!wanted || !course) {
        return course;
    }
    ls_course *mirror = ls_course_mirrored(course, error);
    ls_course_destroy(course);
    return mirror;
}

/* A replay carries the built-in themes as they were, and a link takes them as they are. */
static bool check_texts(const ls_bundle *bundle, const ls_course *course, ls_bytes content,
                        ls_error *error)
{
    ls_course *loaded = ls_bundle_load(bundle, LS_LINK_ORIGIN, content, NULL, error);
    loaded = mirror_if(course->mirrored, loaded, error);
    const bool same = loaded && loaded->hash == course->hash;
    ls_course_destroy(loaded);
    return same || ls_fail(error, "", 0, 0,
                           "a link cannot hold another version's scenery; send the file instead");
}

/* With `content`, it makes sure that they give the same course. */
static bool add_texts(const ls_course *course, const ls_bytes *content, ls_buffer *pack,
                      ls_error *error)
{
    ls_bundle bundle = {0};
    const bool added = ls_bundle_add_texts(&bundle, course, error) &&
                       (!content || check_texts(&bundle, course, *content, error));
    ls_pack_add(pack, "files", ls_buffer_bytes(&bundle.files));
    ls_bundle_free(&bundle);
    return added;
}

static void add_mirror(const ls_course *course, ls_buffer *pack)
{
    if (course->mirrored) {
        ls_pack_add(pack, "mirror", ls_bytes_of_text(""));
    }
}

static bool try_with_ghost(const ls_course *course, const ls_buffer *pack, ls_buffer *fragment)
{
    ls_error unused;
    ls_buffer longer = {0};
    ls_buffer trial = {0};
    ls_replay *ghost = ls_replay_load("", ls_buffer_bytes(&course->ghost), &unused);
    ls_buffer_add(&longer, pack->data, pack->size);
    const bool fits = ghost && ghost->course->hash == course->hash && !course->mirrored &&
                      ls_replay_condense(ghost, &longer) &&
                      write_fragment(LS_COURSE_LINK, &longer, &trial, &unused) &&
                      trial.size <= SHORT_LINK_LETTERS;
    ls_buffer_add(fragment, trial.data, fits ? trial.size : 0);
    ls_replay_destroy(ghost);
    ls_buffer_free(&longer);
    ls_buffer_free(&trial);
    return fits && !fragment->failed;
}

bool ls_link_of_course(const ls_course *course, ls_buffer *fragment, bool *has_ghost,
                       ls_error *error)
{
    *has_ghost = false;
    if (course->images.count > 0) {
        return ls_fail(error, course->file, 0, 0,
                       "a link cannot hold the course's own images; pack it as a bundle instead");
    }
    ls_buffer pack = {0};
    bool written = add_texts(course, NULL, &pack, error);
    *has_ghost = written && try_with_ghost(course, &pack, fragment);
    written = written && (*has_ghost || write_fragment(LS_COURSE_LINK, &pack, fragment, error));
    ls_buffer_free(&pack);
    return written;
}

/* An edited copy of a built-in course may have kept its name. */
static bool add_course(const ls_course *course, ls_bytes content, ls_buffer *pack, ls_error *error)
{
    char name[LS_TITLE_SIZE];
    ls_error unused;
    ls_short_name(name, sizeof name, course->file);
    ls_course *namesake =
        mirror_if(course->mirrored, ls_course_load_built_in(content, name, &unused), &unused);
    const bool is_built_in = namesake && namesake->hash == course->hash;
    ls_course_destroy(namesake);
    add_mirror(course, pack);
    if (is_built_in) {
        ls_pack_add(pack, "built-in", ls_bytes_of_text(name));
    }
    return is_built_in || add_texts(course, &content, pack, error);
}

bool ls_link_of_run(const ls_replay *replay, ls_bytes content, ls_buffer *fragment, ls_error *error)
{
    ls_buffer pack = {0};
    const bool written =
        add_course(replay->course, content, &pack, error) &&
        (ls_replay_condense(replay, &pack) ||
         ls_fail(error, "", 0, 0, "a link holds a run of up to %d minutes; send the file instead",
                 LS_MAX_CONDENSED_MINUTES)) &&
        write_fragment(LS_CHALLENGE_LINK, &pack, fragment, error);
    ls_buffer_free(&pack);
    return written;
}

bool ls_link_of_contest(const ls_contest *contest, const ls_course *course, ls_bytes content,
                        ls_buffer *fragment, ls_error *error)
{
    ls_contest pinned = *contest;
    ls_buffer text = {0};
    ls_buffer pack = {0};
    pinned.hash = course->hash;
    ls_contest_write(&pinned, &text);
    ls_pack_add(&pack, "contest", ls_buffer_bytes(&text));
    pack.failed |= text.failed;
    const bool written = add_course(course, content, &pack, error) &&
                         write_fragment(LS_CONTEST_LINK, &pack, fragment, error);
    ls_buffer_free(&text);
    ls_buffer_free(&pack);
    return written;
}

/* Leaves `text` as what follows the key. */
static ls_link_kind find_key(ls_bytes *text)
{
    for (size_t at = 0; at < text->size; at++) {
        const bool starts_a_field = at == 0 || text->data[at - 1] == '#';
        for (int kind = LS_COURSE_LINK; starts_a_field && kind < LS_COUNT(keys); kind++) {
            const size_t end = at + strlen(keys[kind]);
            if (end <= text->size && memcmp(text->data + at, keys[kind], end - at) == 0) {
                *text = (ls_bytes){text->data + end, text->size - end};
                return (ls_link_kind)kind;
            }
        }
    }
    return LS_NO_LINK;
}

ls_link_kind ls_link_kind_of(ls_bytes text)
{
    return find_key(&text);
}

static bool read_files(ls_bundle *bundle, ls_bytes pack, ls_error *error)
{
    ls_bytes files = {0};
    ls_pack_find(pack, "files", &files);
    for (ls_record file; ls_pack_next(&files, &file);) {
        const ls_file_kind kind = ls_file_kind_of(file.name);
        if ((kind == LS_COURSE_FILE || kind == LS_THEME_FILE) &&
            !ls_bundle_add(bundle, LS_LINK_ORIGIN, file.name, file.bytes, error)) {
            return false;
        }
    }
    return true;
}

static ls_course *read_course(ls_link *link, ls_bytes pack, ls_bytes content, ls_error *error)
{
    ls_bytes name;
    if (link->kind == LS_COURSE_LINK || !ls_pack_find(pack, "built-in", &name)) {
        return read_files(&link->bundle, pack, error)
                   ? ls_bundle_load(&link->bundle, LS_LINK_ORIGIN, content, NULL, error)
                   : NULL;
    }
    char text[LS_TITLE_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)name.size, (const char *)name.data);
    ls_course *course = ls_course_load_built_in(content, text, error);
    if (!course) {
        ls_fail(error, "", 0, 0, "the link is from a newer Longshore, so update this one");
    }
    return course;
}

static bool read_ghost(ls_link *link, ls_bytes pack, ls_error *error)
{
    char name[LS_RECORD_NAME_SIZE];
    ls_buffer *ghost = &link->course->ghost;
    ls_bundle_ghost_name(&link->bundle, name);
    return !ls_has_condensed_replay(pack) ||
           (ls_replay_expand(LS_LINK_ORIGIN, pack, link->course, ghost, error) &&
            ls_bundle_add(&link->bundle, LS_LINK_ORIGIN, name, ls_buffer_bytes(ghost), error));
}

static bool read_challenge(ls_link *link, ls_bytes pack, ls_error *error)
{
    ls_bytes mark;
    link->course = mirror_if(ls_pack_find(pack, "mirror", &mark), link->course, error);
    return link->course &&
           ls_replay_expand(LS_LINK_ORIGIN, pack, link->course, &link->replay, error);
}

static bool read_contest(ls_link *link, ls_bytes pack, ls_error *error)
{
    ls_bytes text = {0};
    ls_pack_find(pack, "contest", &text);
    if (!ls_contest_read(&link->contest, LS_LINK_ORIGIN, text, error)) {
        return false;
    }
    link->course = ls_contest_course(&link->contest, link->course, error);
    return link->course != NULL;
}

bool ls_link_read(ls_link *link, ls_bytes text, ls_bytes content, ls_error *error)
{
    static bool (*const readers[])(ls_link *, ls_bytes, ls_error *) = {
        [LS_COURSE_LINK] = read_ghost,
        [LS_CHALLENGE_LINK] = read_challenge,
        [LS_CONTEST_LINK] = read_contest,
    };
    link->kind = find_key(&text);
    if (link->kind == LS_NO_LINK) {
        return ls_fail(error, "", 0, 0, "that is no link to a course, a challenge or a contest");
    }
    ls_buffer pack = {0};
    if (ls_link_text_read(text, &pack, error)) {
        link->course = read_course(link, ls_buffer_bytes(&pack), content, error);
    }
    const bool read = link->course && readers[link->kind](link, ls_buffer_bytes(&pack), error);
    ls_buffer_free(&pack);
    return read;
}

void ls_link_free(ls_link *link)
{
    ls_course_destroy(link->course);
    ls_bundle_free(&link->bundle);
    ls_buffer_free(&link->replay);
    link->course = NULL;
}
