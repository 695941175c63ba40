#include "music/decoder.h"

enum { MOST_KNOWN_CHANNELS = 8 };

int place_of_channel(channel_order order, int channel, int channels)
{
    static const char *const layouts[][MOST_KNOWN_CHANNELS] = {
        [OGG_ORDER] = {"C", "LR", "LCR", "LRLR", "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"},
        [WAV_ORDER] = {"C", "LR", "LRC", "LRLR", "LRCLR", "LRCCLR", "LRCCCLR", "LRCCLRLR"},
    };
    return channels <= MOST_KNOWN_CHANNELS ? layouts[order][channels - 1][channel]
                                           : "LR"[channel % 2];
}
