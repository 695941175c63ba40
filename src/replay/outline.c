#include "replay/outline.h"

#include "base/maths.h"
#include "replay/tape.h"

static ls_run_slice slice_of(const ls_mark *from, const ls_mark *to)
{
    ls_run_slice slice = {((double)to->distance - from->distance) / ls_max((double)(to - from), 1)};
    for (const ls_mark *mark = from + 1; mark <= to; mark++) {
        slice.crashed |= mark->crash != LS_CRASH_NONE && mark[-1].crash == LS_CRASH_NONE;
        slice.crossed |= mark->stage != mark[-1].stage || mark->z < mark[-1].z;
    }
    return slice;
}

void ls_replay_outline(const ls_replay *replay, ls_run_slice *slices, int count)
{
    const ls_mark *marks = replay->tape->marks;
    const int last = ls_mark_count(replay->result.ticks) - 1;
    double fastest = 1;
    for (int index = 0; index < count; index++) {
        const int from = last * index / count;
        const int to = ls_least(ls_most(last * (index + 1) / count, from + 1), last);
        slices[index] = slice_of(&marks[from], &marks[to]);
        fastest = ls_max(fastest, slices[index].pace);
    }
    for (int index = 0; index < count; index++) {
        slices[index].pace /= fastest;
    }
}
