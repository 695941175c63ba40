#include "server/rooms/hall.h"

#include "embed/content.h"
#include "server/clock.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define TICK_MICROSECONDS (MICROSECONDS / LS_TICKS_PER_SECOND)

enum {
    RENEWAL_TICKS = LEASE_SECONDS / 3 * LS_TICKS_PER_SECOND,
    WRITING_TICKS = LS_TICKS_PER_SECOND / 2
};

typedef struct writing_job {
    pool_job job;
    char holder[HOLDER_SIZE];
    bool *writing; /* the hall's flag, if this job holds it */
    int count;
    room_entry entries[];
} writing_job;

static void write_entries(pool_job *job, database *db)
{
    const writing_job *own = (writing_job *)job;
    directory_write(db, own->holder, own->entries, own->count);
}

static void entries_written(pool_job *job)
{
    const writing_job *own = (writing_job *)job;
    if (own->writing) {
        *own->writing = false;
    }
    free(job);
}

static writing_job *begin_writing(const room_hall *hall, int most)
{
    writing_job *job = calloc(1, sizeof *job + (size_t)most * sizeof(room_entry));
    if (job) {
        job->job = (pool_job){write_entries, entries_written};
        memcpy(job->holder, hall->holder, sizeof job->holder);
    }
    return job;
}

static void give_up_code(const room_hall *hall, const char *code)
{
    writing_job *job = begin_writing(hall, 1);
    if (job) {
        job->entries[job->count++].closed = true;
        ls_copy_text(job->entries->code, sizeof job->entries->code, code);
        server_submit(hall->server, LANE_WRITE, &job->job);
    }
}

/* One at a time, so that a slow database gathers no queue. */
static void tell_directory(room_hall *hall, bool renewing)
{
    writing_job *job = hall->writing ? NULL : begin_writing(hall, hall->count);
    for (hall_room *one = hall->rooms; job && one < hall->rooms + hall->count; one++) {
        room_entry *entry = &job->entries[job->count];
        directory_describe(ls_room_lobby(one->room), entry);
        job->count += renewing || !directory_entries_equal(entry, &one->written);
        one->written = *entry;
    }
    if (job && job->count > 0) {
        hall->writing = true;
        job->writing = &hall->writing;
        server_submit(hall->server, LANE_WRITE, &job->job);
    } else {
        free(job);
    }
}

static void close_room(room_hall *hall, int index)
{
    ls_room *room = hall->rooms[index].room;
    give_up_code(hall, ls_room_lobby(room)->code);
    ls_room_destroy(room);
    hall->rooms[index] = hall->rooms[--hall->count];
}

static int64_t due_time(const room_hall *hall)
{
    return hall->epoch + hall->ticks * MICROSECONDS / LS_TICKS_PER_SECOND;
}

/* When it is behind, it still lets the loop read inputs between one tick and the next. */
static void tick(void *context)
{
    room_hall *hall = context;
    const int64_t due = due_time(hall);
    for (int index = hall->count - 1; index >= 0; index--) {
        ls_room *room = hall->rooms[index].room;
        ls_room_tick(room);
        if (ls_room_lobby(room)->count == 0) {
            close_room(hall, index);
        } else if (ls_room_lobby(room)->racing) {
            hall->closed_ticks++;
            hall->late_ticks += clock_microseconds() - due > TICK_MICROSECONDS / 2;
        }
    }
    if (++hall->ticks % WRITING_TICKS == 0) {
        tell_directory(hall, hall->ticks % RENEWAL_TICKS == 0);
    }
    if (clock_microseconds() - due > MICROSECONDS) { /* the machine has slept */
        hall->epoch += clock_microseconds() - due;
    }
    if (hall->count > 0) {
        server_timer_set(hall->server, &hall->timer, due_time(hall));
    }
}

bool hall_open(room_hall *hall)
{
    ls_error error;
    directory_name_holder(server_own_url(hall->server), hall->holder);
    hall->timer = (server_timer){.ring = tick, .context = hall};
    return ls_stock_load(&hall->stock, embedded_content(), &error);
}

void hall_close(room_hall *hall)
{
    server_timer_cancel(&hall->timer);
    while (hall->count > 0) {
        close_room(hall, 0);
    }
}

ls_room *hall_find(const room_hall *hall, const char *code)
{
    for (const hall_room *one = hall->rooms; one < hall->rooms + hall->count; one++) {
        if (strcmp(ls_room_lobby(one->room)->code, code) == 0) {
            return one->room;
        }
    }
    return NULL;
}

static bool has_space(const room_hall *hall, const void *maker)
{
    int64_t made = 0;
    for (const hall_room *one = hall->rooms; one < hall->rooms + hall->count; one++) {
        made += one->maker == maker;
    }
    return hall->count < MOST_ROOMS &&
           made < (int64_t)MOST_ROOMS_EACH * server_options_of(hall->server)->allowance;
}

ls_room *hall_make(room_hall *hall, const char *code, const void *maker)
{
    ls_room_desc desc = {code, &hall->stock, hall->switchboard, .tally = &hall->tally};
    randombytes_buf(&desc.seed, sizeof desc.seed);
    ls_room *room = has_space(hall, maker) ? ls_room_create(&desc) : NULL;
    if (!room) {
        give_up_code(hall, code);
        return NULL;
    }
    if (hall->count == 0) {
        hall->epoch = clock_microseconds();
        hall->ticks = 1;
        server_timer_set(hall->server, &hall->timer, due_time(hall));
    }
    hall->rooms[hall->count++] = (hall_room){room, maker};
    return room;
}
