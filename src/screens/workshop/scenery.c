/* The sheet of scenery: the sprites of the place at the cursor, then its walls, then what any place
 * may have. The cards are pictures alone, since the names are words of a theme's file. */
#include "screens/workshop/palette.h"

#include "course/segment.h"
#include "scene/theme_art.h"

#define PANEL_DEPTH 0.22
#define LOWEST_WALL 700.0 /* a lower one does not fill its card */

enum { WALL_PANELS = 24 };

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

/* "amber-maple" is shown as "amber maple". */
static ls_phrase caption_of(const char *name)
{
    ls_phrase caption = ls_say(NULL, "%s", name);
    for (char *letter = caption.text; *letter != '\0'; letter++) {
        if (*letter == '-') {
            *letter = ' ';
        }
    }
    return caption;
}

static void scenery_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int item = 0; item < FIRST_LOOSE + LS_COUNT(loose_things); item++) {
        const char *name = scenery_name(theme_here(context), item);
        if (name) {
            ls_menu_add(menu, LS_ROW_ITEM + item, caption_of(name).text, "");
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

/* A wall seen from the road, on its way to the horizon. */
typedef struct wall_view {
    const ls_ui *card;
    ls_vector foot, horizon;
    ls_vector scale;
} wall_view;

static ls_point wall_corner(const wall_view *view, const ls_wall_point *point, int panel)
{
    const double nearness = 1 / (1 + PANEL_DEPTH * panel);
    return ls_ui_pixel(view->card,
                       ls_mix(view->horizon.x, view->foot.x + point->x * view->scale.x, nearness),
                       ls_mix(view->horizon.y, view->foot.y - point->y * view->scale.y, nearness));
}

static void draw_panels(const wall_view *view, const ls_wall *wall)
{
    for (int panel = WALL_PANELS - 1; panel >= 0; panel--) {
        for (const ls_wall_point *top = wall->points + wall->point_count - 1; top > wall->points;
             top--) {
            const bool light = top->light && panel % ls_most(top->every, 2) == 0;
            const ls_colour face = light ? top->light : top->colour;
            const ls_colour colour = ls_colour_with_alpha(face, face ? view->card->opacity : 0);
            ls_draw_quad(view->card->list, &(ls_quad){{wall_corner(view, top, panel),
                                                       wall_corner(view, top, panel + 1),
                                                       wall_corner(view, top - 1, panel + 1),
                                                       wall_corner(view, top - 1, panel)},
                                                      colour,
                                                      colour,
                                                      .sealed = true});
        }
    }
}

/* A tunnel's points are measured from the middle of the road, and it has two sides. */
static void draw_wall(const ls_ui *card, const ls_wall *wall, ls_box box)
{
    ls_vector most = {1, LOWEST_WALL};
    for (const ls_wall_point *point = wall->points; point < wall->points + wall->point_count;
         point++) {
        most = (ls_vector){ls_max(most.x, fabs(point->x)), ls_max(most.y, point->y)};
    }
    const double scale = ls_min(box.height / most.y, box.width / 2 / most.x);
    const double middle = box.x + box.width / 2;
    const double horizon = box.y + 0.6 * box.height;
    wall_view view = {
        card,
        {wall->tunnel ? middle : box.x + box.width - most.x * scale, box.y + box.height},
        {wall->tunnel ? middle : box.x, horizon},
        {scale, scale}};
    ls_ui_fill(card, (ls_box){0, horizon, card->width, card->height - horizon}, 0xff6a7498U,
               0xff4a5478U);
    draw_panels(&view, wall);
    if (wall->tunnel) {
        view.scale.x = -scale;
        draw_panels(&view, wall);
    }
}

static void draw_scenery_card(const ls_screen_context *context, const ls_ui *card,
                              const ls_menu_row *row, bool lit)
{
    (void)lit;
    const ls_theme *theme = theme_here(context);
    const int item = row->id - LS_ROW_ITEM;
    const ls_box room = {14, 12, card->width - 28, card->height - 24};
    ls_ui_fill(card, (ls_box){0, 0, card->width, card->height},
               ls_colour_with_alpha(ls_theme_sky_at(theme, LS_VISTA_SKY), 1),
               ls_colour_with_alpha(theme->fog, 1));
    const ls_image *image = NULL;
    if (item >= FIRST_LOOSE) {
        image = ls_art_image(card->art,
                             ls_say(NULL, "structures/%s", loose_things[item - FIRST_LOOSE]).text);
    } else if (item >= FIRST_WALL) {
        draw_wall(card, &theme->walls[item - FIRST_WALL], room);
    } else if (theme->images[theme->kinds[item].frames[0]].in_folder) {
        ls_draw_icon(card, "scenery", card->width / 2, room.y + room.height / 2, room.height * 0.7,
                     LS_NAVY);
        ls_ui_text(card, card->width / 2, 24,
                   (ls_type){LS_TEXT_SMALL, LS_NAVY, LS_ALIGN_CENTRE, room.width, .as_typed = true},
                   "%s", row->label); /* a name that its author chose */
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
}

static void draw_scenery(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_palette(context, ui, LS_SAY(ui, "Scenery"), LS_SAY(ui, "It lines the yellow piece"),
                    180, draw_scenery_card);
}

const ls_screen ls_scenery_screen = {
    "scenery",
    .fits = ls_never_fits,
    .rows = scenery_rows,
    .choose = choose_scenery,
    .draw = draw_scenery,
    .columns = {5, 6, 3},
};
