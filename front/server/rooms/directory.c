#include "server/rooms/directory.h"

#include "server/clock.h"
#include "server/digest.h"
#include "server/rooms/rooms.h"
#include "server/store/keeping.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LISTED_ROOMS = 40 };

void directory_name_holder(const char *own_url, char holder[HOLDER_SIZE])
{
    char machine[LS_TITLE_SIZE] = "";
    gethostname(machine, sizeof machine - 1);
    snprintf(holder, HOLDER_SIZE, "%s/%s", own_url, machine);
}

/* Someone with no token is a guest, whom only an open club takes. */
static bool is_barred(database *db, const char *token)
{
    const hex_digest hash = digest_of(ls_bytes_of_text(token));
    const cJSON *player =
        db_row(db, "SELECT banned FROM tokens JOIN players ON id = player WHERE hash = $1",
               WITH(db_text(hash.text)));
    return player ? json_whole(player, "banned") != 0
                  : strcmp(setting_of(db, "entry", "open"), "open") != 0;
}

static const char *server_of(database *db, const char *code)
{
    return json_text(db_row(db, "SELECT server FROM rooms WHERE code = $1 AND expires > $2",
                            WITH(db_text(code), db_whole(clock_seconds()))),
                     "server");
}

static void make_code(database *db, char code[LS_ROOM_CODE_SIZE])
{
    do {
        ls_random random;
        randombytes_buf(&random, sizeof random);
        ls_code_make(&random, code);
    } while (server_of(db, code)[0]);
}

void directory_enquire(database *db, room_enquiry *enquiry)
{
    db_begin(db, enquiry->may_make ? DB_TO_WRITE : DB_TO_READ);
    enquiry->barred = is_barred(db, enquiry->token);
    if (!enquiry->code[0]) {
        make_code(db, enquiry->code);
    }
    ls_copy_text(enquiry->server, sizeof enquiry->server, server_of(db, enquiry->code));
    if (enquiry->may_make && !enquiry->barred && !enquiry->server[0]) {
        const int64_t now = clock_seconds();
        db_run(db, "DELETE FROM rooms WHERE expires <= $1", WITH(db_whole(now)));
        db_run(
            db, "INSERT INTO rooms VALUES ($1, $2, 0, '', $3)",
            WITH(db_text(enquiry->code), db_text(enquiry->asker), db_whole(now + LEASE_SECONDS)));
        ls_copy_text(enquiry->server, sizeof enquiry->server, enquiry->asker);
    }
    enquiry->failed = !db_commit(db);
}

void directory_describe(const ls_lobby *lobby, room_entry *entry)
{
    memset(entry, 0, sizeof *entry);
    ls_copy_text(entry->code, sizeof entry->code, lobby->code);

    entry->listed = lobby->agenda.listed && lobby->attendees[lobby->host].attendance != LS_CUT_OFF;
    if (entry->listed) {
        entry->racing = lobby->racing;
        entry->people = ls_lobby_people(lobby);
        ls_copy_text(entry->host, sizeof entry->host,
                     lobby->attendees[lobby->host].party.people[0].name);
        ls_copy_text(entry->course, sizeof entry->course, lobby->next.title);
    }
}

bool directory_entries_equal(const room_entry *first, const room_entry *second)
{
    return first->listed == second->listed && first->racing == second->racing &&
           first->people == second->people && strcmp(first->host, second->host) == 0 &&
           strcmp(first->course, second->course) == 0;
}

static void renew(database *db, const char *holder, const room_entry *entry)
{
    cJSON *summary = db_object(db);
    cJSON_AddStringToObject(summary, "code", entry->code);
    cJSON_AddStringToObject(summary, "host", entry->host);
    cJSON_AddStringToObject(summary, "course", entry->course);
    json_put_whole(summary, "people", entry->people);
    cJSON_AddBoolToObject(summary, "racing", entry->racing);
    char *text = cJSON_PrintUnformatted(summary);
    db_run(db,
           "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5) ON CONFLICT (code) DO UPDATE"
           " SET listed = excluded.listed, summary = excluded.summary, expires = excluded.expires"
           " WHERE rooms.server = excluded.server",
           WITH(db_text(entry->code), db_text(holder), db_whole(entry->listed),
                db_text(text ? text : ""), db_whole(clock_seconds() + LEASE_SECONDS)));
    cJSON_free(text);
}

void directory_write(database *db, const char *holder, const room_entry *entries, int count)
{
    db_begin(db, DB_TO_WRITE);
    for (const room_entry *entry = entries; entry < entries + count; entry++) {
        if (entry->closed) {
            db_run(db, "DELETE FROM rooms WHERE code = $1 AND server = $2",
                   WITH(db_text(entry->code), db_text(holder)));
        } else {
            renew(db, holder, entry);
        }
    }
    db_commit(db); /* if it fails, the next renewal makes up for it */
}

void get_rooms(http_request *request)
{
    const cJSON *rows = db_rows(request->db,
                                "SELECT summary FROM rooms WHERE listed = 1 AND expires > $1"
                                " ORDER BY code LIMIT $2",
                                WITH(db_whole(request->now), db_whole(MOST_LISTED_ROOMS)));
    cJSON *answer = db_object(request->db);
    cJSON *rooms = cJSON_AddArrayToObject(answer, "rooms");
    JSON_EACH (row, rows) {
        cJSON_AddItemToArray(rooms, cJSON_Parse(json_text(row, "summary")));
    }
    reply_json(request, HTTP_OK, answer);
}
