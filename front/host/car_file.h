/* Cars as the command line and the library name them: a built-in one, or a file. */
#ifndef HOST_CAR_FILE_H
#define HOST_CAR_FILE_H

#include "sim/setup.h"

/* Reads and checks a .car file. Its text is added to `text`, which the caller frees. */
bool car_file_load(const char *path, ls_car_spec *car, ls_buffer *text, ls_error *error);

/* Puts every player in that car, or in the roadster for NULL, and enters the rivals to suit. */
bool car_enter(const char *name, ls_setup *setup, ls_error *error);

#endif
