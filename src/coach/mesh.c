/* Reads a model, then finds its shadows. */
#include "coach/mesh.h"

#include "coach/read.h"
#include "coach/shadows.h"

#include <limits.h>
#include <stdlib.h>

enum { VERTICES_A_STEP = 4000, EFFORT_A_VERTEX = 110, EFFORT_A_BYTE = 4 };

static const struct {
    float most_pixels;
    fineness cut;
} grades[LS_MESH_GRADES] = {{130, {13, 1}}, {260, {7, 2}}, {500, {4, 3}}, {INFINITY, {2.8F, 4}}};

struct ls_mesh {
    model car;
    ls_bytes text;
    reader *reading; /* NULL once the text has been read */
    survey shadows;
};

int ls_mesh_grade(float pixels)
{
    int grade = 0;
    while (pixels > grades[grade].most_pixels) {
        grade++;
    }
    return grade;
}

ls_mesh *ls_mesh_begin(ls_bytes text, int grade)
{
    ls_mesh *mesh = calloc(1, sizeof *mesh);
    reader *state = calloc(1, sizeof *state);
    if (mesh == NULL || state == NULL) {
        free(mesh);
        free(state);
        return NULL;
    }
    mesh->car.cut = grades[grade].cut;
    mesh->text = text;
    mesh->reading = state;
    state->car = &mesh->car;
    return mesh;
}

void ls_mesh_destroy(ls_mesh *mesh)
{
    if (mesh != NULL) {
        ls_survey_end(&mesh->shadows);
        ls_model_clear(&mesh->car);
        free(mesh->reading);
        free(mesh);
    }
}

bool ls_coach_check(const char *file, ls_bytes text, ls_error *error)
{
    /* A coarse mesh may reach a little further than a fine one, so every grade is tried. */
    bool sound = true;
    for (int grade = 0; sound && grade < LS_MESH_GRADES; grade++) {
        ls_mesh *mesh = ls_mesh_begin(text, grade);
        sound = mesh != NULL
                    ? ls_model_read(mesh->reading, file, text, INT_MAX, error) == READING_DONE
                    : ls_fail(error, file, 0, 0, "there is not enough memory");
        ls_mesh_destroy(mesh);
    }
    return sound;
}

/* False if the model is faulty or memory runs out. */
static bool read_some(ls_mesh *mesh, ls_effort *effort)
{
    ls_error error;
    const reading result = ls_model_read(mesh->reading, "", mesh->text, VERTICES_A_STEP, &error);
    *effort -= (ls_effort)(VERTICES_A_STEP - mesh->reading->work_left) * EFFORT_A_VERTEX +
               (ls_effort)mesh->text.size * EFFORT_A_BYTE;
    if (result != READING_DONE) {
        return result == READING_PAUSED;
    }
    free(mesh->reading);
    mesh->reading = NULL;
    return ls_survey_begin(&mesh->shadows, &mesh->car);
}

ls_progress ls_mesh_work(ls_mesh *mesh, ls_effort *effort)
{
    while (*effort > 0) {
        if (mesh->reading != NULL) {
            if (!read_some(mesh, effort)) {
                return LS_ABANDONED;
            }
        } else if (ls_survey_step(&mesh->shadows, effort)) {
            ls_survey_end(&mesh->shadows);
            return LS_FINISHED;
        }
    }
    return LS_UNFINISHED;
}

size_t ls_mesh_bytes(const ls_mesh *mesh)
{
    const model *car = &mesh->car;
    return sizeof *mesh + (size_t)car->vertex_count * sizeof(vertex) +
           (size_t)(car->triangle_count + car->blocker_count) * sizeof(triangle) +
           (size_t)car->decal_count * sizeof(decal);
}

const model *ls_mesh_model(const ls_mesh *mesh)
{
    return &mesh->car;
}
