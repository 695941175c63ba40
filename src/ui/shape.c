#include "ui/shape.h"

#include "base/maths.h"

#include <stdbool.h>

/* Points for each unit, above which a roomy layout's rows are large enough for a finger. */
#define ROOMY_SCALE 0.56

double ls_shape_scale(ls_shape shape, double width, double height)
{
    static const struct {
        double width, height;
    } least[LS_SHAPE_COUNT] = {{1440, 1080}, {1740, 790}, {900, 1540}};
    return ls_min(width / least[shape].width, height / least[shape].height);
}

ls_shape ls_shape_of(const ls_screen_shape *screen)
{
    const double width = screen->width - screen->inset_left - screen->inset_right;
    const double height = screen->height - screen->inset_top - screen->inset_bottom;
    const double roomy = ls_shape_scale(LS_ROOMY, width, height);
    if (!(width > 0 && height > 0)) {
        return LS_ROOMY;
    }
    if (height > width && ls_shape_scale(LS_UPRIGHT, width, height) > roomy) {
        return LS_UPRIGHT;
    }
    const bool gains = ls_shape_scale(LS_SIDEWAYS, width, height) > roomy;
    return roomy < ROOMY_SCALE && gains ? LS_SIDEWAYS : LS_ROOMY;
}
