#include "present/run_frame.h"

ls_race_frame ls_run_frame(const ls_run *run, const ls_settings *settings)
{
    return (ls_race_frame){
        .course = run->course,
        .race = &run->state.race,
        .before = &run->state.before,
        .blend = run->state.blend,
        .views = run->state.views,
        .settings = settings,
        .moments = run->state.moments,
        .lens = run->state.lens,
        .rewound = run->state.rewound,
    };
}
