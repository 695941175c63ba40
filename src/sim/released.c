#include "sim/released.h"

#include <string.h>

static const struct released_car {
    const char *title;
    ls_car_voice voice;
    double top_kmh, pick_up_kmh, grip;
} cars[LS_PLAYER_MODELS] = {
    [LS_MODEL_ROADSTER] = {"Roadster", LS_VOICE_V8, 300, 80, 1},
    [LS_MODEL_COUPE] = {"Coup\xc3\xa9", LS_VOICE_V12, 309, 68, 0.9},
    [LS_MODEL_SPRINT] = {"Sprint", LS_VOICE_TURBO_FOUR, 294, 95, 1.14},
};

static const ls_body_size car_size = {760, 600};

static const struct released_rival {
    const char *name;
    ls_model model;
    double skill, temper, pace;
} rivals[LS_RELEASED_RIVALS] = {
    {"Kestrel", LS_MODEL_ROADSTER, 0.92, 0.55, 1.000},
    {"Marlin", LS_MODEL_COUPE, 0.70, 0.90, 0.985},
    {"Vixen", LS_MODEL_SPRINT, 0.88, 0.80, 1.020},
    {"Heron", LS_MODEL_ROADSTER, 0.95, 0.10, 0.975},
    {"Hornet", LS_MODEL_COUPE, 0.45, 1.00, 0.975},
    {"Otter", LS_MODEL_SPRINT, 0.65, 0.40, 0.990},
    {"Puffin", LS_MODEL_ROADSTER, 0.50, 0.25, 0.945},
};

ls_car_spec ls_released_car(ls_model model)
{
    const struct released_car *car = &cars[model];
    ls_car_spec spec = {
        .car_class = LS_CLASS_SPORT,
        .voice = car->voice,
        .size = car_size,
        .tune = {car->top_kmh * LS_KMH, car->pick_up_kmh * LS_KMH, car->grip, 1, 1, 1},
    };
    ls_copy_text(spec.name, sizeof spec.name, ls_model_names[model]);
    ls_copy_text(spec.title, sizeof spec.title, car->title);
    return spec;
}

ls_rival ls_released_rival(int rival)
{
    const struct released_rival *who = &rivals[rival];
    ls_rival made = {.car = ls_released_car(who->model), who->skill, who->temper, who->pace};
    ls_copy_text(made.name, sizeof made.name, who->name);
    return made;
}

void ls_released_roster(ls_roster *roster)
{
    memset(roster, 0, sizeof *roster);
    for (; roster->car_count < LS_PLAYER_MODELS; roster->car_count++) {
        roster->cars[roster->car_count] = ls_released_car((ls_model)roster->car_count);
    }
}

int ls_released_number(const char *name)
{
    int model = 0;
    while (model < LS_MODEL_COUNT && strcmp(ls_model_names[model], name) != 0) {
        model++;
    }
    return model;
}

static bool goes_as_released(const ls_car_spec *spec, int model)
{
    return model < LS_PLAYER_MODELS && spec->tune.top_speed == cars[model].top_kmh * LS_KMH &&
           spec->tune.acceleration == cars[model].pick_up_kmh * LS_KMH &&
           spec->tune.grip == cars[model].grip && spec->size.width == car_size.width &&
           spec->size.length == car_size.length;
}

bool ls_cast_is_released(const ls_setup *setup, int rival_count)
{
    bool released = rival_count <= LS_RELEASED_RIVALS;
    for (int player = 0; player < setup->player_count; player++) {
        const ls_car_spec *car = &setup->players[player].car;
        released = released && goes_as_released(car, ls_released_number(car->name));
    }
    for (int index = 0; released && index < rival_count; index++) {
        const ls_rival original = ls_released_rival(index);
        released = ls_rivals_alike(&setup->rivals[index], &original) &&
                   goes_as_released(&setup->rivals[index].car, (int)rivals[index].model);
    }
    return released;
}
