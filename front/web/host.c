/* The game's life in a page, and the calls that only pass through. */
#include "web/inside.h"
#include "web/page.h"

#include <stdlib.h>

void *web_allocate(size_t size)
{
    return malloc(size);
}

void web_free(void *memory)
{
    free(memory);
}

void web_append(ls_buffer *buffer, const uint8_t *data, size_t size)
{
    ls_buffer_add(buffer, data, size);
}

static int today(void *unused)
{
    (void)unused;
    return page_today();
}

static void rumble(void *unused, int device, double heavy, double light, double seconds)
{
    (void)unused;
    page_rumble(device, heavy, light, seconds);
}

static void log_message(void *unused, const char *message)
{
    (void)unused;
    page_log(message);
}

static const char *key_label(void *buffer, int key)
{
    ls_buffer *label = buffer;
    label->size = 0;
    page_key_label(key, label);
    return label->size > 0 ? (const char *)label->data : NULL;
}

web *web_create(const uint8_t *content, size_t size, int sample_rate, uint32_t seed)
{
    web *app = calloc(1, sizeof *app);
    if (app == NULL) {
        page_log("there is not enough memory to start");
        return NULL;
    }
    app->content = (ls_bytes){content, size};
    const ls_host host = {
        .content = app->content,
        .storage = web_storage(),
        .keys = {key_label, &app->key_label},
        .sample_rate = sample_rate,
        .seed = seed,
        .has_window = true,
        .always_vsync = true,
        .today = today,
        .rumble = rumble,
        .log = log_message,
    };
    ls_error error;
    app->game = ls_game_create(&host, &error);
    if (app->game == NULL) {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, text);
        page_log(text);
        web_destroy(app);
        return NULL;
    }
    return app;
}

void web_destroy(web *app)
{
    ls_game_destroy(app->game);
    ls_buffer_free(&app->key_label);
    free(app->pixels.memory);
    free(app->samples.memory);
    free(app);
}

void web_add_pack(web *app, const uint8_t *pack, size_t size)
{
    ls_game_add_pack(app->game, (ls_bytes){pack, size});
}

void web_handle(web *app, ls_device_event_kind kind, int device, uint32_t model, int code,
                double value, double x, double y)
{
    ls_game_handle(app->game, &(ls_device_event){kind, device, model, code, value, x, y});
}

void web_warn(web *app, const char *message)
{
    ls_game_warn(app->game, message);
}

void web_set_full_screen(web *app, bool full_screen)
{
    ls_game_set_full_screen(app->game, full_screen);
}

void web_show_trip(web *app, uint32_t seed)
{
    ls_game_show_trip(app->game, seed);
}

void web_tell_status(const web *app)
{
    const ls_status status = ls_game_status(app->game);
    const ls_wishes wishes = ls_game_wishes(app->game);
    page_status(status.screen, status.course, status.ticks, status.distance, status.x, status.speed,
                status.on_trip ? (double)status.trip_seed : -1, wishes.driving, wishes.full_screen);
}
