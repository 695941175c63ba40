/* The table of settings, and what the options screen does with it. */
#include "profile/settings.h"

#include "base/maths.h"
#include "sim/rules.h"

#include <stdio.h>

/* Each list of words for the file has one of titles for the screen. */
static const char *const off_on[] = {"off", "on", NULL};
static const char *const off_on_titles[] = {LS_MARK("Off"), LS_MARK("On")};
static const char *const difficulties[] = {"easy", "normal", "hard", "extreme", NULL};
static const char *const difficulties_titles[] = {LS_MARK("Easy"), LS_MARK("Normal"),
                                                  LS_MARK("Hard"), LS_MARK("Extreme")};
static const char *const gearboxes[] = {"automatic", "manual", NULL};
static const char *const gearboxes_titles[] = {LS_MARK("Automatic"), LS_MARK("Manual")};
static const char *const speed_units[] = {"km/h", "mph", NULL};
static const char *const speed_units_titles[] = {LS_MARK("km/h"), LS_MARK("mph")};
static const char *const scales[] = {"automatic", "100%", "75%", "50%", "33%", NULL};
static const char *const scales_titles[] = {LS_MARK("Automatic"), "100%", "75%", "50%", "33%"};
static const char *const painters[] = {"automatic", "cpu", "gpu", NULL};
static const char *const painters_titles[] = {LS_MARK("Automatic"), LS_MARK("Processor"),
                                              LS_MARK("Graphics card")};
static const char *const colours[] = {
    "red",    "yellow", "blue",  "white",  "green", "orange",  "violet", "turquoise", "wine",
    "bronze", "navy",   "black", "forest", "rust",  "magenta", "teal",   "pink",      "cream",
    "sky",    "silver", "lime",  "peach",  "lilac", "mint",    NULL};
static const char *const colours_titles[] = {
    LS_MARK("Red"),    LS_MARK("Yellow"), LS_MARK("Blue"),    LS_MARK("White"),
    LS_MARK("Green"),  LS_MARK("Orange"), LS_MARK("Violet"),  LS_MARK("Turquoise"),
    LS_MARK("Wine"),   LS_MARK("Bronze"), LS_MARK("Navy"),    LS_MARK("Black"),
    LS_MARK("Forest"), LS_MARK("Rust"),   LS_MARK("Magenta"), LS_MARK("Teal"),
    LS_MARK("Pink"),   LS_MARK("Cream"),  LS_MARK("Sky"),     LS_MARK("Silver"),
    LS_MARK("Lime"),   LS_MARK("Peach"),  LS_MARK("Lilac"),   LS_MARK("Mint")};
static const char *const orders[] = {"repeat", "in-turn", "shuffle", NULL};
static const char *const orders_titles[] = {LS_MARK("Repeat"), LS_MARK("In turn"),
                                            LS_MARK("Shuffle")};
static const char *const modes[] = {"arcade", "trial",   "race",   "classic",
                                    "trip",   "journey", "career", NULL};
static const char *const handlings[] = {"vintage", "modern", NULL};
static const char *const handlings_titles[] = {LS_MARK("Vintage"), LS_MARK("Modern")};
static const char *const cameras[] = {"chase", "bumper", "high", NULL};
static const char *const cameras_titles[] = {LS_MARK("Chase"), LS_MARK("Bumper"), LS_MARK("High")};
static const char *const steerings[] = {"slider", "buttons", "tilt", NULL};
static const char *const steerings_titles[] = {LS_MARK("Slider"), LS_MARK("Buttons"),
                                               LS_MARK("Tilt")};

_Static_assert(LS_COUNT(colours) == LS_RACER_COLOURS + 1, "every colour has a word");

#define AT(member) offsetof(ls_settings, member)
#define CHOICE(first, all) .standard = (first), .choices = (all), .titles = all##_titles
#define NUMBER(first, low, high, by, sign)                                                         \
    .standard = (first), .least = (low), .most = (high), .step = (by), .unit = (sign)
#define PER_CENT(first, low, high, by) NUMBER(first, low, high, by, "%")

static const ls_setting table[] = {
    {"difficulty", LS_MARK("Difficulty"), LS_PAGE_GAME, AT(run.difficulty), CHOICE(1, difficulties),
     .help =
         LS_MARK("Changes the clock, the traffic and the rivals' pace. Each has its own records.")},
    {"gears", LS_MARK("Gears"), LS_PAGE_GAME, AT(run.manual_gears), CHOICE(0, gearboxes),
     .help = LS_MARK("With manual gears, change up when the rev counter turns red.")},
    {"speed-unit", LS_MARK("Speed in"), LS_PAGE_GAME, AT(miles), CHOICE(0, speed_units),
     .help = LS_MARK("For the speedometer.")},
    {"auto-throttle", LS_MARK("Auto-throttle"), LS_PAGE_GAME, AT(run.auto_throttle),
     CHOICE(0, off_on),
     .help = LS_MARK(
         "An assist: the car drives on unless you brake. From the next run, which ranks below "
         "those without.")},
    {"steering-assist", LS_MARK("Steering help"), LS_PAGE_GAME, AT(run.steering_assist),
     CHOICE(0, off_on),
     .help = LS_MARK("An assist for Modern handling: the car follows the bends and keeps off the "
                     "edges. Such a run ranks below those without.")},
    {"drift-assist", LS_MARK("Drift help"), LS_PAGE_GAME, AT(run.drift_assist), CHOICE(0, off_on),
     .help = LS_MARK("An assist for Modern handling: steer into a hard bend, and the car drifts by "
                     "itself. Such a run ranks below those without.")},
    {"no-clock", LS_MARK("No clock"), LS_PAGE_GAME, AT(run.no_clock), CHOICE(0, off_on),
     .help = LS_MARK(
         "An assist: time never runs out. From the next run, which ranks below those without.")},
    {"rewind", LS_MARK("Rewind"), LS_PAGE_GAME, AT(rewind), CHOICE(0, off_on),
     .help =
         LS_MARK("An assist: hold Rewind to go back up to five seconds. A run that does so sets no "
                 "record.")},
    {"open-everything", LS_MARK("Open everything"), LS_PAGE_GAME, AT(all_open), CHOICE(0, off_on),
     .help = LS_MARK("Every cup, car and livery, without winning them. Your stars still count, and "
                     "are kept.")},

    {"touch-steering", LS_MARK("Steer by"), LS_PAGE_CONTROLS, AT(touch_steering),
     CHOICE(0, steerings), .needs_touch = true,
     .help = LS_MARK(
         "A slider is finer, and buttons are surer. With tilt, turn the phone like a wheel.")},
    {"left-handed", LS_MARK("Left-handed"), LS_PAGE_CONTROLS, AT(left_handed), CHOICE(0, off_on),
     .needs_touch = true, .help = LS_MARK("Puts the pedals under the left thumb.")},
    {"stick-dead-zone", LS_MARK("Stick dead zone"), LS_PAGE_CONTROLS, AT(bindings.stick_dead_zone),
     PER_CENT(14, 0, 50, 2),
     .help = LS_MARK(
         "Raise it if the car steers while you leave the stick alone. Also for the triggers.")},
    {"wheel-dead-zone", LS_MARK("Wheel dead zone"), LS_PAGE_CONTROLS, AT(bindings.wheel_dead_zone),
     PER_CENT(4, 0, 50, 2),
     .help = LS_MARK("Raise it if a wheel or a pedal acts while it is at rest.")},
    {"wheel-range", LS_MARK("Wheel range"), LS_PAGE_CONTROLS, AT(bindings.wheel_range),
     PER_CENT(100, 10, 100, 5),
     .help = LS_MARK("How much of the wheel's turn gives full lock. Less steers more quickly.")},
    {"rumble", LS_MARK("Rumble"), LS_PAGE_CONTROLS, AT(rumble), PER_CENT(70, 0, 100, 10),
     .help = LS_MARK("How hard a pad or a phone shakes on gravel and in a crash.")},

    {"full-screen", LS_MARK("Full screen"), LS_PAGE_DISPLAY, AT(full_screen), CHOICE(0, off_on),
     .needs_window = true, .help = LS_MARK("Fills the whole screen.")},
    {"vsync", LS_MARK("Vsync"), LS_PAGE_DISPLAY, AT(vsync), CHOICE(1, off_on), .needs_window = true,
     .help = LS_MARK("On, the picture never tears. Off, it answers a little sooner.")},
    {"render-scale", LS_MARK("Render scale"), LS_PAGE_DISPLAY, AT(render_scale),
     CHOICE(LS_SCALE_AUTOMATIC, scales), .needs_window = true,
     .help =
         LS_MARK("Less is softer, and quicker to draw. Automatic steps down only while the machine "
                 "cannot keep up.")},
    {"painter", LS_MARK("Drawn by"), LS_PAGE_DISPLAY, AT(painter), CHOICE(0, painters),
     .needs_window = true,
     .help = LS_MARK("A graphics card is faster. Try the processor if the picture looks wrong.")},
    {"large-text", LS_MARK("Larger text"), LS_PAGE_DISPLAY, AT(large_text), CHOICE(0, off_on),
     .help = LS_MARK("Small lettering grows by a fifth, wherever there is room.")},
    {"frame-times", LS_MARK("Show frame times"), LS_PAGE_DISPLAY, AT(frame_times),
     CHOICE(0, off_on), .help = LS_MARK("Shows the frame rate, and what each frame costs.")},
    {"shake", LS_MARK("Camera shake"), LS_PAGE_DISPLAY, AT(shake), CHOICE(1, off_on),
     .help = LS_MARK("The view shakes off the road, in a boost, on landing and in a crash.")},
    {"tilt", LS_MARK("Camera tilt"), LS_PAGE_DISPLAY, AT(tilt), CHOICE(1, off_on),
     .help = LS_MARK("The view tips with the hills, and leans into a drift.")},
    {"flashes", LS_MARK("Flashes"), LS_PAGE_DISPLAY, AT(flashes), CHOICE(1, off_on),
     .help = LS_MARK("Lightning, and other things that flash or beat.")},
    {"speed-effects", LS_MARK("Speed effects"), LS_PAGE_DISPLAY, AT(speed_effects),
     CHOICE(1, off_on), .help = LS_MARK("The view widens in a boost, and the air streaks past.")},

    {"camera", LS_MARK("Camera"), LS_PAGE_CAMERA, AT(camera), CHOICE(0, cameras),
     .help = LS_MARK("Behind the car, on its nose, or high above it.")},
    {"camera-height", LS_MARK("Height"), LS_PAGE_CAMERA, AT(camera_height),
     PER_CENT(100, 60, 200, 10),
     .help = LS_MARK("A higher camera sees more of the road; a lower one feels faster.")},
    {"field-of-view", LS_MARK("Field of view"), LS_PAGE_CAMERA, AT(field_of_view),
     NUMBER(100, 70, 120, 5, "°"),
     .help = LS_MARK("A wider view feels faster; a narrower one brings the road ahead closer.")},
    {"draw-distance", LS_MARK("Draw distance"), LS_PAGE_CAMERA, AT(draw_distance),
     PER_CENT(100, 30, 100, 10),
     .help = LS_MARK("How far ahead the road is drawn. Less is quicker to draw.")},
    {"fog", LS_MARK("Fog"), LS_PAGE_CAMERA, AT(fog), PER_CENT(100, 0, 200, 10),
     .help = LS_MARK("How much distant things fade.")},

    {"volume", LS_MARK("Volume"), LS_PAGE_SOUND, AT(volume), PER_CENT(80, 0, 100, 5),
     .help = LS_MARK("Of all the sound.")},
    {"music-volume", LS_MARK("Music"), LS_PAGE_SOUND, AT(music_volume), PER_CENT(100, 0, 100, 5),
     .help = LS_MARK("The radio.")},
    {"engine-volume", LS_MARK("Engine"), LS_PAGE_SOUND, AT(engine_volume), PER_CENT(100, 0, 100, 5),
     .help = LS_MARK("The note of the engine.")},
    {"effects-volume", LS_MARK("Effects"), LS_PAGE_SOUND, AT(effects_volume),
     PER_CENT(100, 0, 100, 5), .help = LS_MARK("Tyres, wind, crashes and signals.")},
    {"music-order", LS_MARK("Songs"), LS_PAGE_SOUND, AT(music_order),
     CHOICE(LS_MUSIC_REPEATS, orders),
     .help = LS_MARK(
         "What the radio plays when a song ends. With Shuffle, the Radio key skips to the next.")},

    {"mode", LS_MARK("Mode"), LS_PAGE_NONE, AT(mode), .choices = modes},

    {"handling", LS_MARK("Handling"), LS_PAGE_NONE, AT(handling), CHOICE(LS_MODERN, handlings)},
    {"colour", LS_MARK("Colour"), LS_PAGE_NONE, AT(colour), CHOICE(0, colours)},
    {"show-inputs", "", LS_PAGE_NONE, AT(show_inputs), CHOICE(1, off_on)},

    {"passed-line", "", LS_PAGE_NONE, AT(lessons_passed[LS_LESSON_LINE]), CHOICE(0, off_on)},
    {"passed-drift", "", LS_PAGE_NONE, AT(lessons_passed[LS_LESSON_DRIFT]), CHOICE(0, off_on)},
    {"passed-chain", "", LS_PAGE_NONE, AT(lessons_passed[LS_LESSON_CHAIN]), CHOICE(0, off_on)},
    {"passed-slipstream", "", LS_PAGE_NONE, AT(lessons_passed[LS_LESSON_SLIPSTREAM]),
     CHOICE(0, off_on)},
    {"passed-boost", "", LS_PAGE_NONE, AT(lessons_passed[LS_LESSON_BOOST]), CHOICE(0, off_on)},
};

const ls_setting *ls_setting_at(int index)
{
    return index >= 0 && index < LS_COUNT(table) ? &table[index] : NULL;
}

const char *ls_setting_page_label(ls_setting_page page)
{
    static const char *const labels[] = {LS_MARK("Game"),   LS_MARK("Controls"), LS_MARK("Display"),
                                         LS_MARK("Camera"), LS_MARK("Sound"),    ""};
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

ls_phrase ls_setting_text(const ls_language *language, const ls_settings *settings,
                          const ls_setting *setting)
{
    const int value = ls_setting_get(settings, setting);
    ls_phrase text;
    if (setting->titles) {
        ls_copy_text(text.text, sizeof text.text, ls_translate(language, setting->titles[value]));
    } else {
        snprintf(text.text, sizeof text.text, "%d%s", value, setting->unit ? setting->unit : "");
    }
    return text;
}

const char *ls_colour_title(int colour)
{
    return colours_titles[colour];
}

const char *ls_gears_title(bool manual)
{
    return gearboxes_titles[manual];
}

double ls_settings_render_scale(const ls_settings *settings)
{
    static const double shares[] = {0, 1, 0.75, 0.5, 1.0 / 3};
    const int choice = settings->render_scale;
    return choice >= 0 && choice < LS_COUNT(shares) ? shares[choice] : 0;
}

const char *ls_handling_title(int handling)
{
    return handlings_titles[handling];
}
