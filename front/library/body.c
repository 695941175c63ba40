/* The text of a player's own car, which races and their snapshots share so that it can be painted.
 * A snapshot may go to another thread, so its users are counted atomically. */
#include "art/vehicle.h"
#include "host/car_file.h"
#include "library/handles.h"

#include <stdatomic.h>
#include <stdlib.h>

struct library_body {
    atomic_int users;
    ls_car_spec car;
    ls_buffer text;
};

library_body *library_body_load(const char *path, ls_error *error)
{
    library_body *body = calloc(1, sizeof *body);
    if (body == NULL) {
        ls_fail(error, "", 0, 0, "out of memory");
        return NULL;
    }
    atomic_init(&body->users, 1);
    if (!car_file_load(path, &body->car, &body->text, error)) {
        library_body_release(body);
        return NULL;
    }
    return body;
}

void library_body_hold(library_body *body)
{
    if (body != NULL) {
        atomic_fetch_add(&body->users, 1);
    }
}

void library_body_release(library_body *body)
{
    if (body != NULL && atomic_fetch_sub(&body->users, 1) == 1) {
        ls_buffer_free(&body->text);
        free(body);
    }
}

bool library_body_show(const library_body *body, ls_art *art)
{
    ls_error error;
    return body == NULL ||
           ls_vehicle_add(art, body->car.name, ls_buffer_bytes(&body->text), &error);
}
