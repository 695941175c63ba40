/* The player's music. A recording's samples stay in the page, which decodes it. */
#include "base/text.h"
#include "web/inside.h"
#include "web/page.h"

#include <stdlib.h>

typedef struct page_recording {
    int number, rate;
} page_recording;

static void read_chunk(void *context, uint32_t frame, ls_chunk *chunk)
{
    const page_recording *source = context;
    chunk->frames = page_read_recording(source->number, frame, chunk->samples[0], LS_CHUNK_FRAMES);
    chunk->rate = source->rate;
}

bool web_add_recording(web *app, const char *path, const char *title, int number, uint32_t frames)
{
    ls_error error;
    page_recording *source = malloc(sizeof *source);
    if (source == NULL) {
        return web_report(ls_fail(&error, path, 0, 0, "there is not enough memory"), &error);
    }
    *source = (page_recording){number, app->sample_rate};
    ls_recording recording = {read_chunk, free, source, frames, (double)frames / app->sample_rate};
    ls_copy_text(recording.title, sizeof recording.title, title);

    ls_programme programme;
    return web_report(ls_programme_of_recording(&programme, path, &recording, &error) &&
                          ls_radio_put(ls_game_radio(app->game), &programme, &error),
                      &error);
}

bool web_add_score(web *app, const char *path, const uint8_t *data, size_t size)
{
    ls_error error;
    return web_report(ls_radio_add(ls_game_radio(app->game), path, (ls_bytes){data, size}, &error),
                      &error);
}

void web_remove_music(web *app, const char *path)
{
    ls_radio_remove(ls_game_radio(app->game), path);
}
