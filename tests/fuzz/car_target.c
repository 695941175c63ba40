/* Cars, as they go into the garage and are drawn. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "coach/car_file.h"
#include "coach/coach.h"
#include "coach/poses.h"

enum { PIXELS = 24 };

static void draw(ls_bytes text, ls_random *random)
{
    ls_mesh *mesh = ls_mesh_begin(text, ls_mesh_grade(PIXELS));
    fuzz_require(mesh != NULL && ls_mesh_work(mesh, &(ls_effort){INT64_MAX}) == LS_FINISHED);
    ls_sitting_desc desc = {mesh, ls_random_below(random, LS_POSES), .pixels = PIXELS};
    desc.bank = ls_random_below(random, 2);
    desc.livery = ls_random_below(random, LS_LIVERIES);
    ls_sitting *sitting = ls_sitting_begin(&desc);
    ls_portrait portrait = {0};
    fuzz_require(sitting != NULL &&
                 ls_sitting_work(sitting, &(ls_effort){INT64_MAX}, &portrait) == LS_FINISHED);
    fuzz_require(portrait.frame.box.width > 0 && portrait.frame.box.height > 0);
    ls_image_destroy(portrait.image);
    ls_image_destroy(portrait.lamps);
    ls_sitting_destroy(sitting);
    ls_mesh_destroy(mesh);
}

bool fuzz_car(ls_bytes bytes, ls_error *error)
{
    ls_car_spec car;
    if (!ls_car_file_read(fuzz_content(), "fuzz.car", bytes, &car, error)) {
        return false;
    }
    fuzz_require(ls_spec_valid(&car));
    ls_random random = fuzz_random(bytes);
    draw(bytes, &random);
    return true;
}
