#include "present/timeline.h"

#include "replay/outline.h"

#define BAR_PITCH 13.0
#define BAR_GAP 4.0
#define LEAST_BAR 0.14 /* of the height */

enum { MOST_BARS = 160 };

static ls_colour colour_of(const ls_run_slice *slice, bool played, bool scouted)
{
    const ls_colour colour = slice->crashed ? LS_CORAL : (played ? LS_YELLOW : LS_MIST);
    return ls_colour_with_alpha(colour, played ? 1 : (scouted ? 0.55 : 0.2));
}

void ls_draw_timeline(const ls_ui *deck, ls_box box, const ls_replay *replay, int at, int reach)
{
    ls_run_slice slices[MOST_BARS];
    const int count = (int)ls_clamp(box.width / BAR_PITCH, 1, MOST_BARS);
    const double pitch = box.width / count;
    const double length = ls_most(replay->result.ticks, 1);
    const double foot = box.y + box.height;
    ls_replay_outline(replay, slices, count);
    for (int index = 0; index < count; index++) {
        const ls_run_slice *slice = &slices[index];
        const double tick = length * (index + 0.5) / count;
        const double height = box.height * (slice->crashed ? 1 : ls_mix(LEAST_BAR, 1, slice->pace));
        const double x = box.x + index * pitch + BAR_GAP / 2 + (height - box.height) / 2 * LS_SLANT;
        ls_ui_panel(deck, (ls_box){x, foot - height, pitch - BAR_GAP, height},
                    colour_of(slice, tick <= at, tick <= reach));
        if (slice->crossed) {
            ls_ui_arrow(deck, box.x + (index + 0.1) * pitch, foot + 11, 8, LS_UPWARD, LS_TURQUOISE);
        }
    }
    const double x = box.x + box.width * ls_share(at, 0, length);
    ls_ui_panel(deck, (ls_box){x - 8, box.y - 8, 16, box.height + 16}, LS_NAVY);
    ls_ui_panel(deck, (ls_box){x - 4, box.y - 8, 8, box.height + 16}, LS_CREAM);
}
