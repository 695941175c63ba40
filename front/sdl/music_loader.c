#include "sdl/music_loader.h"

static int load(void *context)
{
    music_loader *loader = context;
    loader->programme = (ls_programme){0};
    loader->loaded =
        music_file_load(loader->path, &loader->deck, &loader->programme, &loader->error);
    SDL_AtomicSet(&loader->done, true);
    return 0;
}

void music_loader_start(music_loader *loader, const char *path)
{
    ls_copy_text(loader->path, sizeof loader->path, path);
    loader->busy = true;
    loader->thread = SDL_CreateThread(load, "music", loader);
    if (loader->thread == NULL) {
        load(loader);
    }
}

bool music_loader_is_done(music_loader *loader)
{
    return SDL_AtomicGet(&loader->done) != 0;
}

bool music_loader_finish(music_loader *loader, ls_programme *programme, ls_error *error)
{
    SDL_WaitThread(loader->thread, NULL);
    SDL_AtomicSet(&loader->done, false);
    loader->busy = false;
    *programme = loader->programme;
    if (!loader->loaded) {
        *error = loader->error;
    }
    return loader->loaded;
}
