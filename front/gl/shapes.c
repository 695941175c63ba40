/* Spans and quads to patches. The processor's plans make every decision, so both painters agree. */
#include "gl/batch.h"

#define TILE_FRACTION 0x1p-32F

static int layer_for(gl_batch *batch, const ls_image *pattern)
{
    gl_patterns *patterns = &batch->patterns;
    if (gl_pattern_side_bits(pattern) > patterns->side_bits) {
        gl_batch_flush(batch);
        batch->failed |= !gl_patterns_resize(patterns, gl_pattern_side_bits(pattern));
    }
    const int layer = gl_patterns_fetch(patterns, pattern);
    if (layer != GL_NO_LAYER) {
        return layer;
    }
    gl_batch_flush(batch);
    return gl_patterns_fetch(patterns, pattern);
}

/* The plan counts from a texel's centre, and GL from its corner. */
static void set_pattern(gl_patch *patch, const ls_image *image, const ls_span_plan *span)
{
    const ls_pattern_plan *plan = &span->pattern;
    const ls_level *level = &image->levels[image->last_level - plan->side_bits];
    const int row = (int)(plan->upper - level->texels) / level->stride - 1;
    const float texel = 1 / (float)level->width;
    const uint32_t along = plan->start + (uint32_t)span->left * plan->step;
    patch->fill = GL_FILL_PATTERN;
    patch->x = (float)along * TILE_FRACTION + texel / 2;
    patch->x_across = (float)(int32_t)plan->step * TILE_FRACTION;
    patch->y = ((float)row + (float)plan->row_weight / LS_WHOLE + 0.5F) * texel;
    patch->next_level_weight = (uint8_t)ls_least((int)plan->level_weight, UINT8_MAX);
    patch->second = plan->light;
}

static void add_span(gl_batch *batch, const ls_span *span, const ls_span_plan *plan)
{
    gl_batch_make_room(batch);
    const int layer = plan->pattern.upper != NULL ? layer_for(batch, span->pattern) : GL_NO_LAYER;
    gl_patch *patch = &batch->patches[batch->count++];
    static const gl_patch whole_row = {.reach = {[GL_TOP_EDGE] = 1, [GL_BOTTOM_EDGE] = 1}};
    *patch = whole_row;
    patch->first = plan->colour;
    gl_patch_set_box(patch, (ls_rect){plan->left, plan->y, plan->right, plan->y + 1});
    gl_patch_set_extent(patch, GL_LEFT_EDGE, patch->reach_across, &plan->across, plan->left);
    if (layer != GL_NO_LAYER) {
        set_pattern(patch, span->pattern, plan);
        patch->layer = (uint8_t)layer;
        patch->level = (uint8_t)(batch->patterns.side_bits - plan->pattern.side_bits);
    }
}

void gl_batch_add_spans(gl_batch *batch, const ls_span *spans, int count, const ls_rect *clip)
{
    for (int index = count - 1; index >= 0 && spans[index].y >= clip->top; index--) {
        ls_span_plan plan;
        if (spans[index].y < clip->bottom && ls_plan_span(&plan, &spans[index], clip)) {
            add_span(batch, &spans[index], &plan);
        }
    }
}

void gl_batch_add_quad(gl_batch *batch, const ls_quad *quad, const ls_rect *clip)
{
    const ls_rect box = ls_quad_box(quad, clip);
    ls_quad_plan plan;
    if (ls_rect_is_empty(&box) || !ls_plan_quad(&plan, quad, &box)) {
        return;
    }
    gl_batch_make_room(batch);
    gl_patch *patch = &batch->patches[batch->count++];
    *patch = (gl_patch){
        .y = ((float)box.top - plan.shade.zero) * (plan.shade.slope / LS_WHOLE),
        .y_down = plan.shade.slope / LS_WHOLE,
        .first = plan.upper_colour,
        .second = plan.lower_colour,
    };
    gl_patch_set_box(patch, box);
    const float whole = 1 << LS_EDGE_BITS;
    for (int edge = 0; edge < GL_EDGES; edge++) {
        patch->reach[edge] = (float)plan.edges[edge].start / whole;
        patch->reach_across[edge] = (float)plan.edges[edge].per_column / whole;
        patch->reach_down[edge] = (float)plan.edges[edge].per_row / whole;
    }
}
