/* Colours are 0xAARRGGBB, not premultiplied. */
#ifndef LS_BASE_COLOUR_H
#define LS_BASE_COLOUR_H

#include <stdint.h>

typedef uint32_t ls_colour;

#define LS_WHITE 0xffffffffU
#define LS_BLACK 0xff000000U

/* From 0 to 1. */
static inline double ls_colour_alpha(ls_colour colour)
{
    return (colour >> 24) / 255.0;
}

/* Shares run from 0 to 1 and are clamped to that. */
ls_colour ls_colour_mix(ls_colour from, ls_colour to, double share);
ls_colour ls_colour_with_alpha(ls_colour colour, double alpha);
ls_colour ls_colour_multiply(ls_colour first, ls_colour second);

#endif
