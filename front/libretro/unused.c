/* What every libretro core must export, and this one has no use for. */
#include <libretro.h>

void retro_init(void)
{
}

void retro_deinit(void)
{
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

bool retro_load_game_special(unsigned type, const struct retro_game_info *contents, size_t count)
{
    (void)type;
    (void)contents;
    (void)count;
    return false;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index;
    (void)enabled;
    (void)code;
}

void *retro_get_memory_data(unsigned region)
{
    (void)region;
    return NULL;
}

size_t retro_get_memory_size(unsigned region)
{
    (void)region;
    return 0;
}
