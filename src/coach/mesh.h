/* What the rest of this folder needs of a finished mesh. */
#ifndef LS_COACH_MESH_H
#define LS_COACH_MESH_H

#include "coach/coach.h"
#include "coach/model.h"

const model *ls_mesh_model(const ls_mesh *mesh);

#endif
