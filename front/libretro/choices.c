#include "libretro/choices.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 240 };
enum { RESOLUTION, SHAPE, RUMBLE };

/* The first value of each is its default. */
static struct retro_variable variables[] = {
    [RESOLUTION] = {"longshore_resolution", "Resolution; 720p|1080p|1440p|240p|360p|480p|540p"},
    [SHAPE] = {"longshore_aspect_ratio", "Aspect ratio; 16:9|21:9|4:3|16:10"},
    [RUMBLE] = {"longshore_rumble", "Rumble; enabled|disabled"},
    {NULL, NULL},
};

void choices_offer(void)
{
    frontend.environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

/* It starts with the value, which may have more behind it. */
static const char *value_of(int option)
{
    struct retro_variable asked = {variables[option].key, NULL};
    const char *offered = strchr(variables[option].value, ';') + 2;
    frontend.environment(RETRO_ENVIRONMENT_GET_VARIABLE, &asked);
    return asked.value != NULL ? asked.value : offered;
}

choices choices_read(void)
{
    const double height = ls_clamp(strtod(value_of(RESOLUTION), NULL), LEAST_SIDE, MOST_HEIGHT);
    char *colon = NULL;
    const double across = strtod(value_of(SHAPE), &colon);
    const double down = *colon == ':' ? strtod(colon + 1, NULL) : 1;
    const double width = ls_clamp(height * across / ls_max(down, 1), LEAST_SIDE, MOST_WIDTH);
    return (choices){
        .geometry = {(unsigned)ls_round(width), (unsigned)height, MOST_WIDTH, MOST_HEIGHT,
                     (float)(width / height)},
        .rumble = value_of(RUMBLE)[0] != 'd',
    };
}
