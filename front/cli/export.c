/* `longshore export`: copies out what is built in, or what a bundle or a link holds. */
#include "art/baked.h"
#include "base/pack.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/files.h"
#include "host/system.h"

#include <stdio.h>
#include <string.h>

typedef struct request {
    const char *folder;
    char name[LS_NAME_SIZE]; /* empty for all the records */
    ls_bytes pack;
} request;

static bool is_text(const char *record)
{
    static const char *const folders[] = {"courses/", "themes/", "cars/", "cups/", "songs/"};
    bool found = false;
    for (int index = 0; index < LS_COUNT(folders); index++) {
        found |= ls_starts_with(record, folders[index]);
    }
    return found;
}

/* Gives the path that a record goes to, if it is part of what was asked for. */
static bool path_for(const request *job, const char *record, char path[LS_PATH_SIZE])
{
    if (job->name[0] == '\0') {
        snprintf(path, LS_PATH_SIZE, "%s/%s", job->folder, record);
        return true;
    }
    char stem[LS_RECORD_NAME_SIZE];
    char sprites[LS_RECORD_NAME_SIZE];
    ls_copy_stem(stem, sizeof stem, record);
    snprintf(sprites, sizeof sprites, "sprites/%s/", job->name);
    const bool is_image = ls_starts_with(record, sprites);
    snprintf(path, LS_PATH_SIZE, "%s/%s%s", job->folder, file_name_of(record),
             is_image ? ".png" : "");
    return is_image || (is_text(record) && strcmp(stem, job->name) == 0);
}

static int write_image(const char *path, ls_bytes baked)
{
    ls_baked_header header = {0};
    ls_baked_open(&baked, &header);
    ls_buffer pixels = {0};
    for (ls_strip strip; ls_baked_strip(&baked, &header, &strip); ls_strip_free(&strip)) {
        ls_buffer_add(&pixels, strip.rgba, 4 * (size_t)header.width * (size_t)strip.rows);
    }
    const bool whole = pixels.size == 4 * (size_t)header.width * (size_t)header.height;
    const int status = whole ? cli_write_image(path, pixels.data, header.width, header.height, 4)
                             : cli_out_of_memory();
    ls_buffer_free(&pixels);
    return status;
}

static int check_name(const request *job)
{
    ls_speller speller = {.typed = job->name};
    ls_record record;
    for (ls_bytes rest = embedded_content(); ls_pack_next(&rest, &record);) {
        if (is_text(record.name)) {
            *strrchr(record.name, '.') = '\0';
            ls_speller_offer(&speller, file_name_of(record.name));
        }
    }
    if (speller.distance != 0) {
        fprintf(stderr, "longshore: no course, theme, car, song or cup \"%s\" is built in; %s\n",
                job->name, ls_speller_hint(&speller));
    }
    return speller.distance == 0 ? CLI_DONE : CLI_BAD_INPUT;
}

static int check_path(const char *path, const ls_record *record)
{
    (void)record;
    file_facts facts;
    if (system_facts(path, &facts)) {
        fprintf(stderr, "%s: it is there already, so nothing was written; choose another folder\n",
                path);
        return CLI_BAD_INPUT;
    }
    return CLI_DONE;
}

static int write_record(const char *path, const ls_record *record)
{
    ls_error error;
    if (!file_make_folders(path)) {
        file_fail_to_write(path, &error);
        return cli_report(&error, CLI_BAD_INPUT);
    }
    const bool is_baked = ls_file_kind_of(record->name) == LS_OTHER_FILE && !is_text(record->name);
    const int status =
        is_baked ? write_image(path, record->bytes) : cli_write_file(path, record->bytes);
    if (status == CLI_DONE) {
        printf("%s\n", path);
    }
    return status;
}

static int for_each_file(const request *job, int (*action)(const char *, const ls_record *))
{
    int status = CLI_DONE;
    ls_record record;
    for (ls_bytes rest = job->pack; status == CLI_DONE && ls_pack_next(&rest, &record);) {
        char path[LS_PATH_SIZE];
        status = path_for(job, record.name, path) ? action(path, &record) : CLI_DONE;
    }
    return status;
}

static int write_files(const request *job)
{
    return for_each_file(job, check_path) == CLI_DONE ? for_each_file(job, write_record)
                                                      : CLI_BAD_INPUT;
}

static int export_bundle(request *job, const char *name)
{
    ls_bundle bundle = {0};
    ls_error error;
    const bool filled =
        bundle_file_fill(&bundle, name, &error) &&
        (bundle.count > 0 || ls_fail(&error, NULL, 0, 0, "the link only names a built-in course"));
    job->pack = ls_buffer_bytes(&bundle.files);
    const int status = filled ? write_files(job) : cli_report(&error, CLI_BAD_INPUT);
    ls_bundle_free(&bundle);
    return status;
}

int cli_export(const cli_options *options)
{
    request job = {options->output[0] != '\0' ? options->output : ".", .pack = embedded_content()};
    if (bundle_is_named(options->subject) || link_kind_named(options->subject) != LS_NO_LINK) {
        return export_bundle(&job, options->subject);
    }
    ls_copy_text(job.name, sizeof job.name, options->subject);
    ls_lower_case(job.name);
    return check_name(&job) == CLI_DONE ? write_files(&job) : CLI_BAD_INPUT;
}
