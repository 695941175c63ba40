/* Builds a model from the text of a .car file, as docs/cars.md describes it. */
#ifndef LS_CARS_READ_H
#define LS_CARS_READ_H

#include "base/error.h"
#include "model.h"

/* `car` starts zeroed, and needs model_destroy whatever the outcome. */
bool read_model(const char *file, ls_bytes text, model *car, ls_error *error);

#endif
