/* The sheet of what can be added to a road. */
#include "screens/workshop/palette.h"

/* A part's row has the id LS_ROW_ITEM, plus twice its kind, plus the side that it turns to. */
#define PART_ROW(kind, side) (LS_ROW_ITEM + 2 * (kind) + (side))

static const struct {
    int id;
    const char *icon, *label;
} pieces[] = {
    {PART_ROW(LS_PART_STRAIGHT, 0), "straight", LS_MARK_IN("piece of road", "Straight")},
    {PART_ROW(LS_PART_CURVE, LS_LEFT), "curve", LS_MARK("Left bend")},
    {PART_ROW(LS_PART_CURVE, LS_RIGHT), "curve", LS_MARK("Right bend")},
    {PART_ROW(LS_PART_HAIRPIN, LS_LEFT), "hairpin", LS_MARK("Left hairpin")},
    {PART_ROW(LS_PART_HAIRPIN, LS_RIGHT), "hairpin", LS_MARK("Right hairpin")},
    {PART_ROW(LS_PART_HILL, 0), "hill", LS_MARK("Hill")},
    {PART_ROW(LS_PART_RAMP, 0), "ramp", LS_MARK("Jump")},
    {PART_ROW(LS_PART_TUNNEL, 0), "tunnel", LS_MARK("Tunnel")},
    {PART_ROW(LS_PART_BRIDGE, 0), "bridge", LS_MARK("Bridge")},
    {PART_ROW(LS_PART_GALLERY, 0), "gallery", LS_MARK_IN("road with a roof", "Gallery")},
    {LS_ROW_FORK, "fork", LS_MARK("Fork")},
    {LS_ROW_PLACE, "place", LS_MARK("Another place")},
    {LS_ROW_CHECKPOINT, "checkpoint", LS_MARK("Checkpoint")},
    {LS_ROW_STAGE, "stage", LS_MARK("Stage")},
    {LS_ROW_PASTE, "copy", LS_MARK("Paste")},
};

static void piece_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const bool can_paste = context->workshop->editor.clipboard.size > 0;
    for (int index = 0; index < LS_COUNT(pieces) - !can_paste; index++) {
        ls_menu_add(menu, pieces[index].id, LS_MARKED(context, pieces[index].label), "");
    }
}

static ls_move choose_piece(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_editor *editor = &context->workshop->editor;
    const int item = id - LS_ROW_ITEM;
    ls_error error;
    switch (id) {
    case LS_ROW_PLACE:
        return ls_replace(&ls_places_screen, true);
    case LS_ROW_FORK:
        return ls_close_after_edit(context, ls_editor_add_fork(editor, &error), &error);
    case LS_ROW_STAGE:
        return ls_close_after_edit(context, ls_editor_add_stage(editor, &error), &error);
    case LS_ROW_CHECKPOINT:
        return ls_close_after_edit(context, ls_editor_add_checkpoint(editor, &error), &error);
    case LS_ROW_PASTE:
        return ls_close_after_edit(context, ls_editor_paste(editor, &error), &error);
    default:
        return ls_close_after_edit(
            context,
            ls_editor_add_part(editor, (ls_part_kind)(item / 2), (ls_side)(item % 2), &error),
            &error);
    }
}

static void draw_piece(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                       bool lit)
{
    (void)context;
    static const ls_colour colours[] = {LS_TURQUOISE, LS_YELLOW, LS_CORAL}; /* five cards of each */
    int index = 0;
    while (pieces[index].id != row->id) {
        index++;
    }
    const double y = (card->height - LS_CAPTION_HEIGHT) / 2 + 8;
    const bool turns_left = row->id == PART_ROW(LS_PART_CURVE, LS_LEFT) ||
                            row->id == PART_ROW(LS_PART_HAIRPIN, LS_LEFT);
    ls_ui_disc(card, card->width / 2, y, y - 16, colours[index / 5]);
    ls_ui_sprite(card, ls_say(NULL, "workshop/%s", pieces[index].icon).text, card->width / 2, y,
                 (y - 16) * 1.25, (ls_sprite){.tint = LS_NAVY, .mirrored = turns_left});
    ls_draw_caption(card, row, lit);
}

static void draw_pieces(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_palette(context, ui, LS_SAY(ui, "Add"), LS_SAY(ui, "It goes after the yellow piece"),
                    ui->shape == LS_SIDEWAYS ? 160 : 216, draw_piece);
}

const ls_screen ls_pieces_screen = {
    "pieces",
    .fits = ls_never_fits,
    .rows = piece_rows,
    .choose = choose_piece,
    .draw = draw_pieces,
    .columns = {5, 5, 3},
};
