/* Writing the player's folder as a backup's zip. */
#include "sdl/backup_file.h"

#include "base/text.h"
#include "host/files.h"
#include "host/system.h"
#include "text/message.h"

#include <string.h>
#include <zip.h>

enum { DEEPEST_FOLDER = 4 };

typedef struct packing {
    zip_t *zip;
    const char *root; /* ends in a slash */
    int files, left_out;
    uint64_t bytes;
    bool failed;
} packing;

typedef struct walk {
    packing *job;
    const char *folder; /* under the root: empty, or ending in a slash */
    int depth;
} walk;

static void add_source(packing *job, const char *name, zip_source_t *source, uint64_t size)
{
    const zip_int64_t index = source != NULL ? zip_file_add(job->zip, name, source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        job->failed = true;
        return;
    }
    /* Recordings are packed already, and are most of the size. */
    if (ls_starts_with(name, "music/")) {
        zip_set_file_compression(job->zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
    }
    job->files++;
    job->bytes += size;
}

/* What an import would refuse is left out and counted, so that the rest can still be restored. */
static void add_file(packing *job, const char *name, const char *path, uint64_t size)
{
    if (job->files == LS_MAX_BACKUP_FILES || size > LS_MAX_BACKUP_FILE_BYTES ||
        job->bytes + size > LS_MAX_BACKUP_BYTES || !ls_backup_holds(name)) {
        job->left_out++;
    } else {
        add_source(job, name, zip_source_file(job->zip, path, 0, -1), size);
    }
}

static void add_folder(packing *job, const char *folder, int depth);

static void add_name(void *context, const char *last_part)
{
    const walk *place = context;
    packing *job = place->job;
    char path[LS_PATH_SIZE];
    const int length = snprintf(path, sizeof path, "%s%s%s/", job->root, place->folder, last_part);
    const char *name = path + strlen(job->root);
    file_facts facts;
    if (length >= LS_PATH_SIZE || job->failed) {
        job->left_out++;
        return;
    }
    path[length - 1] = '\0';
    if (!system_facts(path, &facts) || (facts.is_folder && place->depth == DEEPEST_FOLDER)) {
        job->left_out++;
    } else if (facts.is_file && (place->depth > 0 || ls_backup_holds(name))) {
        add_file(job, name, path, facts.size);
    } else if (facts.is_folder && place->depth > 0) {
        path[length - 1] = '/';
        add_folder(job, name, place->depth + 1);
    }
}

static void add_folder(packing *job, const char *folder, int depth)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", job->root, folder);
    file_list(path, add_name, &(walk){job, folder, depth});
}

/* Music comes last, so that it is what gives way at the limits. */
static void add_all(packing *job)
{
    static const char *const folders[] = {"courses/", "cars/", "replays/", "music/"};
    const ls_bytes label = ls_backup_label();
    add_source(job, LS_BACKUP_LABEL, zip_source_buffer(job->zip, label.data, label.size, 0),
               label.size);
    add_folder(job, "", 0);
    for (int index = 0; index < LS_COUNT(folders); index++) {
        add_folder(job, folders[index], 1);
    }
}

static void summarise(const packing *job, const char *path, char summary[LS_MESSAGE_SIZE])
{
    const int count = job->files - 1; /* the label is none of the player's */
    const ls_phrase files = ls_say_count(NULL, "%d file", "%d files", count);
    const ls_phrase words =
        job->left_out > 0
            ? ls_say(NULL, LS_MARK("Saved %s, leaving out %d that a backup cannot hold, in %s"),
                     files.text, job->left_out, path)
            : ls_say(NULL, LS_MARK("Saved %s in %s"), files.text, path);
    ls_copy_text(summary, LS_MESSAGE_SIZE, words.text);
}

bool backup_file_export(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                        ls_error *error)
{
    summary[0] = '\0';
    if (storage->path[0] == '\0') {
        return ls_fail(error, NULL, 0, 0, "there is no folder to save; set HOME or XDG_DATA_HOME");
    }
    int code = 0;
    packing job = {zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, &code), storage->path};
    if (job.zip == NULL) {
        zip_error_t reason;
        zip_error_init_with_code(&reason, code);
        ls_fail(error, path, 0, 0, "cannot save it: %s", zip_error_strerror(&reason));
        zip_error_fini(&reason);
        return false;
    }
    ls_storage_lock(storage, true);
    add_all(&job);
    const bool saved = !job.failed && zip_close(job.zip) == 0;
    ls_storage_lock(storage, false);
    if (saved) {
        summarise(&job, path, summary);
    } else {
        ls_fail(error, path, 0, 0, "cannot save it: %s", zip_strerror(job.zip));
        zip_discard(job.zip);
    }
    return saved;
}
