#include "host/zip_file.h"

#include <limits.h>
#include <zip.h>

enum { BLOCK_BYTES = 64 << 10 };

/* 1 January 2000, as a zip writes it. */
enum { FIXED_DATE = 20 << 9 | 1 << 5 | 1 };

static void describe(void *zip, int index, const char **name, uint64_t *size)
{
    zip_stat_t facts;
    if (zip_stat_index(zip, (zip_uint64_t)index, 0, &facts) == 0) {
        *name = facts.name;
        *size = facts.size;
    }
}

/* Reads on to the end, since that is where libzip checks the sum. */
static bool read_all(zip_file_t *file, uint64_t left, ls_buffer *bytes, ls_error *error)
{
    uint8_t block[BLOCK_BYTES];
    for (zip_int64_t size; (size = zip_fread(file, block, sizeof block)) != 0;) {
        if (size < 0) {
            return ls_fail(error, NULL, 0, 0, "%s", zip_file_strerror(file));
        }
        if ((uint64_t)size > left) {
            return ls_fail(error, NULL, 0, 0, "it is larger than the zip says");
        }
        left -= (uint64_t)size;
        ls_buffer_add(bytes, block, (size_t)size);
    }
    return true;
}

static bool unpack(void *zip, int index, ls_buffer *bytes, ls_error *error)
{
    const char *name = NULL;
    uint64_t size = 0;
    describe(zip, index, &name, &size);
    zip_file_t *file = zip_fopen_index(zip, (zip_uint64_t)index, 0);
    if (file == NULL) {
        return ls_fail(error, NULL, 0, 0, "%s", zip_strerror(zip));
    }
    const bool read = read_all(file, size, bytes, error);
    zip_fclose(file);
    return read;
}

/* Takes over the source, and is done with `reason`. */
static bool open_source(ls_archive *archive, const char *name, zip_source_t *source,
                        zip_error_t *reason, ls_error *error)
{
    zip_t *zip = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, reason) : NULL;
    if (zip == NULL) {
        const int code = zip_error_code_zip(reason);
        zip_source_free(source);
        ls_fail(error, name, 0, 0, "cannot open it as a zip: %s",
                code == ZIP_ER_NOZIP || code == ZIP_ER_INCONS
                    ? "it is damaged or cut short; copy it again"
                    : zip_error_strerror(reason));
    } else {
        const zip_int64_t count = zip_get_num_entries(zip, 0);
        *archive =
            (ls_archive){count < INT_MAX ? (int)count : INT_MAX, describe, unpack, zip, name};
    }
    zip_error_fini(reason);
    return zip != NULL;
}

bool zip_file_open(ls_archive *archive, const char *path, ls_error *error)
{
    zip_error_t reason;
    zip_error_init(&reason);
    return open_source(archive, path, zip_source_file_create(path, 0, -1, &reason), &reason, error);
}

static bool open_bytes(ls_archive *archive, const char *name, ls_bytes zip, ls_error *error)
{
    zip_error_t reason;
    zip_error_init(&reason);
    zip_source_t *source = zip_source_buffer_create(zip.data, zip.size, 0, &reason);
    return open_source(archive, name, source, &reason, error);
}

void zip_file_close(const ls_archive *archive)
{
    zip_discard(archive->context);
}

bool zip_file_unpack(const char *name, ls_bytes zip, ls_bundle *bundle, ls_error *error)
{
    ls_archive archive;
    if (!open_bytes(&archive, name, zip, error)) {
        return false;
    }
    const bool unpacked = ls_bundle_unpack(bundle, &archive, error);
    zip_file_close(&archive);
    return unpacked;
}

bool zip_file_holds(const char *path, const char *name)
{
    ls_archive archive;
    ls_error unused;
    if (!zip_file_open(&archive, path, &unused)) {
        return false;
    }
    const bool holds = zip_name_locate(archive.context, name, 0) >= 0;
    zip_file_close(&archive);
    return holds;
}

static bool add_records(zip_t *zip, ls_bytes pack)
{
    for (ls_record record; ls_pack_next(&pack, &record);) {
        zip_source_t *source = zip_source_buffer(zip, record.bytes.data, record.bytes.size, 0);
        const zip_int64_t index =
            source != NULL ? zip_file_add(zip, record.name, source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) {
            zip_source_free(source);
            return false;
        }
        zip_file_set_dostime(zip, (zip_uint64_t)index, 0, FIXED_DATE, 0);
    }
    return true;
}

static bool copy_out(zip_source_t *source, ls_buffer *bytes)
{
    uint8_t block[BLOCK_BYTES];
    zip_int64_t size = zip_source_open(source);
    while (size >= 0 && (size = zip_source_read(source, block, sizeof block)) > 0) {
        ls_buffer_add(bytes, block, (size_t)size);
    }
    return size == 0 && !bytes->failed;
}

bool zip_file_pack(ls_bytes pack, ls_buffer *zip, ls_error *error)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = memory != NULL ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    bool packed = archive != NULL;
    if (packed) {
        zip_source_keep(memory); /* or it would go with the archive */
        packed = add_records(archive, pack) && zip_close(archive) == 0;
    }
    if (!packed) {
        zip_discard(archive);
    }
    packed = packed && copy_out(memory, zip);
    zip_source_free(memory);
    return packed || ls_fail(error, NULL, 0, 0, "there is not enough memory");
}
