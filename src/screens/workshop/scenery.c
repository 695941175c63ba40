/* The sheet of scenery: the sprites of the place at the cursor, then its walls, then what any place
 * may have. */
#include "screens/workshop/palette.h"

#include "course/segment.h"
#include "scene/theme_art.h"

static const char *const loose_things[] = {"cone", "road-block"};
enum { FIRST_WALL = LS_MAX_KINDS, FIRST_LOOSE = FIRST_WALL + LS_MAX_WALLS };

static const ls_theme *theme_here(const ls_screen_context *context)
{
    const ls_editor *editor = &context->workshop->editor;
    return ls_theme_at(&editor->course->stages[editor->cursor.stage], ls_editor_part(editor)->from);
}

/* NULL if there is no such thing to offer. */
static const char *scenery_name(const ls_theme *theme, int item)
{
    if (item >= FIRST_LOOSE) {
        return loose_things[item - FIRST_LOOSE];
    }
    if (item >= FIRST_WALL) {
        return item - FIRST_WALL < theme->wall_count ? theme->walls[item - FIRST_WALL].name : NULL;
    }
    const ls_kind *kind = &theme->kinds[item];
    return item < theme->kind_count &&
                   !ls_theme_image_is_roadside(theme, &theme->images[kind->frames[0]])
               ? kind->name
               : NULL;
}

static void scenery_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int item = 0; item < FIRST_LOOSE + LS_COUNT(loose_things); item++) {
        const char *name = scenery_name(theme_here(context), item);
        if (name) {
            ls_menu_add(menu, LS_ROW_ITEM + item, name, "");
        }
    }
}

static ls_move choose_scenery(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    char name[LS_NAME_SIZE];
    ls_error error;
    ls_copy_text(name, sizeof name, scenery_name(theme_here(context), id - LS_ROW_ITEM));
    const int line = ls_editor_add_scenery(&context->workshop->editor, name, &error);
    ls_move move = ls_after_edit(context, line > 0, &error);
    if (line > 0) {
        move = ls_open_details(LS_TOPIC_SCENERY, line);
        move.pops = 1;
    }
    return move;
}

/* Face on, with its colours from the bottom up. */
static void draw_wall(const ls_ui *card, const ls_wall *wall, ls_box box)
{
    double tallest = 1;
    for (int point = 0; point < wall->point_count; point++) {
        tallest = ls_max(tallest, wall->points[point].y);
    }
    const double scale = box.height / ls_max(tallest, 2000);
    for (const ls_wall_point *point = wall->points + 1; point < wall->points + wall->point_count;
         point++) {
        const double top = ls_max(point->y, point[-1].y) * scale;
        const double height = fabs(point->y - point[-1].y) * scale;
        const int posts = point->every > 1 || point->slim ? 5 : 1;
        for (int post = 0; post < posts && point->colour; post++) {
            const double width = posts > 1 ? 10 : box.width;
            ls_ui_fill(card,
                       (ls_box){box.x + post * (box.width - width) / ls_most(posts - 1, 1),
                                box.y + box.height - top, width, height + 1},
                       point->light ? point->light : point->colour, point->colour);
        }
    }
}

static void draw_scenery_card(const ls_screen_context *context, const ls_ui *card,
                              const ls_menu_row *row, bool lit)
{
    const ls_theme *theme = theme_here(context);
    const int item = row->id - LS_ROW_ITEM;
    const ls_box room = {14, 12, card->width - 28, card->height - LS_CAPTION_HEIGHT - 20};
    ls_ui_fill(card, (ls_box){0, 0, card->width, card->height - LS_CAPTION_HEIGHT},
               ls_colour_with_alpha(ls_theme_sky_at(theme, LS_VISTA_SKY), 1),
               ls_colour_with_alpha(theme->fog, 1));
    const ls_image *image = NULL;
    if (item >= FIRST_LOOSE) {
        image = ls_art_image(card->art, ls_say(NULL, "structures/%s", row->label).text);
    } else if (item >= FIRST_WALL) {
        draw_wall(card, &theme->walls[item - FIRST_WALL], room);
    } else if (theme->images[theme->kinds[item].frames[0]].in_folder) {
        ls_draw_icon(card, "scenery", card->width / 2, room.y + room.height / 2, room.height * 0.7,
                     LS_NAVY);
    } else {
        image =
            ls_theme_built_in_image(card->art, theme, &theme->images[theme->kinds[item].frames[0]]);
    }
    if (image) {
        const double shape = (double)ls_image_width(image) / ls_image_height(image);
        const double height = ls_min(room.height, room.width / shape);
        const ls_point corner =
            ls_ui_pixel(card, (card->width - height * shape) / 2, room.y + room.height - height);
        ls_draw_sprite(card->list, &(ls_sprite){image, corner.x, corner.y,
                                                (float)(height * shape * card->scale),
                                                (float)(height * card->scale),
                                                ls_colour_with_alpha(LS_WHITE, card->opacity)});
    }
    ls_draw_caption(card, row, lit);
}

static void draw_scenery(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_palette(context, ui, LS_SAY(ui, "Scenery"), LS_SAY(ui, "It lines the yellow piece"),
                    216, draw_scenery_card);
}

const ls_screen ls_scenery_screen = {
    "scenery",
    .fits = ls_never_fits,
    .rows = scenery_rows,
    .choose = choose_scenery,
    .draw = draw_scenery,
    .columns = {5, 6, 3},
};
