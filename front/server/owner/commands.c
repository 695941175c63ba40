#include "server/owner/commands.h"

#include "host/files.h"
#include "server/api/tokens.h"
#include "server/clock.h"
#include "server/http/reading.h"
#include "server/names.h"
#include "server/store/backup.h"
#include "server/store/keeping.h"
#include "server/store/removal.h"
#include "server/store/schema.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define UNTITLED "Untitled"

enum { DAY_SECONDS = 24 * 60 * 60, MOST_CLUB_NAME_CHARACTERS = 60 };

int owner_choose(const owner_call *call, const char *word, const char *const *names)
{
    ls_speller speller = {.typed = word};
    for (int index = 0; names[index]; index++) {
        if (strcmp(word, names[index]) == 0) {
            return index;
        }
        ls_speller_offer(&speller, names[index]);
    }
    ls_fail(call->error, NULL, 0, 0, "%s does not take \"%s\"; %s", call->options->words[0], word,
            ls_speller_hint(&speller));
    return -1;
}

static int64_t id_of(const char *word)
{
    int64_t id = 0;
    return read_count(word, &id) ? id : 0;
}

static int found(const owner_call *call, bool is_found, const char *kind, const char *id)
{
    if (!is_found) {
        ls_fail(call->error, NULL, 0, 0, "there is no %s %s; see \"list %ss\"", kind, id, kind);
    }
    return is_found ? OWNER_DONE : OWNER_BAD_INPUT;
}

/* Its boards stay while they have runs, but not under its title. */
static bool take_track_down(database *db, int64_t id)
{
    db_run(db,
           "UPDATE courses SET title = '" UNTITLED "'"
           " WHERE digest = (SELECT course FROM tracks WHERE id = $1)",
           WITH(db_whole(id)));
    return remove_track(db, id);
}

static bool remove_invitation(database *db, int64_t id)
{
    return db_row(db, "DELETE FROM invitations WHERE id = $1 RETURNING id", WITH(db_whole(id)));
}

static bool remove_board(database *db, const char *id)
{
    const cJSON *runs =
        db_rows(db, "SELECT run FROM placings JOIN boards ON number = board WHERE id = $1",
                WITH(db_text(id)));
    JSON_EACH (run, runs) {
        remove_run(db, json_whole(run, "run"));
    }
    return cJSON_GetArraySize(runs) > 0;
}

static int remove_one(owner_call *call)
{
    static const char *const kinds[] = {"run",        "track", "player", "contest",
                                        "invitation", "board", NULL};
    static bool (*const removers[])(database *, int64_t) = {
        remove_run, take_track_down, remove_player, remove_contest, remove_invitation};
    const int kind = owner_choose(call, call->words[0], kinds);
    if (kind < 0) {
        return OWNER_BAD_USAGE;
    }
    const char *id = call->words[1];
    const bool removed = kind < LS_COUNT(removers) ? removers[kind](call->db, id_of(id))
                                                   : name_is_utf8(id) && remove_board(call->db, id);
    return found(call, removed, kinds[kind], id);
}

static int ban(owner_call *call)
{
    const bool banned = strcmp(call->options->words[0], "ban") == 0;
    return found(call, set_ban(call->db, id_of(call->words[0]), banned), "player", call->words[0]);
}

static bool read_name(const owner_call *call, const char *text, int most, short_text *name)
{
    return name_read(text, most, name) ||
           ls_fail(call->error, NULL, 0, 0, "a name is from 1 to %d printable characters", most);
}

static int rename_player(owner_call *call)
{
    short_text name;
    if (!read_name(call, call->words[1], MOST_NAME_CHARACTERS, &name)) {
        return OWNER_BAD_INPUT;
    }
    const cJSON *player = keep_name(call->db, id_of(call->words[0]), name.text);
    return found(call, player != NULL, "player", call->words[0]);
}

static int dismiss(owner_call *call)
{
    static const char *const kinds[] = {"player", "track", NULL};
    const int kind = owner_choose(call, call->words[0], kinds);
    if (kind < 0) {
        return OWNER_BAD_USAGE;
    }
    const cJSON *report =
        db_row(call->db, "DELETE FROM reports WHERE kind = $1 AND subject = $2 RETURNING made",
               WITH(db_text(kinds[kind]), db_whole(id_of(call->words[1]))));
    return found(call, report != NULL, "report", "of that");
}

static int set(owner_call *call)
{
    static const char *const settings[] = {"name", "entry", NULL};
    static const char *const entries[] = {"open", "invitation", NULL};
    const int setting = owner_choose(call, call->words[0], settings);
    const bool is_entry = setting == 1;
    if (setting < 0 || (is_entry && owner_choose(call, call->words[1], entries) < 0)) {
        return OWNER_BAD_USAGE;
    }
    short_text value;
    if (!read_name(call, call->words[1], MOST_CLUB_NAME_CHARACTERS, &value)) {
        return OWNER_BAD_INPUT;
    }
    keep_setting(call->db, settings[setting], value.text);
    return OWNER_DONE;
}

static int invite(owner_call *call)
{
    const server_options *options = call->options;
    const secret code = code_make();
    const int64_t id = db_new_id(call->db, "invitations");
    db_run(call->db, "INSERT INTO invitations VALUES ($1, $2, $3, $4)",
           WITH(db_whole(id), db_text(code_hash(code.text).text), db_whole(options->uses),
                db_whole(clock_seconds() + (int64_t)options->days * DAY_SECONDS)));
    if (options->url[0]) {
        ls_buffer_print(&call->output, "%s", options->url);
    } else {
        ls_buffer_print(&call->output, "http://127.0.0.1:%d", options->port);
    }
    ls_buffer_print(&call->output, "/#invite=%s\n", code.text);
    return OWNER_DONE;
}

static bool is_same_file(const char *first, const char *second)
{
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static int back_up(owner_call *call)
{
    char path[LS_PATH_SIZE];
    schema_place(call->options, path);
    if (is_same_file(path, call->words[0])) {
        ls_fail(call->error, path, 0, 0, "this is the club itself; give the backup another name");
        return OWNER_BAD_INPUT;
    }
    return backup_write(call->db, call->words[0], call->error) ? OWNER_DONE : OWNER_BAD_INPUT;
}

/* What it replaces is kept, under a name that no earlier one has. */
static int restore(owner_call *call)
{
    char before[LS_PATH_SIZE + LS_NAME_SIZE];
    int number = 1;
    do {
        snprintf(before, sizeof before, "%s/before-restore-%d.sqlite", call->options->data,
                 number++);
    } while (access(before, F_OK) == 0);
    file_make_folders(before);
    if (!backup_write(call->db, before, call->error)) {
        return OWNER_BAD_INPUT;
    }
    if (!backup_restore(call->db, call->words[0], call->error)) {
        unlink(before);
        return OWNER_BAD_INPUT;
    }
    ls_buffer_print(&call->output, "Restored. The club as it was is in %s\n", before);
    return OWNER_DONE;
}

typedef enum command_kind { READS, CHANGES, FOUNDS, COPIES_OUT, COPIES_IN } command_kind;

static const struct command {
    const char *name, *arguments;
    int least_words, most_words;
    command_kind kind;
    owner_command *run;
} commands[] = {
    {"list", "KIND [FILTER]", 1, 2, READS, owner_list},
    {"remove", "KIND ID", 2, 2, CHANGES, remove_one},
    {"ban", "PLAYER", 1, 1, CHANGES, ban},
    {"unban", "PLAYER", 1, 1, CHANGES, ban},
    {"rename", "PLAYER NAME", 2, 2, CHANGES, rename_player},
    {"dismiss", "player|track ID", 2, 2, CHANGES, dismiss},
    {"set", "name|entry VALUE", 2, 2, FOUNDS, set},
    {"invite", "[--uses N] [--days N]", 0, 0, FOUNDS, invite},
    {"contest", "FILE [--starts TIME] [--ends TIME] [--season NAME]", 1, 1, FOUNDS, owner_contest},
    {"backup", "FILE", 1, 1, COPIES_OUT, back_up},
    {"restore", "FILE", 1, 1, COPIES_IN, restore},
};

static const struct command *find_command(const server_options *options, ls_error *error)
{
    ls_speller speller = {.typed = options->words[0]};
    for (const struct command *each = commands; each < commands + LS_COUNT(commands); each++) {
        const int count = options->word_count - 1;
        if (strcmp(each->name, speller.typed) == 0) {
            ls_fail(error, NULL, 0, 0, "write it as: %s %s", each->name, each->arguments);
            return count >= each->least_words && count <= each->most_words ? each : NULL;
        }
        ls_speller_offer(&speller, each->name);
    }
    ls_fail(error, NULL, 0, 0, "there is no command \"%s\"; %s", speller.typed,
            ls_speller_hint(&speller));
    return NULL;
}

static int transact(const struct command *command, owner_call *call)
{
    db_begin(call->db, command->kind == READS ? DB_TO_READ : DB_TO_WRITE);
    const int status = command->run(call);
    if (status == OWNER_DONE ? db_commit(call->db) : db_roll_back(call->db)) {
        return status;
    }
    ls_fail(call->error, NULL, 0, 0, "the database failed, and nothing has changed: %s",
            db_fault(call->db));
    return OWNER_BAD_INPUT;
}

int owner_run(const server_options *options, ls_error *error)
{
    const struct command *command = find_command(options, error);
    if (!command) {
        return OWNER_BAD_USAGE;
    }
    char path[LS_PATH_SIZE];
    const database_place place = schema_place(options, path);
    if (command->kind != FOUNDS && command->kind != COPIES_IN && !place.postgres_url &&
        access(path, F_OK) != 0) {
        ls_fail(error, options->data, 0, 0, "there is no club here; give its folder as --data");
        return OWNER_BAD_INPUT;
    }
    owner_call call = {options, options->words + 1, schema_open(&place, error), .error = error};
    if (!call.db) {
        return OWNER_BAD_INPUT;
    }
    const int status = command->kind >= COPIES_OUT ? command->run(&call) : transact(command, &call);
    if (status == OWNER_DONE && call.output.data) {
        fputs((const char *)call.output.data, stdout);
    }
    ls_buffer_free(&call.output);
    db_destroy(call.db);
    return status;
}
