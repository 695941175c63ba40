#include "gpu_check.h"

#include "cli/commands.h"
#include "game/rig.h"
#include "gl/likeness.h"
#include "gl/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DRAW_CALLS = 50 };

struct gpu_check {
    card *gpu;
    gl_painter *recorded;
    likeness worst;
    int pictures;
};

gpu_check *gpu_check_start(void)
{
    gpu_check *check = calloc(1, sizeof *check);
    rig_need(check != NULL, "no memory", "for the check");
    ls_error error;
    check->gpu = card_open_hidden(&error);
    rig_need(check->gpu != NULL, "no GL", error.message);
    const gl_api recorder = recorder_api(true);
    check->recorded = gl_painter_create(&recorder);
    rig_need(check->recorded != NULL, "no memory", "for the painter");
    return check;
}

/* The calls, an empty line, and the heap. The last call says where the reference is. */
static bool write_calls(gpu_check *check, const ls_draw_list *list, const ls_canvas *reference,
                        const char *name)
{
    gl_painter_paint(check->recorded, list);
    const size_t pixels =
        recorder_keep(reference->pixels,
                      sizeof(uint32_t) * (size_t)reference->stride * (size_t)reference->height);
    const recording notes = recorder_take();
    ls_buffer file = {0};
    ls_buffer_add(&file, notes.calls.data, notes.calls.size);
    ls_buffer_print(&file, "reference %zu\n\n", pixels);
    ls_buffer_add(&file, notes.heap.data, notes.heap.size);

    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s.calls", name);
    const bool written = cli_write_file(path, ls_buffer_bytes(&file)) == CLI_DONE;
    ls_buffer_free(&file);
    return written;
}

bool gpu_check_picture(gpu_check *check, const ls_draw_list *list, const ls_canvas *reference,
                       const char *name)
{
    const likeness found = likeness_of(check->gpu, list, reference);
    likeness_add(&check->worst, &found);
    check->pictures++;
    rig_need(found.counts.draw_calls <= MOST_DRAW_CALLS, "too many draw calls", name);
    return likeness_holds(&found, name) &&
           (strncmp(name, "-/", 2) == 0 || write_calls(check, list, reference, name));
}

void gpu_check_end(gpu_check *check)
{
    if (check == NULL) {
        return;
    }
    const likeness *worst = &check->worst;
    printf("%s, the worst of %d pictures: mean %.2f, block %.1f, pixel %d; %d draw calls, "
           "%d patches, %zu MB of textures\n",
           card_name(check->gpu), check->pictures, worst->mean, worst->worst_block,
           worst->worst_pixel, worst->counts.draw_calls, worst->counts.patches,
           worst->counts.texture_bytes / 1000000);
    gl_painter_destroy(check->recorded);
    card_close(check->gpu);
    free(check);
}
