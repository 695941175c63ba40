#include "base/maths.h"

double ls_sine(double turns)
{
    /* Fold into a quarter turn each side of zero, where the series converges quickly. */
    double folded = turns - floor(turns + 0.5);
    if (fabs(folded) > 0.25) {
        folded = (folded > 0 ? 0.5 : -0.5) - folded;
    }
    const double angle = folded * 2 * LS_PI;
    double sum = 1;
    for (int power = 19; power > 1; power -= 2) {
        sum = 1 - sum * (angle * angle / (power * (power - 1)));
    }
    return angle * sum;
}

double ls_cosine(double turns)
{
    return ls_sine(turns + 0.25);
}

double ls_ease(double share)
{
    if (!(share > 0)) {
        return 0;
    }
    return share >= 1 ? 1 : (1 - ls_cosine(share / 2)) / 2;
}
