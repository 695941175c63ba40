#include "audio/score.h"

#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

#define SHARED_INSTRUMENTS "songs/game/instruments.song"

enum { FORMAT = 1, USUAL_TEMPO = 120, STRAIGHT = 50 };

static bool read_format(void *context, const ls_line *line)
{
    ls_score *score = context;
    score->has_format = true;
    return ls_read_format(line, FORMAT);
}

static bool read_song(void *context, const ls_line *line)
{
    ls_score *score = context;
    if (score->song->section_count > 0) {
        return ls_line_fail(line, line->keyword, "song comes after a section; move it to the top");
    }
    const ls_field fields[] = {
        {"title", LS_PLAIN | LS_NEEDED, .title = score->song->title},
        {"tempo", .number = &score->song->tempo, .least = 40, .most = 300},
        {"swing", .number = &score->swing, .least = STRAIGHT, .most = 75},
        {"level", .number = &score->level, .least = -40, .most = 20},
    };
    return ls_read_fields(line, fields, LS_COUNT(fields));
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"format", read_format},  {"song", read_song},          {"instrument", ls_read_instrument},
        {"chord", ls_read_chord}, {"changes", ls_read_changes}, {"phrase", ls_read_phrase},
        {"beat", ls_read_beat},   {"section", ls_read_section}, {"play", ls_read_play},
        {"drums", ls_read_drums},
    };
    ls_score *score = context;
    score->names_instruments |= ls_word_is(line->keyword, "instrument");
    if (!score->has_format && !ls_word_is(line->keyword, "format")) {
        return ls_line_fail(line, line->keyword,
                            "a song starts with the line \"format %d\"; add it", FORMAT);
    }
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

static bool read_score(ls_score *score, const char *file, ls_bytes text, ls_bytes content,
                       ls_error *error)
{
    ls_bytes shared;
    if (ls_pack_find(content, SHARED_INSTRUMENTS, &shared) &&
        !ls_read_lines(SHARED_INSTRUMENTS, shared, read_line, score, error)) {
        return false;
    }
    score->has_format = score->names_instruments = false;
    score->swing = STRAIGHT;
    score->song->tempo = USUAL_TEMPO;
    ls_copy_text(score->song->title, sizeof score->song->title, file);
    return ls_read_lines(file, text, read_line, score, error);
}

typedef bool score_finisher(const ls_score *score, const char *file, ls_error *error);

static ls_song *load(const char *file, ls_bytes text, ls_bytes content, score_finisher *finish,
                     ls_error *error)
{
    ls_song *song = calloc(1, sizeof *song);
    ls_score *score = song ? calloc(1, sizeof *score) : NULL;
    if (!score) {
        free(song);
        ls_fail(error, file, 0, 0, "there is not enough memory to read it");
        return NULL;
    }
    score->song = song;
    if (!read_score(score, file, text, content, error) || !finish(score, file, error)) {
        ls_song_destroy(song);
        song = NULL;
    }
    for (int index = 0; index < score->pattern_count; index++) {
        ls_buffer_free(&score->patterns[index].notes);
    }
    ls_buffer_free(&score->harmony);
    ls_buffer_free(&score->played);
    free(score);
    return song;
}

ls_song *ls_song_load(const char *file, ls_bytes text, ls_bytes content, ls_error *error)
{
    return load(file, text, content, ls_perform, error);
}

static bool has_only_instruments(const ls_score *score, const char *file, ls_error *error)
{
    (void)file;
    (void)error;
    return score->names_instruments && score->song->section_count == 0;
}

bool ls_is_instrument_list(ls_bytes text, ls_bytes content)
{
    ls_error unused;
    ls_song *song = load("", text, content, has_only_instruments, &unused);
    const bool is_list = song != NULL;
    ls_song_destroy(song);
    return is_list;
}

void ls_song_destroy(ls_song *song)
{
    if (song) {
        free(song->notes);
        free(song);
    }
}

const ls_section *ls_song_section(const ls_song *song, const char *name)
{
    for (int index = 0; index < song->section_count; index++) {
        if (strcmp(song->sections[index].name, name) == 0) {
            return &song->sections[index];
        }
    }
    return NULL;
}
