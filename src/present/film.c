#include "present/film.h"

#include "present/hearing.h"
#include "present/hud.h"
#include "present/replay_words.h"

#include <string.h>

#define TITLE_SECONDS 4.0
#define FADE_SECONDS 0.6
#define MUSIC_GAIN 0.7
#define CARD_WIDTH 1000.0

/* A finish is left to speak for itself for a moment before the result comes up. */
enum { AFTER_TICKS = 5 * LS_TICKS_PER_SECOND, RESULT_DELAY_TICKS = 3 * LS_TICKS_PER_SECOND / 2 };

void ls_film_begin(ls_film *film, int most_ticks)
{
    ls_run_seek(film->run, 0);
    film->tick = 0;
    film->length = ls_least(film->run->watched->result.ticks + AFTER_TICKS, most_ticks);
    memset(&film->cues, 0, sizeof film->cues);
    memset(&film->mixer, 0, sizeof film->mixer);
}

static double fade_of(const ls_film *film)
{
    return ls_share((film->length - 1 - film->tick) * LS_TICK_SECONDS, 0, FADE_SECONDS);
}

/* The course's own song if it is built in, and otherwise the first. */
static int station_of(const ls_film *film)
{
    const ls_phrase path = ls_say(NULL, "songs/%s.song", film->run->course->billing.song);
    const ls_hash hash = ls_hash_text(LS_HASH_START, path.text);
    int station = film->radio->off - 1;
    while (station > 0 && film->radio->stations[station].path != hash) {
        station--;
    }
    return station;
}

void ls_film_advance(ls_film *film, float *samples)
{
    const ls_run_state *state = &film->run->state;
    const int before = state->race.tick;
    ls_events events = {0};
    ls_run_step(film->run, NULL, &events);
    film->run->state.blend = 1;
    if (samples) {
        const double fade = fade_of(film);
        const double race = state->race.tick > before ? fade : 0;
        ls_sound_cues_age(&film->cues);
        ls_hear_events(&film->cues, film->radio, &state->race, &state->views, &events);
        ls_soundscape scape = {.station = station_of(film),
                               .music_gain = (float)(MUSIC_GAIN * fade),
                               .cue_gain = (float)fade,
                               .cues = film->cues};
        ls_hear_race(&scape, &state->race, film->run->course, &state->views, race, race);
        ls_mixer_play(&film->mixer, film->radio, &scape, LS_MIX_RATE, samples, LS_FILM_TICK_FRAMES);
    }
    film->tick++;
}

/* About the origin: the road, and under it who drove. */
static void draw_credits(const ls_ui *ui, const ls_run *run)
{
    const ls_type title = {52, LS_CREAM, LS_ALIGN_CENTRE, CARD_WIDTH - 120, .script = true};
    ls_ui_text(ui, 0, -24, title, "%s", LS_CONTENT(ui, ls_replay_road(run->watched)));
    ls_ui_text(
        ui, 0, 50,
        (ls_type){LS_TEXT_BODY - 2, LS_TURQUOISE, LS_ALIGN_CENTRE, title.width, .as_typed = true},
        "%s", ls_replay_byline(ui->language, run, run->state.views.players[0]).text);
}

static void draw_title(const ls_ui *ui, const ls_run *run, double age)
{
    /* At the foot, so that it hides nothing of the road ahead. */
    ls_ui card = ls_ui_moved(ui, ui->width / 2, ui->height - 100);
    card = ls_ui_scaled(&card, 0.8);
    card = ls_ui_arriving(&card, ls_arrival(TITLE_SECONDS - age, 0), 0, 80);
    ls_ui_plate(&card, (ls_box){-CARD_WIDTH / 2, -90, CARD_WIDTH, 180}, LS_CORAL);
    draw_credits(&card, run);
}

static void draw_result(const ls_ui *ui, const ls_run *run, double age)
{
    const ls_race *race = &run->state.race;
    const int racer = run->state.views.players[0];
    const int place = race->racers[racer].place;
    const ls_headline headline = ls_headline_of(ui->language, race, run->course, racer);
    ls_phrase verdict =
        ls_say(NULL, "%s", LS_MARKED(ui, ls_outcome_title(race->racers[racer].outcome)));
    if (race->racer_count > 1) {
        verdict = ls_say(NULL, "%d%s", place, ls_ordinal_ending(ui->language, place));
    }
    ls_caption_add(&verdict, LS_MARKED(ui, headline.measure));

    ls_ui_cover(ui, ls_colour_with_alpha(LS_NAVY, 0.78 * ls_arrival(age, 0)));
    ls_ui card = ls_ui_moved(ui, ui->width / 2, ui->height / 2);
    card = ls_ui_arriving(&card, ls_arrival(age, 0.1), 0, 60);
    ls_ui_image(&card, "ui/logo", 0, -310, 620, LS_WHITE);
    ls_ui_text(&card, 0, -70, (ls_type){LS_TEXT_BODY + 4, LS_MIST, .align = LS_ALIGN_CENTRE}, "%s",
               verdict.text);
    ls_ui_text(&card, 0, 50, (ls_type){140, LS_YELLOW, LS_ALIGN_CENTRE, .width = CARD_WIDTH}, "%s",
               headline.figure.text);
    ls_ui_panel(&card, (ls_box){-CARD_WIDTH / 2, 168, CARD_WIDTH, 6}, LS_CORAL);
    const ls_ui credits = ls_ui_moved(&card, 0, 276);
    draw_credits(&credits, run);
}

static void compose(const ls_film *film, ls_painter *painter, const ls_canvas *canvas)
{
    const ls_run *run = film->run;
    const double age = film->tick * LS_TICK_SECONDS;
    const double result_age =
        (film->tick - run->watched->result.ticks - RESULT_DELAY_TICKS) * LS_TICK_SECONDS;
    const ls_ui ui = ls_painter_begin(painter, canvas->width, canvas->height);
    ls_race_frame frame = ls_run_frame(run, film->settings);
    frame.no_hud = film->no_hud || result_age > 0;
    ls_race_frame_draw(&ui, painter->scene, &frame);
    if (result_age > 0) {
        draw_result(&ui, run, result_age);
    } else if (!film->no_hud && age < TITLE_SECONDS) {
        draw_title(&ui, run, age);
    }
    ls_ui_cover(&ui, ls_colour_with_alpha(LS_NAVY, 1 - fade_of(film)));
}

void ls_film_paint(const ls_film *film, ls_painter *painter, const ls_canvas *canvas,
                   const ls_jobs *jobs)
{
    ls_art_work(painter->art);
    do {
        compose(film, painter, canvas);
    } while (ls_art_finish_drawn(painter->art));
    ls_raster_paint(painter->raster, &painter->list, canvas, jobs);
}
