#include "other.h"

#include "support.h"

#include <dlfcn.h>
#include <string.h>

/* C has no cast from dlsym's pointer to a function's. */
static void find(void *module, const char *name, void *function)
{
    const void *found = dlsym(module, name);
    if (!found) {
        fail(name, "the other painter has no such function");
    }
    memcpy(function, &found, sizeof found);
}

other_painter other_painter_open(const char *path)
{
    void *module = dlopen(path, RTLD_LAZY);
    if (!module) {
        fail("--other", dlerror());
    }
    other_painter other = {0};
    ls_raster *(*create)(void) = NULL;
    find(module, "ls_raster_create", &create);
    find(module, "ls_raster_paint", &other.paint);
    find(module, "ls_raster_destroy", &other.destroy);
    other.raster = needed(create(), "the other painter");
    return other;
}
