/* A player's own .car file, which holds its shape, its tune and its voice. */
#ifndef LS_COACH_CAR_FILE_H
#define LS_COACH_CAR_FILE_H

#include "sim/spec.h"

/* True of "NAME.car", and of "NAME.car.txt", since Notepad adds that to what it saves. */
bool ls_is_car_file_name(const char *path);

/* Checks all of the text, and gives the car. It is named after the file, with "my-" in front if
 * `content` has a vehicle of that name. What the text leaves unsaid is as in the roadster. */
bool ls_car_file_read(ls_bytes content, const char *path, ls_bytes text, ls_car_spec *car,
                      ls_error *error);

#endif
