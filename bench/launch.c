#include "launch.h"

#include "course/generate.h"
#include "host/files.h"
#include "sdl/desktop.h"
#include "sdl/library.h"
#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAUNCHES = 5, COURSE_STAGES = 3, SPARE_FRAMES = 8, OPEN_FOLDERS = 8 };
enum { WALL_MS, PROCESSOR_MS, PEAK_MB, MEASURES };

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static void play(const char *home, int frames, double costs[MEASURES])
{
    setenv("XDG_DATA_HOME", home, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const double start = wall_ms();
    ls_error error;
    desktop *app = desktop_create(&error);
    if (app == NULL || !desktop_open_window(app, &error)) {
        fail("the game", error.message);
    }
    for (int frame = 0; frame < frames; frame++) {
        desktop_frame(app);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    costs[WALL_MS] = wall_ms() - start;
    costs[PROCESSOR_MS] = ms_of(usage.ru_utime) + ms_of(usage.ru_stime);
    costs[PEAK_MB] = (double)usage.ru_maxrss * 1024 / 1e6;
    desktop_destroy(app);
}

/* In a process of its own, since a peak of memory cannot be taken back. */
static void launch(const char *home, int frames, double costs[MEASURES])
{
    const ssize_t size = MEASURES * sizeof costs[0];
    int ends[2];
    if (pipe(ends) != 0) {
        fail("a launch", "no pipe could be made");
    }
    const pid_t child = fork();
    if (child == 0) {
        play(home, frames, costs);
        _exit(write(ends[1], costs, (size_t)size) == size ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    if (read(ends[0], costs, (size_t)size) != size) {
        fail("a launch", "it did not finish");
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
}

static void write_courses(const char *home, int count)
{
    for (int number = 1; number <= count; number++) {
        char path[LS_PATH_SIZE];
        ls_buffer text = {0};
        ls_error error;
        snprintf(path, sizeof path, "%s/longshore/courses/%d.course", home, number);
        ls_generate_course((uint32_t)number, COURSE_STAGES, &text);
        if (!file_write_with_folders(path, ls_buffer_bytes(&text), &error)) {
            fail(path, error.message);
        }
        ls_buffer_free(&text);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void print_launch(int courses)
{
    char homes[2][sizeof "/tmp/longshore-XXXXXX"] = {"/tmp/longshore-XXXXXX",
                                                     "/tmp/longshore-XXXXXX"};
    needed(mkdtemp(homes[0]), "an empty folder");
    write_courses(needed(mkdtemp(homes[1]), "a folder for the courses"), courses);

    const int frames = courses / LIBRARY_NAMES_A_FRAME + SPARE_FRAMES;
    double samples[MEASURES][2][LAUNCHES];
    for (int turn = 0; turn < 2 * LAUNCHES; turn++) {
        double costs[MEASURES];
        launch(homes[turn % 2], frames, costs);
        for (int measure = 0; measure < MEASURES; measure++) {
            samples[measure][turn % 2][turn / 2] = costs[measure];
        }
    }
    static const char *const names[] = {"Time, ms", "Processor time, ms", "Peak memory, MB"};
    printf(
        "| Launch and %d frames | No courses | %d courses | Added |\n| --- | --: | --: | --: |\n",
        frames, courses);
    for (int measure = 0; measure < MEASURES; measure++) {
        const double empty = median(samples[measure][0], LAUNCHES);
        const double full = median(samples[measure][1], LAUNCHES);
        printf("| %s | %.1f | %.1f | %.1f |\n", names[measure], empty, full, full - empty);
    }
    nftw(homes[0], remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    nftw(homes[1], remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
