/* The table of settings, and what the options screen does with it. */
#include "profile/settings.h"

#include "base/maths.h"
#include "sim/rules.h"

#include <stdio.h>

static const char *const off_on[] = {"off", "on", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const gearboxes[] = {"automatic", "manual", NULL};
static const char *const speed_units[] = {"km/h", "mph", NULL};
static const char *const scales[] = {"automatic", "100%", "75%", "50%", "33%", NULL};
static const char *const modes[] = {"arcade", "trial", "race", "classic", "trip", NULL};
static const char *const cars[] = {"roadster", "coupe", "sprint", NULL};
static const char *const colours[] = {"red",    "yellow", "blue",      "white", "green",
                                      "orange", "violet", "turquoise", NULL};
_Static_assert(LS_COUNT(cars) == LS_PLAYER_MODELS + 1, "every car has a word");
_Static_assert(LS_COUNT(colours) == LS_CAR_COLOURS + 1, "every colour has a word");

#define AT(member) offsetof(ls_settings, member)
#define CHOICE(first, all) .standard = (first), .choices = (all)
#define NUMBER(first, low, high, by, sign)                                                         \
    .standard = (first), .least = (low), .most = (high), .step = (by), .unit = (sign)
#define PER_CENT(first, low, high, by) NUMBER(first, low, high, by, "%")

static const ls_setting table[] = {
    {"difficulty", "Difficulty", LS_PAGE_GAME, AT(difficulty), CHOICE(1, difficulties),
     .help = "Changes the clock, the traffic and the rivals' pace. Each has its own records."},
    {"gears", "Gears", LS_PAGE_GAME, AT(manual_gears), CHOICE(0, gearboxes),
     .help = "There are two. With manual gears, change up when the rev counter turns red."},
    {"speed-unit", "Speed in", LS_PAGE_GAME, AT(miles), CHOICE(0, speed_units),
     .help = "For the speedometer."},
    {"auto-throttle", "Auto-throttle", LS_PAGE_GAME, AT(auto_throttle), CHOICE(0, off_on),
     .help = "An assist: the car drives on unless you brake. From the next run, which ranks below "
             "those without."},
    {"no-clock", "No clock", LS_PAGE_GAME, AT(no_clock), CHOICE(0, off_on),
     .help = "An assist: time never runs out. From the next run, which ranks below those without."},
    {"rewind", "Rewind", LS_PAGE_GAME, AT(rewind), CHOICE(0, off_on),
     .help = "An assist: hold Rewind to go back up to five seconds. A run that does so sets no "
             "record."},

    {"stick-dead-zone", "Stick dead zone", LS_PAGE_CONTROLS, AT(bindings.stick_dead_zone),
     PER_CENT(14, 0, 50, 2),
     .help = "Raise it if the car steers while you leave the stick alone. Also for the triggers."},
    {"wheel-dead-zone", "Wheel dead zone", LS_PAGE_CONTROLS, AT(bindings.wheel_dead_zone),
     PER_CENT(4, 0, 50, 2), .help = "Raise it if a wheel or a pedal acts while it is at rest."},
    {"wheel-range", "Wheel range", LS_PAGE_CONTROLS, AT(bindings.wheel_range),
     PER_CENT(100, 10, 100, 5),
     .help = "How much of the wheel's turn gives full lock. Less steers more quickly."},
    {"rumble", "Rumble", LS_PAGE_CONTROLS, AT(rumble), PER_CENT(70, 0, 100, 10),
     .help = "How hard a pad shakes on gravel and in a crash."},

    {"full-screen", "Full screen", LS_PAGE_DISPLAY, AT(full_screen), CHOICE(0, off_on),
     .needs_window = true, .help = "F11 also switches it."},
    {"vsync", "Vsync", LS_PAGE_DISPLAY, AT(vsync), CHOICE(1, off_on), .needs_window = true,
     .help = "On, the picture never tears. Off, it answers a little sooner."},
    {"render-scale", "Render scale", LS_PAGE_DISPLAY, AT(render_scale),
     CHOICE(LS_SCALE_AUTOMATIC, scales), .needs_window = true,
     .help = "Less is softer, and quicker to draw. Automatic steps down only while the machine "
             "cannot keep up."},
    {"frame-times", "Show frame times", LS_PAGE_DISPLAY, AT(frame_times), CHOICE(0, off_on),
     .help = "Shows the frame rate, and what each frame costs."},
    {"shake", "Camera shake", LS_PAGE_DISPLAY, AT(shake), CHOICE(1, off_on),
     .help = "The view shakes off the road and in a crash."},
    {"tilt", "Camera tilt", LS_PAGE_DISPLAY, AT(tilt), CHOICE(1, off_on),
     .help = "The view tips up and down with the hills."},
    {"flashes", "Flashes", LS_PAGE_DISPLAY, AT(flashes), CHOICE(1, off_on),
     .help = "Lightning, and other things that flash or beat."},

    {"camera-height", "Height", LS_PAGE_CAMERA, AT(camera_height), PER_CENT(100, 60, 200, 10),
     .help = "A higher camera sees more of the road; a lower one feels faster."},
    {"field-of-view", "Field of view", LS_PAGE_CAMERA, AT(field_of_view),
     NUMBER(100, 70, 120, 5, "°"),
     .help = "A wider view feels faster; a narrower one brings the road ahead closer."},
    {"draw-distance", "Draw distance", LS_PAGE_CAMERA, AT(draw_distance),
     PER_CENT(100, 30, 100, 10),
     .help = "How far ahead the road is drawn. Less is quicker to draw."},
    {"fog", "Fog", LS_PAGE_CAMERA, AT(fog), PER_CENT(100, 0, 200, 10),
     .help = "How much distant things fade."},

    {"volume", "Volume", LS_PAGE_SOUND, AT(volume), PER_CENT(80, 0, 100, 5),
     .help = "Of all the sound."},
    {"music-volume", "Music", LS_PAGE_SOUND, AT(music_volume), PER_CENT(100, 0, 100, 5),
     .help = "The radio."},
    {"engine-volume", "Engine", LS_PAGE_SOUND, AT(engine_volume), PER_CENT(100, 0, 100, 5),
     .help = "The note of the engine."},
    {"effects-volume", "Effects", LS_PAGE_SOUND, AT(effects_volume), PER_CENT(100, 0, 100, 5),
     .help = "Tyres, wind, crashes and signals."},

    {"mode", "Mode", LS_PAGE_NONE, AT(mode), CHOICE(0, modes)},
    {"car", "Car", LS_PAGE_NONE, AT(car), CHOICE(0, cars)},
    {"colour", "Colour", LS_PAGE_NONE, AT(colour), CHOICE(0, colours)},
};

const ls_setting *ls_setting_at(int index)
{
    return index >= 0 && index < LS_COUNT(table) ? &table[index] : NULL;
}

const char *ls_setting_page_label(ls_setting_page page)
{
    static const char *const labels[] = {"Game", "Controls", "Display", "Camera", "Sound", ""};
    return labels[page];
}

ls_settings ls_settings_standard(void)
{
    ls_settings settings = {0};
    for (int index = 0; index < LS_COUNT(table); index++) {
        ls_setting_set(&settings, &table[index], table[index].standard);
    }
    for (ls_scheme scheme = 0; scheme < LS_SCHEME_COUNT; scheme++) {
        ls_bindings_reset(&settings.bindings, scheme);
    }
    return settings;
}

static int highest(const ls_setting *setting)
{
    if (setting->choices == NULL) {
        return setting->most;
    }
    int last = 0;
    while (setting->choices[last + 1] != NULL) {
        last++;
    }
    return last;
}

static int within_range(const ls_setting *setting, int value)
{
    return ls_most(setting->least, ls_least(value, highest(setting)));
}

/* Kept in range here too, since a save must never write what a load would refuse. */
int ls_setting_get(const ls_settings *settings, const ls_setting *setting)
{
    return within_range(setting, *(const int *)((const char *)settings + setting->offset));
}

void ls_setting_set(ls_settings *settings, const ls_setting *setting, int value)
{
    *(int *)((char *)settings + setting->offset) = within_range(setting, value);
}

void ls_setting_step(ls_settings *settings, const ls_setting *setting, int direction)
{
    const int value = ls_setting_get(settings, setting);
    if (setting->choices != NULL) {
        const int count = highest(setting) + 1;
        ls_setting_set(settings, setting, (value + direction + count) % count);
    } else {
        ls_setting_set(settings, setting, value + direction * setting->step);
    }
}

void ls_setting_text(const ls_settings *settings, const ls_setting *setting,
                     char text[LS_LABEL_SIZE])
{
    const int value = ls_setting_get(settings, setting);
    if (setting->choices == NULL) {
        snprintf(text, LS_LABEL_SIZE, "%d%s", value, setting->unit);
        return;
    }
    ls_copy_text(text, LS_LABEL_SIZE, setting->choices[value]);
    if (setting->choices != speed_units && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
}

double ls_settings_render_scale(const ls_settings *settings)
{
    static const double shares[] = {0, 1, 0.75, 0.5, 1.0 / 3};
    const int choice = settings->render_scale;
    return choice >= 0 && choice < LS_COUNT(shares) ? shares[choice] : 0;
}
