/* `longshore film`. The sound goes to a file first; then ffmpeg is fed the pictures, and joins the
 * two. The film gets its name only once it is whole. */
#include "present/film.h"
#include "cli/commands.h"
#include "cli/easel.h"
#include "cli/screening.h"
#include "embed/content.h"
#include "host/files.h"
#include "host/system.h"
#include "host/workers.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 40, FIGURES_SIZE = 24 };

/* ffmpeg would take a bare name with a colon for an address, and one with a dash for an option. */
#define PLAIN_FILE "file:"

typedef struct scratch_file {
    char for_ffmpeg[LS_PATH_SIZE];
    const char *path;
} scratch_file;

typedef struct studio {
    const char *output;
    scratch_file sound, video;
    ls_run run;
    ls_film film;
    int most_ticks;
    cli_easel easel;
    ls_jobs jobs;
} studio;

static volatile sig_atomic_t interrupted;

static void interrupt(int unused)
{
    (void)unused;
    interrupted = 1;
}

static bool name_scratch(scratch_file *file, const char *output, const char *ending,
                         ls_error *error)
{
    file->path = file->for_ffmpeg + strlen(PLAIN_FILE);
    errno = ENAMETOOLONG;
    return snprintf(file->for_ffmpeg, LS_PATH_SIZE, PLAIN_FILE "%s%s", output, ending) <
               LS_PATH_SIZE ||
           file_fail_to_write(output, error);
}

static bool record_sound(studio *set, ls_error *error)
{
    FILE *file = system_open(set->sound.path, "wb");
    if (file == NULL) {
        return file_fail_to_write(set->output, error);
    }
    ls_film *film = &set->film;
    bool written = true;
    ls_film_begin(film, set->most_ticks);
    while (film->tick < film->length && written && !interrupted) {
        float samples[2 * LS_FILM_TICK_FRAMES];
        ls_film_advance(film, samples);
        written = fwrite(samples, sizeof samples, 1, file) == 1;
    }
    return (fclose(file) == 0 && written) || file_fail_to_write(set->output, error);
}

static bool start_ffmpeg(const studio *set, system_child *ffmpeg, ls_error *error)
{
    _Static_assert(LS_TICKS_PER_SECOND == 60 && LS_MIX_RATE == 48000, "ffmpeg is told these");
    char size[FIGURES_SIZE];
    snprintf(size, sizeof size, "%dx%d", set->easel.canvas.width, set->easel.canvas.height);

    /* Players take the colours of a film this large to be BT.709, and ffmpeg's own are not. */
    /* clang-format off */
    const char *const arguments[] = {
        "ffmpeg", "-nostdin", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "bgr0", "-video_size", size, "-framerate", "60",
        "-i", "pipe:0",
        "-f", "f32le", "-ar", "48000", "-ac", "2", "-i", set->sound.for_ffmpeg,
        "-vf", "scale=out_color_matrix=bt709,format=yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
        "-preset", "veryfast", "-crf", "21", "-b:a", "192k",
        "-movflags", "+faststart", "-f", "mp4", set->video.for_ffmpeg,
        NULL};
    /* clang-format on */
    return system_start(arguments, ffmpeg) ||
           ls_fail(error, NULL, 0, 0,
                   "a film needs ffmpeg, which cannot be run (%s); install it on the PATH",
                   strerror(errno));
}

static void show_progress(const ls_film *film)
{
    const int per_cent = 100 * film->tick / film->length;
    if (per_cent == 100 * (film->tick - 1) / film->length || !system_is_terminal(stderr)) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(BAR_WIDTH * per_cent / 100));
    fprintf(stderr, "\rFilming [%-*s] %3d%%", BAR_WIDTH, bar, per_cent);
}

static bool record_pictures(studio *set, ls_error *error)
{
    system_child ffmpeg;
    if (!start_ffmpeg(set, &ffmpeg, error)) {
        return false;
    }
    const ls_canvas *canvas = &set->easel.canvas;
    const size_t bytes = (size_t)canvas->width * (size_t)canvas->height * sizeof(uint32_t);
    ls_film *film = &set->film;
    bool fed = true;
    ls_film_begin(film, set->most_ticks);
    while (film->tick < film->length && fed && !interrupted) {
        ls_film_paint(film, set->easel.painter, canvas, &set->jobs);
        fed = fwrite(canvas->pixels, bytes, 1, ffmpeg.input) == 1;
        ls_film_advance(film, NULL);
        show_progress(film);
    }
    fputs(system_is_terminal(stderr) ? "\n" : "", stderr);
    const bool encoded = system_wait(&ffmpeg) && fed;
    if (interrupted) {
        return ls_fail(error, set->output, 0, 0, "interrupted, so it was not written");
    }
    if (ls_art_take_shortage(set->easel.painter->art)) {
        return ls_fail(error, NULL, 0, 0, "out of memory");
    }
    return encoded || ls_fail(error, set->output, 0, 0, "ffmpeg could not make it");
}

static int shoot(studio *set)
{
    ls_error error;
    if (!name_scratch(&set->sound, set->output, ".sound.part", &error) ||
        !name_scratch(&set->video, set->output, ".part", &error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    system_end_on_hangup();
    set->jobs = workers_start(0);
    const bool made =
        record_sound(set, &error) && record_pictures(set, &error) &&
        (system_replace(set->video.path, set->output) || file_fail_to_write(set->output, &error));
    workers_stop(&set->jobs);
    system_remove(set->sound.path);
    system_remove(set->video.path);
    return made ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static bool check_usage(const cli_options *options, ls_error *error)
{
    if (!file_has_ending(options->output, ".mp4")) {
        return ls_fail(error, NULL, 0, 0, "a film is an MP4 file; end its name with .mp4");
    }
    if (options->width != CLI_UNSET && (options->width % 2 != 0 || options->height % 2 != 0)) {
        return ls_fail(error, NULL, 0, 0, "a film's width and height must be even, as in 1280x720");
    }
    return options->ticks != 0 || ls_fail(error, NULL, 0, 0, "a film needs --ticks of 1 or more");
}

static int prepare(studio *set, const cli_options *options)
{
    ls_error error;
    set->output = options->output;
    set->most_ticks = cli_given_or(options->ticks, INT_MAX);
    set->film.run = &set->run;
    set->film.no_hud = options->no_hud;
    set->film.radio = ls_radio_create(embedded_content(), &error);
    if (set->film.radio == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    const int status = cli_screen_replay(options, options->subject, options->course, &set->run);
    return status == CLI_DONE ? cli_set_easel(options, &set->easel) : status;
}

int cli_film(const cli_options *options)
{
    ls_error error;
    if (!check_usage(options, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    studio *set = calloc(1, sizeof *set);
    if (set == NULL) {
        return cli_out_of_memory();
    }
    int status = prepare(set, options);
    if (status == CLI_DONE) {
        status = shoot(set);
    }
    cli_clear_easel(&set->easel);
    ls_radio_destroy(set->film.radio);
    ls_run_free(&set->run);
    free(set);
    return status;
}
