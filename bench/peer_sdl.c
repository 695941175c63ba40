/* SDL2's software renderer. */
#include "peer.h"

#include "support.h"

#include <SDL.h>
#include <stdlib.h>

/* Its triangles overflow if they reach much further. */
#define FARTHEST 8000.0F

typedef struct target {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
} target;

static void *open_canvas(const ls_canvas *canvas)
{
    target *sdl = allocate(sizeof *sdl);
    sdl->surface =
        needed(SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                                  4 * canvas->stride, SDL_PIXELFORMAT_RGB888),
               "SDL's canvas");
    /* A renderer made this way does not batch: each call has painted when it returns. */
    sdl->renderer = needed(SDL_CreateSoftwareRenderer(sdl->surface), "SDL's renderer");
    return sdl;
}

static void close_canvas(void *context)
{
    target *sdl = context;
    SDL_DestroyRenderer(sdl->renderer);
    SDL_FreeSurface(sdl->surface);
    free(sdl);
}

static uint32_t straight_alpha(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24;
    uint32_t colour = alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8) {
        colour |= (pixel >> shift & 0xff) * 0xff / alpha << shift;
    }
    return colour;
}

static void *import_image(void *context, const peer_image *image)
{
    const target *sdl = context;
    for (int index = 0; index < image->width * image->height; index++) {
        image->pixels[index] = straight_alpha(image->pixels[index]);
    }
    SDL_Texture *texture =
        SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          image->width, image->height);
    SDL_UpdateTexture(texture, NULL, image->pixels, 4 * image->width);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

static void release_image(void *texture)
{
    SDL_DestroyTexture(texture);
}

static SDL_Color use_colour(SDL_Renderer *renderer, ls_colour colour)
{
    const SDL_Color bytes = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                             (Uint8)(colour >> 24)};
    SDL_SetRenderDrawColor(renderer, bytes.r, bytes.g, bytes.b, bytes.a);
    SDL_SetRenderDrawBlendMode(renderer,
                               colour >= LS_BLACK ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return bytes;
}

static SDL_Rect rect_of(const ls_rect *box)
{
    return (SDL_Rect){box->left, box->top, box->right - box->left, box->bottom - box->top};
}

static void paint_span(void *context, const peer_span *span)
{
    const target *sdl = context;
    use_colour(sdl->renderer, span->colour);
    SDL_RenderFillRect(sdl->renderer,
                       &(SDL_Rect){span->left, span->y, span->right - span->left, 1});
}

/* Crops the source here, for SDL would stretch all of a huge sprite before it clipped it. */
static void paint_sprite(void *context, const ls_sprite *sprite, const peer_image *image,
                         const ls_rect *box)
{
    const target *sdl = context;
    const float column_step = (float)image->width / sprite->width;
    const float row_step = (float)image->height / sprite->height;
    const ls_rect texels = {
        ls_pixel_at(((float)box->left - sprite->left) * column_step, 0, image->width),
        ls_pixel_at(((float)box->top - sprite->top) * row_step, 0, image->height),
        ls_pixel_after(((float)box->right - sprite->left) * column_step, 0, image->width),
        ls_pixel_after(((float)box->bottom - sprite->top) * row_step, 0, image->height)};
    const SDL_Rect from = rect_of(&texels);
    const SDL_Rect to = rect_of(box);
    SDL_SetTextureBlendMode(image->handle, sprite->glows ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(image->handle, (Uint8)(sprite->tint >> 24));
    SDL_RenderCopy(sdl->renderer, image->handle, &from, &to);
}

static void paint_quad(void *context, const ls_quad *quad, ls_colour colour, const ls_rect *box)
{
    static const int triangles[] = {0, 1, 2, 2, 3, 0};
    const target *sdl = context;
    const SDL_Color bytes = use_colour(sdl->renderer, colour);
    SDL_Vertex vertices[LS_QUAD_EDGES];
    for (int index = 0; index < LS_QUAD_EDGES; index++) {
        const SDL_FPoint place = {ls_limit(quad->corners[index].x, -FARTHEST, FARTHEST),
                                  ls_limit(quad->corners[index].y, -FARTHEST, FARTHEST)};
        vertices[index] = (SDL_Vertex){.position = place, .color = bytes};
    }
    const SDL_Rect clip = rect_of(box);
    SDL_RenderSetClipRect(sdl->renderer, &clip);
    SDL_RenderGeometry(sdl->renderer, NULL, vertices, LS_QUAD_EDGES, triangles,
                       SDL_arraysize(triangles));
    SDL_RenderSetClipRect(sdl->renderer, NULL);
}

const peer_library sdl_library = {open_canvas, close_canvas, import_image, release_image,
                                  paint_span,  paint_sprite, paint_quad};
