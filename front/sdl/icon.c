#include "sdl/icon.h"

#include "art/baked.h"
#include "base/pack.h"

#include <string.h>

void icon_set(SDL_Window *window, ls_bytes content)
{
    ls_bytes baked;
    ls_baked_header header;
    ls_strip strip;
    if (!ls_pack_find(content, "sprites/ui/icon", &baked) || !ls_baked_open(&baked, &header)) {
        return;
    }
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, header.width, header.height, 32, SDL_PIXELFORMAT_RGBA32);
    for (int row = 0;
         icon != NULL && row < header.height && ls_baked_strip(&baked, &header, &strip);) {
        memcpy((uint8_t *)icon->pixels + row * icon->pitch, strip.rgba,
               (size_t)strip.rows * (size_t)icon->pitch);
        row += strip.rows;
        ls_strip_free(&strip);
    }
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
