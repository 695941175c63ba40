/* The lines of a model that add parts. The context of each handler is a reader. */
#ifndef LS_COACH_READ_PARTS_H
#define LS_COACH_READ_PARTS_H

#include "base/lines.h"
#include "coach/shapes.h"

typedef struct reader {
    model *car;
    loft body;        /* gathered until a loft line builds it */
    int detail_count; /* holes too */
    float area;       /* of all the surfaces, in square centimetres */
    int vertices_checked, triangles_checked;
    int lines_read;
    int work_left; /* before the next pause, in vertices */
    bool paused;
} reader;

ls_line_handler ls_model_read_section;
ls_line_handler ls_model_read_end;
ls_line_handler ls_model_read_loft;
ls_line_handler ls_model_read_box;
ls_line_handler ls_model_read_ball;
ls_line_handler ls_model_read_lathe;
ls_line_handler ls_model_read_tube;
ls_line_handler ls_model_read_hair;
ls_line_handler ls_model_read_axle;

#endif
