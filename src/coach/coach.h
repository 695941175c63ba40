/* Makes pictures of vehicles from the text of their models, a little at a time.
 *
 *     text -> mesh (triangles, and the light that reaches them) -> frame (one pose at one size)
 *
 * The pixels depend only on the text, the pose, the livery and the size: not on how the work was
 * sliced, nor on the processor. Different meshes and sittings may be worked on by different
 * threads, and a finished mesh may be shared by them. */
#ifndef LS_COACH_COACH_H
#define LS_COACH_COACH_H

#include "base/error.h"
#include "coach/frame.h"
#include "raster/image.h"

enum { LS_MOST_MODEL_BYTES = 128 * 1024 };

/* The core has no clock, so work is counted. One is about a nanosecond on a desktop. */
typedef int64_t ls_effort;

typedef enum ls_progress { LS_UNFINISHED, LS_FINISHED, LS_ABANDONED } ls_progress;

/* Reads the whole model as finely as it is ever drawn, and says what is wrong with it. */
bool ls_coach_check(const char *file, ls_bytes text, ls_error *error);

typedef struct ls_mesh ls_mesh;

/* A small frame needs only a coarse mesh. The grade for a body this many pixels wide. */
enum { LS_MESH_GRADES = 4 };
int ls_mesh_grade(float pixels);

/* `text` must last until the mesh is finished. NULL if memory runs out. */
ls_mesh *ls_mesh_begin(ls_bytes text, int grade);
void ls_mesh_destroy(ls_mesh *mesh);

/* Takes from `effort` until that is spent, and may overdraw it a little. Abandons a faulty model.
 */
ls_progress ls_mesh_work(ls_mesh *mesh, ls_effort *effort);
size_t ls_mesh_bytes(const ls_mesh *mesh);

/* A frame holds the car in black paint, with a plane that says how much of the paint's colour to
 * add. So one frame serves every colour. */
typedef struct ls_portrait {
    ls_image *image;
    ls_image *lamps; /* the light that braking adds, or NULL */
    ls_vehicle_frame frame;
} ls_portrait;

/* A frame in the making. */
typedef struct ls_sitting ls_sitting;

typedef struct ls_sitting_desc {
    const ls_mesh *mesh; /* is finished, and outlives the sitting */
    int pose;            /* from poses.h */
    int bank;            /* of the road, in steps of LS_BANK_DEGREES; positive has the left high */
    int livery;
    float pixels; /* across the body */
} ls_sitting_desc;

/* NULL if memory runs out. */
ls_sitting *ls_sitting_begin(const ls_sitting_desc *desc);
void ls_sitting_destroy(ls_sitting *sitting);

/* As ls_mesh_work. On finishing, hands over the portrait, whose images are then the caller's. */
ls_progress ls_sitting_work(ls_sitting *sitting, ls_effort *effort, ls_portrait *portrait);

#endif
