/* `longshore export`: copies a built-in course, car, cup, or theme with its images. */
#include "art/baked.h"
#include "base/pack.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/files.h"
#include "host/system.h"

#include <stdio.h>
#include <string.h>

typedef struct request {
    const char *folder;
    char name[LS_NAME_SIZE];
} request;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Gives the path that a record goes to, if it is part of what was asked for. */
static bool path_for(const request *job, const char *record, char path[LS_PATH_SIZE])
{
    char course[LS_RECORD_NAME_SIZE];
    char theme[LS_RECORD_NAME_SIZE];
    char car[LS_RECORD_NAME_SIZE];
    char cup[LS_RECORD_NAME_SIZE];
    char sprites[LS_RECORD_NAME_SIZE];
    snprintf(course, sizeof course, "courses/%s.course", job->name);
    snprintf(theme, sizeof theme, "themes/%s.theme", job->name);
    snprintf(car, sizeof car, "cars/%s.car", job->name);
    snprintf(cup, sizeof cup, "cups/%s.cup", job->name);
    snprintf(sprites, sizeof sprites, "sprites/%s/", job->name);
    const bool is_image = starts_with(record, sprites);
    snprintf(path, LS_PATH_SIZE, "%s/%s%s", job->folder, file_name_of(record),
             is_image ? ".png" : "");
    return is_image || strcmp(record, course) == 0 || strcmp(record, theme) == 0 ||
           strcmp(record, car) == 0 || strcmp(record, cup) == 0;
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
        if (starts_with(record.name, "courses/") || starts_with(record.name, "themes/") ||
            starts_with(record.name, "cars/") || starts_with(record.name, "cups/")) {
            *strrchr(record.name, '.') = '\0';
            ls_speller_offer(&speller, file_name_of(record.name));
        }
    }
    if (speller.distance != 0) {
        fprintf(stderr, "longshore: no course, theme, car or cup \"%s\" is built in; %s\n",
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
    const int status = starts_with(record->name, "sprites/") ? write_image(path, record->bytes)
                                                             : cli_write_file(path, record->bytes);
    if (status == CLI_DONE) {
        printf("%s\n", path);
    }
    return status;
}

static int for_each_file(const request *job, int (*action)(const char *, const ls_record *))
{
    int status = CLI_DONE;
    ls_record record;
    for (ls_bytes rest = embedded_content(); status == CLI_DONE && ls_pack_next(&rest, &record);) {
        char path[LS_PATH_SIZE];
        status = path_for(job, record.name, path) ? action(path, &record) : CLI_DONE;
    }
    return status;
}

int cli_export(const cli_options *options)
{
    request job = {.folder = options->output[0] != '\0' ? options->output : "."};
    ls_copy_text(job.name, sizeof job.name, options->subject);
    ls_lower_case(job.name);
    if (check_name(&job) != CLI_DONE || for_each_file(&job, check_path) != CLI_DONE) {
        return CLI_BAD_INPUT;
    }
    return for_each_file(&job, write_record);
}
