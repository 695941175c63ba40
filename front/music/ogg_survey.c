#include "music/ogg_survey.h"

#include "host/system.h"

#include <ogg/ogg.h>

enum { BLOCK_BYTES = 64 << 10, MOST_STREAMS = 1000 };

static bool read_more(FILE *file, ogg_sync_state *reader)
{
    char *block = ogg_sync_buffer(reader, BLOCK_BYTES);
    const size_t size = block != NULL ? fread(block, 1, BLOCK_BYTES, file) : 0;
    return size > 0 && ogg_sync_wrote(reader, (long)size) == 0;
}

typedef struct surveyor {
    ogg_survey survey;
    int64_t place;
    bool under_way; /* streams that play together all begin before any of them goes on */
    bool unfinished;
    int stream_count;
    int streams[MOST_STREAMS];
} surveyor;

static void note_stream(surveyor *walk, int number)
{
    walk->survey.chained |= walk->under_way;
    for (int index = 0; index < walk->stream_count; index++) {
        walk->survey.repeats |= walk->streams[index] == number;
    }
    if (walk->stream_count < MOST_STREAMS) {
        walk->streams[walk->stream_count++] = number;
    }
}

/* A negative size counts bytes that are no page. Those may follow a stream's end, as a tag does. */
static void note_bytes(surveyor *walk, const ogg_page *page, long size)
{
    walk->place += size < 0 ? -size : size;
    if (size < 0) {
        walk->survey.broken |= walk->unfinished;
        return;
    }
    if (ogg_page_bos(page)) {
        note_stream(walk, ogg_page_serialno(page));
    } else {
        walk->under_way = true;
    }
    walk->unfinished = !ogg_page_eos(page);
    if (!walk->survey.repeats) {
        walk->survey.usable_bytes = walk->place;
    }
}

static ogg_survey survey_pages(FILE *file, ogg_sync_state *reader)
{
    surveyor walk = {0};
    ogg_page page;
    while (read_more(file, reader)) {
        for (long size; (size = ogg_sync_pageseek(reader, &page)) != 0;) {
            note_bytes(&walk, &page, size);
        }
    }
    walk.survey.broken |= walk.unfinished;
    return walk.survey;
}

ogg_survey ogg_survey_of(const char *path)
{
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        return (ogg_survey){0};
    }
    ogg_sync_state reader;
    ogg_sync_init(&reader);
    const ogg_survey survey = survey_pages(file, &reader);
    ogg_sync_clear(&reader);
    fclose(file);
    return survey;
}
