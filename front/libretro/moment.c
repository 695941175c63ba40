#include "libretro/moment.h"

#include <string.h>
#include <time.h>

moment moment_now(void)
{
    const time_t now = time(NULL);
    struct tm date = {0};
    tzset();
    localtime_r(&now, &date);
    return (moment){(date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday,
                    (uint64_t)now};
}

static ls_hash checksum_of(const uint8_t *bytes)
{
    return ls_hash_bytes(LS_HASH_START, (ls_bytes){bytes, sizeof(moment)});
}

void moment_write(const moment *saved, uint8_t bytes[MOMENT_BYTES])
{
    memcpy(bytes, saved, sizeof *saved);
    const ls_hash checksum = checksum_of(bytes);
    memcpy(bytes + sizeof *saved, &checksum, sizeof checksum);
}

bool moment_read(const uint8_t bytes[MOMENT_BYTES], moment *loaded)
{
    const ls_hash checksum = checksum_of(bytes);
    memcpy(loaded, bytes, sizeof *loaded);
    return memcmp(bytes + sizeof *loaded, &checksum, sizeof checksum) == 0;
}
