#include "audio/resampler.h"

#define PASS_BAND 0.88f /* of the lower rate's range; the filter rolls off in the rest */

void ls_sinc_make(ls_sinc *sinc)
{
    *sinc = (ls_sinc){{1}};
    for (int index = 1; index < LS_SINC_LOBES * LS_SINC_STEPS; index++) {
        const double x = LS_PI * index / LS_SINC_STEPS;
        const double blackman =
            0.42 + 0.5 * cos(x / LS_SINC_LOBES) + 0.08 * cos(2 * x / LS_SINC_LOBES);
        sinc->weights[index] = (float)(sin(x) / x * blackman);
    }
}

/* The stream as it was `reach` frames ago, plus `fraction` of one. */
static void interpolate(const ls_resampler *resampler, const ls_sinc *sinc, float width,
                        float fraction, float frame[2])
{
    const int reach = (int)(LS_SINC_LOBES / width);
    float left = 0;
    float right = 0;
    for (int back = 0; back < 2 * reach; back++) {
        const float place = fabsf((float)(reach - back) - fraction) * width * LS_SINC_STEPS;
        const float *weights = &sinc->weights[(int)place];
        const float weight = weights[0] + (weights[1] - weights[0]) * (place - (float)(int)place);
        const float *old =
            resampler->frames[(resampler->newest - (uint32_t)back) % LS_RESAMPLER_FRAMES];
        left += weight * old[0];
        right += weight * old[1];
    }
    frame[0] = left * width;
    frame[1] = right * width;
}

void ls_resample(ls_resampler *resampler, const ls_sinc *sinc, const ls_stream *stream, int rate,
                 float *samples, int frames)
{
    const float narrowest = 2.0f * LS_SINC_LOBES / LS_RESAMPLER_FRAMES;
    const float width =
        ls_limit(PASS_BAND * (float)rate / (float)stream->rate, narrowest, PASS_BAND);
    for (int index = 0; index < frames; index++) {
        float *frame = samples + 2 * (size_t)index;
        if (stream->rate == rate) {
            stream->next(stream->context, frame);
            continue;
        }
        /* Counting in whole numbers, the two streams never drift apart. */
        uint32_t fraction = resampler->fraction % (uint32_t)rate + (uint32_t)stream->rate;
        for (; fraction >= (uint32_t)rate; fraction -= (uint32_t)rate) {
            resampler->newest++;
            stream->next(stream->context,
                         resampler->frames[resampler->newest % LS_RESAMPLER_FRAMES]);
        }
        resampler->fraction = fraction;
        interpolate(resampler, sinc, width, (float)fraction / (float)rate, frame);
    }
}
