#include "host/today.h"

#include <time.h>

int today_date(void)
{
    const time_t moment = time(NULL);
    const struct tm *date = localtime(&moment);
    return date != NULL ? (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday
                        : 0;
}
