/* The names that float over cars. */
#include "scene/frame.h"

#define GLASS 0xff14204aU

/* Shares of the view's height. */
#define NEAR_SIZE 0.021
#define FAR_SIZE 0.017

/* In heights of its letters. */
#define TAG_HEIGHT 1.9
#define PADDING 0.8
#define LEAN 0.2
#define MOST_WIDTH 14.0

/* Units ahead of the followed car. A name fades as its car nears that one, whose driver needs to
 * see the road, and again when it is too far off to matter. */
#define CLEAR_FROM 150.0
#define CLEAR_AT 700.0
#define FAR_FROM 12000.0
#define GONE_AT 18000.0

typedef struct tag_box {
    double left, right, top, foot;
} tag_box;

void ls_note_name_tag(ls_frame *frame, const ls_name_tag *tag, ls_point roof, double z)
{
    if (frame->tag_count < LS_COUNT(frame->tags)) {
        frame->tags[frame->tag_count++] = (ls_placed_tag){tag, roof, z};
    }
}

/* A tag rises clear of the nearer ones, and the farther it is from being over one, the less. */
static tag_box raised(tag_box box, const tag_box *nearer, int count, double size)
{
    const double height = box.foot - box.top;
    for (const tag_box *other = nearer; other < nearer + count; other++) {
        const double overlap = ls_min(box.right - other->left, other->right - box.left);
        const double clear = ls_min(box.foot, other->top - LEAN * size);
        box.foot = ls_mix(box.foot, clear, ls_share(overlap, -2 * size, 0));
    }
    box.top = box.foot - height;
    return box;
}

static void draw_plate(ls_draw_list *list, tag_box box, double lean, ls_colour colour)
{
    ls_draw_quad(list, &(ls_quad){{{(float)(box.left + lean), (float)box.top},
                                   {(float)(box.right + lean), (float)box.top},
                                   {(float)(box.right - lean), (float)box.foot},
                                   {(float)(box.left - lean), (float)box.foot}},
                                  colour,
                                  colour});
}

void ls_draw_name_tags(ls_frame *frame)
{
    tag_box boxes[LS_COUNT(frame->tags)];
    int count = 0;
    for (int index = frame->tag_count - 1; index >= 0; index--) {
        const ls_placed_tag *placed = &frame->tags[index];
        const double ahead = placed->z - frame->road.camera.subject_z;
        const double presence =
            ls_share(ahead, CLEAR_FROM, CLEAR_AT) * ls_share(ahead, GONE_AT, FAR_FROM);
        if (presence <= 0) {
            continue;
        }
        const double size =
            frame->road.height * ls_mix(NEAR_SIZE, FAR_SIZE, ls_share(ahead, 0, FAR_FROM));
        const ls_text_style style = {.align = LS_ALIGN_CENTRE,
                                     .size = (float)size,
                                     .most_width = (float)(MOST_WIDTH * size),
                                     .colour = ls_colour_with_alpha(placed->tag->colour, presence),
                                     .capitals = true};
        const double half =
            ls_font_width(frame->font, &style, placed->tag->name) / 2 + PADDING * size;
        const double foot = placed->roof.y - PADDING * size;
        const tag_box box = raised(
            (tag_box){placed->roof.x - half, placed->roof.x + half, foot - TAG_HEIGHT * size, foot},
            boxes, count, size);
        boxes[count++] = box;
        draw_plate(frame->list, box, LEAN * size, ls_colour_with_alpha(GLASS, 0.8 * presence));
        ls_font_draw(frame->font, frame->list, &style, placed->roof.x,
                     (float)((box.top + box.foot) / 2), placed->tag->name);
    }
}
