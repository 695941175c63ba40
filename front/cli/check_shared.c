#include "cli/check_shared.h"

#include "audio/song.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/course_file.h"
#include "host/files.h"
#include "theme/theme.h"

#include <inttypes.h>
#include <stdio.h>

static void describe_theme(const ls_course *course)
{
    const ls_theme *theme = course->stages[0].theme;
    printf("%s\nsprites: %d, walls: %d, layers: %d, images from beside it: %d\n"
           "Passed: it dresses a road.\n",
           theme->title[0] != '\0' ? theme->title : theme->files[0].name, theme->kind_count,
           theme->wall_count, theme->layer_count, course->images.count);
}

/* A theme means nothing without a road, so it is given a plain one. */
int cli_check_theme(const char *path)
{
    ls_buffer text = {0};
    ls_error error;
    ls_course *course = NULL;
    if (file_read(path, LS_MAX_TEXT_BYTES, &text, &error) == LS_FOUND) {
        course_folder folder;
        text.size = 0;
        ls_buffer_print(&text, "format 1\nstage sample\ntheme ");
        ls_write_quoted(&text, file_name_of(path));
        ls_buffer_print(&text, "\nstraight 300\ncurve 300 bend=3\n");
        const ls_course_desc desc = {"sample", ls_buffer_bytes(&text), embedded_content(),
                                     course_folder_open(&folder, path)};
        course = ls_course_load(&desc, &error);
        course_folder_close(&folder);
    }
    ls_buffer_free(&text);
    if (course == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    describe_theme(course);
    ls_course_destroy(course);
    return CLI_DONE;
}

int cli_check_contest(const char *name)
{
    settled_contest settled;
    ls_error error;
    const bool sound = contest_file_settle(name, &settled, &error);
    if (sound) {
        ls_contest whole = settled.contest;
        ls_buffer text = {0};
        whole.hash = settled.named->hash;
        whole.mode = (int)settled.terms.setup.mode;
        whole.handling = (int)settled.terms.setup.handling;
        ls_contest_write(&whole, &text);
        ls_buffer_print(&text, "Passed: it can be driven.\n");
        cli_print(&text);
        ls_buffer_free(&text);
    }
    settled_contest_free(&settled);
    return sound ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static bool check_ghost(const ls_bundle *bundle, const char *path, ls_error *error)
{
    char name[LS_RECORD_NAME_SIZE];
    ls_bytes bytes;
    ls_bundle_ghost_name(bundle, name);
    if (!ls_bundle_find(bundle, name, &bytes)) {
        return true;
    }
    ls_race race;
    ls_course *course = ls_bundle_load(bundle, path, embedded_content(), NULL, error);
    ls_replay *ghost = course != NULL ? ls_replay_load(name, bytes, error) : NULL;
    const bool sound = ghost != NULL && ls_replay_verify(ghost, &race, error) &&
                       (ghost->course->hash == course->hash ||
                        ls_fail(error, name, 0, 0, "the ghost was driven on another layout"));
    ls_replay_destroy(ghost);
    ls_course_destroy(course);
    return sound;
}

int cli_check_bundle(const char *path)
{
    ls_bundle bundle = {0};
    ls_error error;
    const bool sound = bundle_file_fill(&bundle, path, &error) &&
                       ls_bundle_check(&bundle, path, embedded_content(), &error) &&
                       check_ghost(&bundle, path, &error);
    ls_record file;
    for (ls_bytes rest = ls_buffer_bytes(&bundle.files); sound && ls_pack_next(&rest, &file);) {
        printf("%10" PRIu64 " bytes  %s\n", (uint64_t)file.bytes.size, file.name);
    }
    ls_bundle_free(&bundle);
    return sound ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

bool cli_passes_as_instruments(const char *path)
{
    ls_buffer text = {0};
    ls_error unused; /* checking it as a song says the same */
    const bool passes = ls_file_kind_of(path) == LS_SCORE_FILE &&
                        file_read(path, LS_MAX_TEXT_BYTES, &text, &unused) == LS_FOUND &&
                        ls_is_instrument_list(ls_buffer_bytes(&text), embedded_content());
    ls_buffer_free(&text);
    if (passes) {
        printf("Passed: it has only instruments, whose lines can go in any song.\n");
    }
    return passes;
}
