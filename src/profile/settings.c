/* The table of settings, and what the options screen does with it. */
#include "profile/settings.h"

#include "base/maths.h"

#include <stdio.h>

static const char *const off_on[] = {"off", "on", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const gearboxes[] = {"automatic", "manual", NULL};
static const char *const speed_units[] = {"km/h", "mph", NULL};
static const char *const scales[] = {"automatic", "100%", "75%", "50%", "33%", NULL};

#define AT(member) offsetof(ls_settings, member)
#define CHOICE(first, all) .standard = (first), .choices = (all)
#define NUMBER(first, low, high, by, sign)                                                         \
    .standard = (first), .least = (low), .most = (high), .step = (by), .unit = (sign)
#define PER_CENT(first, low, high, by) NUMBER(first, low, high, by, "%")
#define INDEX NUMBER(0, 0, 999, 1, "")

static const ls_setting table[] = {
    {"difficulty", "Difficulty", LS_PAGE_GAME, AT(difficulty), CHOICE(1, difficulties)},
    {"gears", "Gears", LS_PAGE_GAME, AT(manual_gears), CHOICE(0, gearboxes)},
    {"speed-unit", "Speed in", LS_PAGE_GAME, AT(miles), CHOICE(0, speed_units)},
    {"auto-throttle", "Assist: auto-throttle", LS_PAGE_GAME, AT(auto_throttle), CHOICE(0, off_on)},
    {"no-clock", "Assist: no clock", LS_PAGE_GAME, AT(no_clock), CHOICE(0, off_on)},
    {"rewind", "Assist: rewind", LS_PAGE_GAME, AT(rewind), CHOICE(0, off_on)},

    {"stick-dead-zone", "Stick dead zone", LS_PAGE_CONTROLS, AT(bindings.stick_dead_zone),
     PER_CENT(14, 0, 50, 2)},
    {"wheel-dead-zone", "Wheel dead zone", LS_PAGE_CONTROLS, AT(bindings.wheel_dead_zone),
     PER_CENT(4, 0, 50, 2)},
    {"wheel-range", "Wheel range", LS_PAGE_CONTROLS, AT(bindings.wheel_range),
     PER_CENT(100, 10, 100, 5)},
    {"rumble", "Rumble", LS_PAGE_CONTROLS, AT(rumble), PER_CENT(70, 0, 100, 10)},

    {"full-screen", "Full screen", LS_PAGE_DISPLAY, AT(full_screen), CHOICE(0, off_on),
     .needs_window = true},
    {"vsync", "Vsync", LS_PAGE_DISPLAY, AT(vsync), CHOICE(1, off_on), .needs_window = true},
    {"render-scale", "Render scale", LS_PAGE_DISPLAY, AT(render_scale),
     CHOICE(LS_SCALE_AUTOMATIC, scales), .needs_window = true},
    {"frame-times", "Show frame times", LS_PAGE_DISPLAY, AT(frame_times), CHOICE(0, off_on)},
    {"shake", "Camera shake", LS_PAGE_DISPLAY, AT(shake), CHOICE(1, off_on)},
    {"tilt", "Camera tilt", LS_PAGE_DISPLAY, AT(tilt), CHOICE(1, off_on)},
    {"flashes", "Flashes", LS_PAGE_DISPLAY, AT(flashes), CHOICE(1, off_on)},

    {"camera-height", "Height", LS_PAGE_CAMERA, AT(camera_height), PER_CENT(100, 60, 200, 10)},
    {"field-of-view", "Field of view", LS_PAGE_CAMERA, AT(field_of_view),
     NUMBER(100, 70, 120, 5, "°")},
    {"draw-distance", "Draw distance", LS_PAGE_CAMERA, AT(draw_distance),
     PER_CENT(100, 30, 100, 10)},
    {"fog", "Fog", LS_PAGE_CAMERA, AT(fog), PER_CENT(100, 0, 200, 10)},

    {"volume", "Volume", LS_PAGE_SOUND, AT(volume), PER_CENT(80, 0, 100, 5)},
    {"music-volume", "Music", LS_PAGE_SOUND, AT(music_volume), PER_CENT(100, 0, 100, 5)},
    {"engine-volume", "Engine", LS_PAGE_SOUND, AT(engine_volume), PER_CENT(100, 0, 100, 5)},
    {"effects-volume", "Effects", LS_PAGE_SOUND, AT(effects_volume), PER_CENT(100, 0, 100, 5)},

    {"mode", "Mode", LS_PAGE_NONE, AT(mode), INDEX},
    {"car", "Car", LS_PAGE_NONE, AT(car), INDEX},
    {"colour", "Colour", LS_PAGE_NONE, AT(colour), INDEX},
    {"station", "Radio", LS_PAGE_NONE, AT(station), INDEX},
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
