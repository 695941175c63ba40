#include "scene/particle.h"

#include "base/maths.h"
#include "base/random.h"

enum { TRAITS = 8 };

ls_particle ls_particle_at(uint64_t stream, double lives, int index, int count)
{
    const double born = lives * count;
    return (ls_particle){stream, (int64_t)floor(born) - index, (ls_fraction(born) + index) / count};
}

double ls_particle_trait(ls_particle particle, int trait, double least, double most)
{
    return ls_mix(least, most, ls_noise(particle.stream, particle.number * TRAITS + trait));
}

void ls_draw_streak(ls_draw_list *list, ls_point tail, ls_point head, double thickness,
                    ls_colour colour)
{
    const float along_x = head.x - tail.x;
    const float along_y = head.y - tail.y;
    const float share =
        (float)(thickness / 2 / ls_max(sqrtf(along_x * along_x + along_y * along_y), 1e-3));
    const float x = along_x * share;
    const float y = along_y * share;
    const ls_quad quad = {
        {tail, {head.x - y, head.y + x}, {head.x + x, head.y + y}, {head.x + y, head.y - x}},
        colour,
        colour};
    ls_draw_quad(list, &quad);
}

ls_sprite ls_sprite_about(const ls_image *image, ls_point middle, double width, double height)
{
    return (ls_sprite){image, (float)(middle.x - width / 2), (float)(middle.y - height / 2),
                       (float)width, (float)height};
}
