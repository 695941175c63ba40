#include "music/music_file.h"

#include "embed/content.h"
#include "host/files.h"
#include "host/system.h"
#include "music/decoder.h"
#include "music/ogg_survey.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define JOIN_THEM LS_MARK("\"ffmpeg -i FILE NEW.ogg\" makes one of them")
#define NOWHERE UINT32_MAX

enum { START_BYTES = 512 };

/* What is learnt of a file once, so that it opens quickly from then on. */
typedef struct file_kind {
    bool is_vorbis;
    ogg_survey pages;
} file_kind;

typedef struct music_file {
    music_deck *deck; /* NULL while it is being loaded */
    file_kind kind;
    decoder source;
    uint32_t reached;
    char path[];
} music_file;

bool music_file_is_named(const char *path)
{
    static const char *const endings[] = {".song", ".ogg",  ".oga", ".opus", ".mp3", ".flac",
                                          ".wav",  ".aiff", ".aif", ".m4a",  ".aac", ".wma"};
    for (int index = 0; index < LS_COUNT(endings); index++) {
        if (ls_has_ending(path, endings[index])) {
            return true;
        }
    }
    return false;
}

static bool refuse(const char *path, const char *fault, ls_error *error)
{
    ls_fail(error, file_name_of(path), 0, 0, "cannot be played: %s", fault);
    return false;
}

static bool holds(ls_bytes start, const char *mark)
{
    for (size_t at = 0; at + strlen(mark) <= start.size; at++) {
        if (memcmp(start.data + at, mark, strlen(mark)) == 0) {
            return true;
        }
    }
    return false;
}

/* For a file that no decoder took: the causes that are met with most, or NULL. */
static const char *known_fault(ls_bytes start)
{
    if (start.size == 0) {
        return LS_MARK("the file is empty; copy it again");
    }
    if (holds(start, "ftyp")) {
        return LS_MARK("it is M4A or MP4; convert it to MP3, FLAC, Opus or Ogg Vorbis");
    }
    if (holds(start, "\x80theora") && !holds(start, "\1vorbis")) {
        return "it holds a picture stream, and no Vorbis sound; "
               "\"ffmpeg -i FILE -vn NEW.ogg\" takes the picture out";
    }
    return NULL;
}

static bool read_start(const char *path, uint8_t bytes[START_BYTES], ls_bytes *start)
{
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        return false;
    }
    *start = (ls_bytes){bytes, fread(bytes, 1, START_BYTES, file)};
    const int reason = ferror(file) ? errno : 0;
    fclose(file);
    errno = reason;
    return reason == 0;
}

static const char *open_as(const char *path, const file_kind *kind, decoder *source)
{
    if (kind->is_vorbis) {
        return vorbis_open(path, kind->pages.usable_bytes, source);
    }
    return kind->pages.chained ? "it is a chain of streams, which plays only in Vorbis; " JOIN_THEM
                               : sndfile_open(path, source);
}

/* An Ogg file names each of its streams in its first few pages. */
static bool open_source(const char *path, file_kind *kind, decoder *source, ls_error *error)
{
    uint8_t bytes[START_BYTES];
    ls_bytes start;
    if (!read_start(path, bytes, &start)) {
        return refuse(path, strerror(errno), error);
    }
    *kind = holds(start, "OggS") ? (file_kind){holds(start, "\1vorbis"), ogg_survey_of(path)}
                                 : (file_kind){0};
    const char *fault = open_as(path, kind, source);
    return fault == NULL ||
           refuse(path, known_fault(start) != NULL ? known_fault(start) : fault, error);
}

static void put_away(music_file *music)
{
    if (music->source.state != NULL) {
        music->source.close(music->source.state);
        music->source.state = NULL;
    }
    if (music->deck != NULL && music->deck->playing == music) {
        music->deck->playing = NULL;
    }
}

static bool put_on_deck(music_file *music)
{
    if (music->deck->playing != NULL) {
        put_away(music->deck->playing);
    }
    music->deck->playing = music;
    music->reached = 0;
    return open_as(music->path, &music->kind, &music->source) == NULL;
}

static void read_music(void *context, uint32_t frame, ls_chunk *chunk)
{
    music_file *music = context;
    const decoder *source = &music->source;
    chunk->frames = 0;
    if (source->state == NULL && !put_on_deck(music)) {
        return;
    }
    if (frame != music->reached && !source->seek(source->state, frame)) {
        music->reached = NOWHERE;
        return;
    }
    source->read(source->state, chunk);
    music->reached = frame + (uint32_t)chunk->frames;
}

static void close_music(void *music)
{
    put_away(music);
    free(music);
}

static bool load_recording(const char *path, music_deck *deck, ls_programme *programme,
                           ls_error *error)
{
    music_file *music = calloc(1, sizeof *music + strlen(path) + 1);
    if (music == NULL) {
        return refuse(path, "there is not enough memory", error);
    }
    memcpy(music->path, path, strlen(path) + 1);
    if (!open_source(path, &music->kind, &music->source, error)) {
        free(music);
        return false;
    }
    const decoder *source = &music->source;
    ls_recording recording = {read_music, close_music, music,
                              source->frames < NOWHERE ? (uint32_t)source->frames : 0,
                              source->seconds};
    ls_copy_text(recording.title, sizeof recording.title, source->title);
    if (!ls_programme_of_recording(programme, path, &recording, error)) {
        return false;
    }
    put_away(music);
    music->deck = deck;
    return true;
}

bool music_file_load(const char *path, music_deck *deck, ls_programme *programme, ls_error *error)
{
    if (!ls_has_ending(path, ".song")) {
        return load_recording(path, deck, programme, error);
    }
    ls_buffer score = {0};
    const bool loaded =
        file_read(path, LS_MAX_TEXT_BYTES, &score, error) == LS_FOUND &&
        ls_programme_of_score(programme, path, ls_buffer_bytes(&score), embedded_content(), error);
    ls_buffer_free(&score);
    return loaded;
}

static bool decode_to_the_end(const char *path, music_facts *facts, ls_error *error)
{
    decoder source = {0};
    file_kind kind = {0};
    if (!open_source(path, &kind, &source, error)) {
        return false;
    }
    ls_chunk chunk;
    int64_t frames = 0;
    bool whole = source.read(source.state, &chunk);
    facts->format = source.format;
    facts->seconds = 0;
    for (; whole && chunk.frames > 0; whole = source.read(source.state, &chunk)) {
        frames += chunk.frames;
        facts->seconds += (double)chunk.frames / chunk.rate;
    }
    source.close(source.state);
    if (!whole || kind.pages.broken || (source.frames_are_exact && frames < source.frames)) {
        return ls_fail(error, file_name_of(path), 0, 0,
                       "it is damaged or cut short; copy it again");
    }
    return !kind.pages.repeats ||
           ls_fail(error, file_name_of(path), 0, 0,
                   "only %.1f s of it plays, as it is a chain of streams and two share a number; "
                   "%s",
                   facts->seconds, JOIN_THEM);
}

bool music_file_check(const char *path, music_facts *facts, ls_error *error)
{
    music_deck deck = {0};
    ls_programme programme = {0};
    if (!music_file_load(path, &deck, &programme, error)) {
        return false;
    }
    const bool is_score = programme.song != NULL;
    *facts = (music_facts){.format = "score", .seconds = programme.seconds};
    ls_copy_text(facts->title, sizeof facts->title, programme.title);
    ls_programme_free(&programme);
    return is_score || decode_to_the_end(path, facts, error);
}
