#include "course/hazards.h"

int ls_hazards_at(const ls_stage *stage, int segment, ls_hazard hazards[LS_MAX_HAZARDS])
{
    static const ls_hazard surfaces[] = {
        [LS_GRAVEL] = {"sign-gravel", "gravel"},
        [LS_ICE] = {"sign-ice", "ice"},
        [LS_WET] = {"sign-wet", "wet road"},
    };
    static const ls_segment ordinary = {0};
    const ls_segment *here = &stage->segments[segment];
    const ls_segment *before = segment > 0 ? here - 1 : &ordinary;
    int count = 0;
    if (here->traits.surface != LS_TARMAC && here->traits.surface != before->traits.surface) {
        hazards[count++] = surfaces[here->traits.surface];
    }
    if (here->ramp_rise > 0 && here->ramp == 0) {
        hazards[count++] = (ls_hazard){"sign-ramp", "ramp"};
    }
    if (here->traits.hairpin && here->line != before->line) {
        hazards[count++] = (ls_hazard){"sign-hairpin", "hairpin", here->bend < 0};
    }
    if (here->traits.oncoming > 0 && before->traits.oncoming == 0) {
        hazards[count++] = (ls_hazard){"sign-oncoming", "oncoming lane"};
    }
    const double two_lanes = LS_LANE_WIDTH - 1;
    if (here->spread + here->half_width >= two_lanes &&
        here[1].spread + here[1].half_width < two_lanes) {
        hazards[count++] = (ls_hazard){"sign-narrow", "single lane"};
    }
    return count;
}
