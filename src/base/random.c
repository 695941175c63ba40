#include "base/random.h"

#define GOLDEN_STEP 0x9e3779b97f4a7c15U

uint64_t ls_random_next(ls_random *random)
{
    random->state += GOLDEN_STEP;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

double ls_random_between(ls_random *random, double least, double most)
{
    const double share = (double)(ls_random_next(random) >> 11) * 0x1p-53;
    return least + (most - least) * share;
}

int ls_random_below(ls_random *random, int count)
{
    return (int)ls_random_between(random, 0, count);
}

double ls_noise(uint64_t seed, int64_t index)
{
    ls_random random = {seed + (uint64_t)index * GOLDEN_STEP};
    return ls_random_between(&random, 0, 1);
}
