#include "order.h"

#include "art/vehicle_frame.h"
#include "theme/images.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A sketch would save little on an image smaller than this. */
enum { LEAST_LATE_BYTES = 6000 };

enum { WIDEST_STEERING_DEGREES = 40 };

static bool find_frame(const order *needs, int model, const char *image, ls_vehicle_frame *frame)
{
    char name[LS_RECORD_NAME_SIZE];
    snprintf(name, sizeof name, "cars/%s.frames", ls_model_names[model]);
    ls_bytes table = {0};
    ls_pack_find(needs->content, name, &table);
    for (size_t at = 0; at + sizeof *frame <= table.size; at += sizeof *frame) {
        memcpy(frame, table.data + at, sizeof *frame);
        if (strcmp(frame->image, image) == 0 || strcmp(frame->lamps, image) == 0) {
            return true;
        }
    }
    return false;
}

/* The game draws the nearest frame that it has, so slopes and crashes need no sketch. */
static placing place_frame(int model, ls_attitude attitude)
{
    const bool level =
        attitude.pitch == 0 && attitude.roll == 0 && fabsf(attitude.yaw) < WIDEST_STEERING_DEGREES;
    const bool first = level && model == LS_MODEL_ROADSTER;
    return (placing){first ? FIRST_PART : FIRST_CAR_PART + model, level};
}

static bool theme_may_show(const ls_theme *theme, const char *name)
{
    char found[LS_RECORD_NAME_SIZE];
    for (int index = 1; index < theme->image_count; index++) {
        const ls_theme_image *image = &theme->images[index];
        for (int attempt = 0; ls_built_in_image_name(theme, image, attempt, found); attempt++) {
            if (strcmp(found, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_ending(const ls_endings *endings, const char *image)
{
    for (int index = 0; index < endings->count; index++) {
        const ls_ending *ending = &endings->list[index];
        for (int actor = 0; actor < ending->actor_count; actor++) {
            if (strcmp(ending->actors[actor].image, image) == 0) {
                return true;
            }
        }
    }
    return false;
}

placing order_place(const order *needs, const ls_record *image)
{
    const char *short_name = strchr(image->name, '/') + 1;
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        ls_vehicle_frame frame;
        if (find_frame(needs, model, short_name, &frame)) {
            return place_frame(model, frame.attitude);
        }
    }
    if (image->bytes.size < LEAST_LATE_BYTES) {
        return (placing){FIRST_PART};
    }
    /* The tour's stages are written row by row. */
    for (int stage = 0; stage < needs->tour->stage_count; stage++) {
        if (theme_may_show(needs->tour->stages[stage].theme, image->name)) {
            return (placing){stage == 0 ? FIRST_PART : FIRST_STAGE_PART + stage, true};
        }
    }
    return (placing){is_in_ending(&needs->endings, short_name) ? ENDINGS_PART : FIRST_PART, true};
}

const char *order_part_name(const order *needs, int part)
{
    if (part == FIRST_PART || part == ENDINGS_PART) {
        return part == FIRST_PART ? "first" : "endings";
    }
    return part < FIRST_STAGE_PART ? ls_model_names[part - FIRST_CAR_PART]
                                   : needs->tour->stages[part - FIRST_STAGE_PART].name;
}
