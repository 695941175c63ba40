#include "cli/screening.h"

#include "cli/commands.h"
#include "host/installed.h"
#include "host/replay_file.h"

static int take_images(ls_replay *replay, const char *name)
{
    const cli_options as_driven = {.mirror = replay->course->mirrored};
    ls_course *course = cli_load_run_course(&as_driven, name);
    if (course == NULL) {
        return CLI_BAD_INPUT;
    }
    if (course->hash != replay->course->hash) {
        ls_course_destroy(course);
        ls_error error;
        ls_fail(&error, name, 0, 0,
                "the replay was driven on another layout; leave the course out to see its own");
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_course_destroy(replay->course);
    replay->course = course;
    return CLI_DONE;
}

static int aim(const cli_options *options, ls_run *run)
{
    const int racers = run->state.race.racer_count;
    if (options->follow > racers) {
        ls_error error;
        ls_fail(&error, NULL, 0, 0, "--follow %d is past the replay's last racer, which is %d",
                options->follow, racers);
        return cli_report(&error, CLI_BAD_INPUT);
    }
    if (options->follow != CLI_UNSET) {
        run->state.views = (ls_views){1, {options->follow - 1}};
    }
    if (options->camera != CLI_UNSET) {
        run->state.lens.camera = (ls_camera_kind)options->camera;
    }
    return CLI_DONE;
}

int cli_screen_replay(const cli_options *options, const char *name, const char *course, ls_run *run)
{
    ls_error error;
    ls_replay *replay = replay_file_verify(name, &run->state.race, &error);
    if (replay == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    const int status = course != NULL ? take_images(replay, course) : CLI_DONE;
    if (status != CLI_DONE) {
        ls_replay_destroy(replay);
        return status;
    }
    installed_find_art(&replay->course);
    return ls_run_watch(run, replay, &error) ? aim(options, run)
                                             : cli_report(&error, CLI_BAD_INPUT);
}
