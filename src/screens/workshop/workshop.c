/* The workshop's life: opening a road, keeping its file, and parking the car on it. */
#include "screens/workshop/bench.h"

#include "course/segment.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_UP_SEGMENTS = 30 };

bool ls_never_fits(const void *state, int clock)
{
    (void)state;
    (void)clock;
    return false;
}

ls_setup ls_workshop_setup(const ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    ls_setup setup = ls_proving_setup(editor->course);
    setup.players[0] = ls_first_car(workshop->outing->profile);
    setup.start_stage = editor->cursor.stage;
    setup.start_segment = ls_most(editor->cursor.segment - RUN_UP_SEGMENTS, 0);
    setup.no_countdown = setup.no_clock = true;
    return setup;
}

static const char *place_of(const ls_course *course, ls_place place)
{
    return ls_theme_at(&course->stages[place.stage], ls_place_segment(place))->files[0].name;
}

/* The picture cuts only to another place, whose art has to be loaded. */
void ls_workshop_park(ls_workshop *workshop)
{
    ls_run *run = &workshop->outing->run;
    const int starts = run->state.starts;
    const char *before = place_of(run->course, run->state.race.cars[0].place);
    ls_setup setup = ls_workshop_setup(workshop);
    setup.traffic = 0;
    ls_outing_borrow(workshop->outing, workshop->editor.course, &setup, LS_TO_EDIT);
    if (strcmp(before, place_of(run->course, run->state.race.cars[0].place)) == 0) {
        run->state.starts = starts;
    }
    workshop->parked_at = workshop->editor.cursor;
}

static void follow_course(void *workshop)
{
    ls_workshop_park(workshop);
}

ls_workshop *ls_workshop_create(const ls_host *host, ls_outing *outing)
{
    ls_workshop *workshop = calloc(1, sizeof *workshop);
    if (workshop) {
        workshop->editor.files = host->course_files;
        workshop->editor.content = host->content;
        workshop->editor.course_changed = follow_course;
        workshop->editor.context = workshop;
        workshop->outing = outing;
    }
    return workshop;
}

void ls_workshop_destroy(ls_workshop *workshop)
{
    if (!workshop) {
        return;
    }
    ls_editor *editor = &workshop->editor;
    ls_error error;
    editor->course_changed = NULL;
    if (ls_editor_has_unsaved(editor) &&
        ls_editor_keep(editor, LS_AT_ONCE, &error) == LS_NOT_KEPT) {
        ls_notices_report(workshop->outing->profile->notices, &error);
    }
    ls_editor_free(editor);
    free(workshop);
}

const char *ls_workshop_path(const ls_workshop *workshop)
{
    return workshop->editor.has_file ? workshop->editor.path : "";
}

/* The garage must not be left on a slot whose course has been let go. */
static void leave_garage(const ls_screen_context *context, int slot)
{
    ls_choices *choices = &context->outing->state.choices;
    if (slot != LS_NO_SLOT && slot <= choices->slot) {
        ls_choices_pick_course(choices, LS_SLOT_TOUR);
    }
}

static void shelve(const ls_screen_context *context)
{
    const ls_editor *editor = &context->workshop->editor;
    ls_error unused; /* a full shelf lacks its card, and the file is still there */
    leave_garage(context, ls_shelf_offer(&context->profile->shelf, editor->path,
                                         editor->course->title, &unused));
}

bool ls_workshop_keep(const ls_screen_context *context, ls_haste haste)
{
    ls_workshop *workshop = context->workshop;
    ls_notices *notices = context->profile->notices;
    ls_error error;
    const ls_keeping kept = ls_editor_keep(&workshop->editor, haste, &error);
    if (kept == LS_TOOK_THEIRS) {
        ls_notices_inform(
            notices,
            LS_SAY(context, "The file was changed elsewhere. Undo brings back your version."));
    } else if (kept == LS_KEPT_BOTH) {
        ls_notices_warn(
            notices, LS_SAY(context, "The file was changed elsewhere. Your version is kept as %s.",
                            error.file));
    } else if (kept == LS_NOT_KEPT && (!workshop->said_unsaved || haste == LS_EVEN_UNCHANGED)) {
        ls_notices_report(notices, &error);
    }
    workshop->said_unsaved = kept == LS_NOT_KEPT;
    if (kept != LS_IN_STEP && kept != LS_NOT_KEPT) {
        shelve(context);
    }
    return kept != LS_NOT_KEPT;
}

ls_move ls_after_edit(const ls_screen_context *context, bool done, const ls_error *error)
{
    if (done) {
        ls_workshop_keep(context, LS_IN_PASSING);
        return ls_stay();
    }
    ls_notices_inform(context->profile->notices, error->message);
    return ls_sounding(ls_stay(), LS_MENU_BACK);
}

/* False, with `error`, if the road that is open could not be saved, and so must stay. */
static bool make_way(const ls_screen_context *context, ls_error *error)
{
    ls_editor *editor = &context->workshop->editor;
    editor->language = context->language;
    return !ls_editor_has_unsaved(editor) || ls_workshop_keep(context, LS_AT_ONCE) ||
           ls_fail(error, "", 0, 0, "%s",
                   LS_SAY(context,
                          "%s is not saved yet. Make room for it, or open it and share it.",
                          editor->course->title));
}

static bool settle_in(ls_workshop *workshop, bool opened)
{
    if (opened) {
        workshop->view.zoom = 0;
        workshop->pen.ready = ls_editor_is_blank(&workshop->editor);
        workshop->pen.stroke.count = 0;
        workshop->gesture.kind = LS_NO_GESTURE;
    }
    return opened;
}

/* The road that is open already keeps its steps to undo. */
bool ls_workshop_open(const ls_screen_context *context, const char *path, ls_error *error)
{
    ls_workshop *workshop = context->workshop;
    if (workshop->editor.course && strcmp(workshop->editor.path, path) == 0) {
        ls_workshop_keep(context, LS_AT_ONCE);
        ls_editor_reload(&workshop->editor);
        return true;
    }
    char title[LS_TITLE_SIZE];
    ls_buffer blank = {0};
    ls_copy_stem(title, sizeof title, path);
    ls_write_blank_course(&blank, title, context->settings->name);
    const bool opened =
        make_way(context, error) &&
        ls_editor_open_file(&workshop->editor, path, ls_buffer_bytes(&blank), error);
    ls_buffer_free(&blank);
    return settle_in(workshop, opened);
}

bool ls_workshop_open_new(const ls_screen_context *context, const char *name, ls_bytes text,
                          ls_error *error)
{
    ls_editor *editor = &context->workshop->editor;
    char stem[LS_PATH_SIZE];
    char path[LS_PATH_SIZE];
    if (!editor->files.folder) {
        return ls_fail(error, "", 0, 0,
                       "there is no folder to save it in; set HOME or XDG_DATA_HOME");
    }
    snprintf(stem, sizeof stem, "%smy-%s", editor->files.folder, name);
    const int number =
        make_way(context, error) ? ls_free_course_path(&editor->files, stem, path, error) : 0;
    ls_buffer blank = {0};
    ls_write_blank_course(&blank, LS_SAY(context, "My road %d", number), context->settings->name);
    const bool opened =
        number > 0 &&
        ls_editor_open(editor, path, text.size > 0 ? text : ls_buffer_bytes(&blank), error);
    ls_buffer_free(&blank);
    return settle_in(context->workshop, opened);
}

bool ls_workshop_delete(const ls_screen_context *context, ls_error *error)
{
    ls_editor *editor = &context->workshop->editor;
    const ls_course_files *files = &editor->files;
    if (editor->has_file && !files->remove(files->context, editor->path, error)) {
        return false;
    }
    if (editor->course->ghost.size > 0) {
        char ghost[LS_PATH_SIZE];
        ls_error unused; /* left behind, it fits no other road */
        ls_editor_sibling(editor, ".replay", ghost);
        files->remove(files->context, ghost, &unused);
    }
    leave_garage(context, ls_shelf_withdraw(&context->profile->shelf, editor->path));
    ls_text_assign(&editor->filed, ls_editor_text(editor));
    editor->path[0] = '\0';
    return true;
}
