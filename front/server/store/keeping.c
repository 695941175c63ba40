#include "server/store/keeping.h"

#include "base/pack.h"
#include "embed/content.h"
#include "server/examine/facts.h"
#include "server/names.h"

#include <string.h>

hex_digest keep_file(database *db, ls_bytes content)
{
    const hex_digest hash = digest_of(content);
    db_run(db, "INSERT INTO files VALUES ($1, $2) ON CONFLICT DO NOTHING",
           WITH(db_text(hash.text), db_blob(content)));
    return hash;
}

void keep_course(database *db, const cJSON *course, bool outranks)
{
    const db_value digest = db_field(course, "digest");
    const db_value *facts = WITH(digest, db_field(course, "title"), db_field(course, "trip"),
                                 db_field(course, "outline"), db_field(course, "preview"));
    const cJSON *known = db_row(db, "SELECT trip FROM courses WHERE digest = $1", WITH(digest));
    if (!known) {
        db_run(db, "INSERT INTO courses VALUES ($1, $2, '', $3, 0, $4, $5)", facts);
    } else if (outranks || (json_text(course, "trip")[0] && !json_text(known, "trip")[0])) {
        db_run(db,
               "UPDATE courses SET title = $2, trip = $3, outline = $4, preview = $5"
               " WHERE digest = $1",
               facts);
        db_run(db, "DELETE FROM pictures WHERE course = $1", WITH(digest));
    }
}

void keep_picture(database *db, const char *course, ls_bytes picture)
{
    db_run(db,
           "INSERT INTO pictures SELECT digest, $2 FROM courses WHERE digest = $1"
           " ON CONFLICT DO NOTHING",
           WITH(db_text(course), db_blob(picture)));
}

int64_t keep_board(database *db, const cJSON *board, const char *course, int64_t contest)
{
    int64_t number =
        db_number(db, "SELECT number FROM boards WHERE id = $1", WITH(db_field(board, "id")));
    if (number == 0) {
        number = db_new_id(db, "boards");
        db_run(db,
               "INSERT INTO boards VALUES"
               " ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, 0)",
               WITH(db_whole(number), db_field(board, "id"), db_text(course),
                    db_field(board, "course_hash"), db_field(board, "mode"),
                    db_field(board, "rules"), db_field(board, "handling"), db_field(board, "route"),
                    db_field(board, "stage"), db_field(board, "stage_title"),
                    db_field(board, "difficulty"), db_field(board, "class"),
                    db_field(board, "mirror"), db_field(board, "rivals"),
                    db_field(board, "by_score"), db_field(board, "day"), db_whole(contest)));
    }
    return number;
}

cJSON *keep_name(database *db, int64_t player, const char *name)
{
    db_run(db, "UPDATE bests SET name = $2 WHERE player = $1",
           WITH(db_whole(player), db_text(name)));
    return db_row(db, "UPDATE players SET name = $2, folded = $3 WHERE id = $1 RETURNING id, name",
                  WITH(db_whole(player), db_text(name), db_text(name_folded(name).text)));
}

const char *setting_of(database *db, const char *name, const char *otherwise)
{
    const cJSON *row =
        db_row(db, "SELECT value FROM settings WHERE name = $1", WITH(db_text(name)));
    return row ? json_text(row, "value") : otherwise;
}

void keep_setting(database *db, const char *name, const char *value)
{
    db_run(db, "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2",
           WITH(db_text(name), db_text(value)));
}

static hex_digest edition_of_courses(void)
{
    digest_maker maker;
    digest_begin(&maker);
    digest_add_text(&maker, LS_VERSION);
    ls_record record;
    for (ls_bytes rest = embedded_content(); ls_pack_next(&rest, &record);) {
        if (ls_has_ending(record.name, ".course") || ls_has_ending(record.name, ".theme")) {
            digest_add_text(&maker, digest_of(record.bytes).text);
        }
    }
    return digest_end(&maker);
}

static void keep_built_in(database *db, const char *name)
{
    ls_error error = {.message = "there is not enough memory"};
    ls_course *course = ls_course_load_built_in(embedded_content(), name, &error);
    cJSON *facts = course ? facts_of_course(course) : NULL;
    if (facts) {
        keep_course(db, facts, true);
        db_run(db, "UPDATE courses SET built_in = $2 WHERE digest = $1",
               WITH(db_field(facts, "digest"), db_text(name)));
    } else {
        db_fail(db, error.message);
    }
    cJSON_Delete(facts);
    ls_course_destroy(course);
}

void keep_built_in_courses(database *db)
{
    const hex_digest edition = edition_of_courses();
    if (strcmp(setting_of(db, "courses", ""), edition.text) == 0) {
        return;
    }
    keep_setting(db, "courses", edition.text);
    db_run(db, "UPDATE courses SET built_in = '' WHERE built_in <> ''", NULL);
    ls_record record;
    for (ls_bytes rest = embedded_content(); ls_pack_next(&rest, &record);) {
        if (ls_starts_with(record.name, "courses/") && ls_has_ending(record.name, ".course")) {
            char name[LS_RECORD_NAME_SIZE];
            ls_copy_stem(name, sizeof name, record.name);
            keep_built_in(db, name);
        }
    }
}
