#include "base/colour.h"

#include "base/maths.h"

ls_colour ls_colour_mix(ls_colour from, ls_colour to, double share)
{
    /* Two channels at a time: each has eight spare bits above it for the product. */
    const uint32_t pair = 0x00ff00ffU;
    const uint32_t weight = (uint32_t)(ls_clamp(share, 0, 1) * 256);
    const uint32_t rest = 256 - weight;
    const uint32_t red_blue = (from & pair) * rest + (to & pair) * weight;
    const uint32_t alpha_green = (from >> 8 & pair) * rest + (to >> 8 & pair) * weight;
    return (red_blue >> 8 & pair) | (alpha_green & ~pair);
}

ls_colour ls_colour_with_alpha(ls_colour colour, double alpha)
{
    return (colour & 0x00ffffffU) | (uint32_t)ls_round(ls_clamp(alpha, 0, 1) * 255) << 24;
}

ls_colour ls_colour_multiply(ls_colour first, ls_colour second)
{
    ls_colour product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= (first >> shift & 255) * (second >> shift & 255) / 255 << shift;
    }
    return product;
}
