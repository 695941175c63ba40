/* The game's life in a page. */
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

bool web_report(bool succeeded, const ls_error *error)
{
    if (!succeeded) {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(error, text);
        page_answer(text);
    }
    return succeeded;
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

static void run_errand(void *unused, ls_errand_kind errand, const char *detail)
{
    (void)unused;
    page_run_errand((int)errand, detail);
}

static const char *key_label(void *buffer, int key)
{
    ls_buffer *label = buffer;
    label->size = 0;
    page_key_label(key, label);
    return label->size > 0 ? (const char *)label->data : NULL;
}

web *web_create(const uint8_t *content, size_t size, int sample_rate, uint32_t seed,
                bool touch_first, bool reduced_motion, bool no_full_screen, const char *locales)
{
    web *app = calloc(1, sizeof *app);
    if (app == NULL) {
        page_log("there is not enough memory to start");
        return NULL;
    }
    app->content = (ls_bytes){content, size};
    app->sample_rate = sample_rate;
    ls_copy_text(app->locales, sizeof app->locales, locales);
    const ls_host host = {
        .content = app->content,
        .storage = web_storage(),
        .course_files = web_course_files(app),
        .courier = web_courier(),
        .network = web_network(),
        .keys = {key_label, &app->key_label},
        .sample_rate = sample_rate,
        .seed = seed,
        .locales = app->locales,
        .has_window = true,
        .always_vsync = true,
        .touch_first = touch_first,
        .reduced_motion = reduced_motion,
        .no_full_screen = no_full_screen,
        .context = app,
        .today = today,
        .rumble = rumble,
        .log = log_message,
        .load_course = web_load_course,
        .errands = (1U << LS_ERRAND_COUNT) - 1,
        .run_errand = run_errand,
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
    web_end_film(app);
    ls_game_destroy(app->game);
    ls_buffer_free(&app->key_label);
    gl_painter_destroy(app->gl);
    ls_raster_destroy(app->crew_raster);
    free(app->pixels.memory);
    free(app->samples.memory);
    free(app);
}
