/* The calendar, for what is dated as it is made. */
#ifndef HOST_TODAY_H
#define HOST_TODAY_H

/* The local date, as 20260131; or 0. */
int today_date(void);

#endif
