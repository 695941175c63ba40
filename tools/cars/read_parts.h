/* The lines of a model that add parts. The context of each handler is a reader. */
#ifndef LS_CARS_READ_PARTS_H
#define LS_CARS_READ_PARTS_H

#include "base/lines.h"
#include "shapes.h"

typedef struct reader {
    model *car;
    loft body; /* gathered until a loft line builds it */
} reader;

ls_line_handler read_section;
ls_line_handler read_end;
ls_line_handler read_loft;
ls_line_handler read_box;
ls_line_handler read_ball;
ls_line_handler read_lathe;
ls_line_handler read_tube;
ls_line_handler read_hair;
ls_line_handler read_axle;

#endif
