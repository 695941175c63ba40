#include "raster/draw_list.h"

void ls_draw_begin(ls_draw_list *list, int width, int height)
{
    list->width = width;
    list->height = height;
    list->clip = (ls_rect){0, 0, width, height};
    list->item_count = 0;
    list->span_count = 0;
    list->dropped = 0;
}

static ls_item *add_item(ls_draw_list *list, ls_item_kind kind)
{
    if (list->item_count == LS_MAX_ITEMS) {
        list->dropped++;
        return NULL;
    }
    ls_item *item = &list->items[list->item_count++];
    item->kind = kind;
    item->clip = list->clip;
    return item;
}

static bool same_rect(const ls_rect *first, const ls_rect *second)
{
    return first->left == second->left && first->top == second->top &&
           first->right == second->right && first->bottom == second->bottom;
}

static ls_item *item_for_span(ls_draw_list *list, int y)
{
    if (list->item_count > 0) {
        ls_item *last = &list->items[list->item_count - 1];
        if (last->kind == LS_ITEM_SPANS && same_rect(&last->clip, &list->clip) &&
            y >= list->spans[list->span_count - 1].y) {
            return last;
        }
    }
    ls_item *item = add_item(list, LS_ITEM_SPANS);
    if (item) {
        item->spans.first = list->span_count;
        item->spans.count = 0;
    }
    return item;
}

void ls_draw_span(ls_draw_list *list, const ls_span *span)
{
    if (list->span_count == LS_MAX_SPANS) {
        list->dropped++;
        return;
    }
    ls_item *item = item_for_span(list, span->y);
    if (item) {
        list->spans[list->span_count++] = *span;
        item->spans.count++;
    }
}

/* Written so that a place which is not a number fails. */
static bool reaches(const ls_sprite *sprite, const ls_rect *clip)
{
    return sprite->width > 0 && sprite->height > 0 && sprite->left < (float)clip->right &&
           sprite->top < (float)clip->bottom && sprite->left + sprite->width > (float)clip->left &&
           sprite->top + sprite->height > (float)clip->top;
}

void ls_draw_sprite(ls_draw_list *list, const ls_sprite *sprite)
{
    if (!sprite->image || !reaches(sprite, &list->clip)) {
        return;
    }
    ls_item *item = add_item(list, LS_ITEM_SPRITE);
    if (item) {
        item->sprite = *sprite;
    }
}

void ls_draw_quad(ls_draw_list *list, const ls_quad *quad)
{
    ls_item *item = add_item(list, LS_ITEM_QUAD);
    if (item) {
        item->quad = *quad;
    }
}
