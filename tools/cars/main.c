/* longshore-bake-car: renders every frame of one vehicle into a pack, for the build to embed. */
#include "bake/files.h"
#include "base/pack.h"
#include "read.h"
#include "store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MODEL_NAME_SIZE = 24 };

/* The file's name without its folder or ending. */
static void name_model(const char *path, char name[MODEL_NAME_SIZE])
{
    const char *slash = strrchr(path, '/');
    const char *start = slash != NULL ? slash + 1 : path;
    const size_t size = strcspn(start, ".");
    if (size >= MODEL_NAME_SIZE) {
        bake_fail(path, "the name is too long");
    }
    ls_copy_text(name, size + 1, start);
}

static void bake_frames(ls_buffer *pack, const char *model_name, const model *car)
{
    frame_plan plans[MAX_POSES];
    ls_vehicle_frame frames[MAX_POSES];
    char name[LS_FRAME_NAME_SIZE];
    const int count = plan_frames(car, plans);
    for (int index = 0; index < count; index++) {
        const picture shot = render(car, &plans[index].stance);
        snprintf(name, sizeof name, "cars/%s/%d", model_name, index);
        frames[index] = store_frame(pack, name, &plans[index], &shot);
        free(shot.pixels);
    }
    snprintf(name, sizeof name, "cars/%s.frames", model_name);
    ls_pack_add(pack, name, (ls_bytes){(const uint8_t *)frames, (size_t)count * sizeof *frames});
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("usage: longshore-bake-car MODEL.car OUT.pack\n", stderr);
        return 2;
    }
    char name[MODEL_NAME_SIZE];
    name_model(arguments[1], name);
    ls_buffer text = bake_read(arguments[1]);
    model *car = allocate(1, sizeof *car);
    ls_error error;
    const bool read = read_model(arguments[1], ls_buffer_bytes(&text), car, &error);
    if (read) {
        ls_buffer pack = {0};
        light_find_shadows(car);
        bake_frames(&pack, name, car);
        bake_write(arguments[2], &pack);
        ls_buffer_free(&pack);
    } else {
        char message[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, message);
        fprintf(stderr, "%s\n", message);
    }
    model_destroy(car);
    ls_buffer_free(&text);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}
