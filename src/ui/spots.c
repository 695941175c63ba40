#include "ui/spots.h"

void ls_spots_begin(ls_spots *spots)
{
    spots->count = 0;
    spots->least_text = HUGE_VAL;
    spots->pitch = spots->scroll = spots->most_scroll = 0;
    ls_spots_outline(spots, "", "");
}

void ls_spots_outline(ls_spots *spots, const char *heading, const char *note)
{
    if (heading) {
        ls_copy_text(spots->heading, sizeof spots->heading, heading);
    }
    ls_copy_text(spots->note, sizeof spots->note, note);
}

void ls_spots_add_pick(ls_spots *spots, const ls_ui *ui, ls_box box, int value)
{
    ls_spots_add(spots, ui, box, LS_NO_ROW, LS_MENU_PICK);
    spots->list[spots->count - 1].value = value;
}

void ls_spots_add(ls_spots *spots, const ls_ui *ui, ls_box box, int row, ls_menu_action press)
{
    if (spots->count == LS_MAX_SPOTS) {
        return;
    }
    const ls_point corner = ls_ui_pixel(ui, box.x, box.y);
    const double width = ui->list->width;
    const double height = ui->list->height;
    const ls_box shares = {corner.x / width, corner.y / height, box.width * ui->scale / width,
                           box.height * ui->scale / height};
    spots->list[spots->count++] = (ls_spot){shares, row, press};
}

const ls_spot *ls_spots_find(const ls_spots *spots, double x, double y)
{
    for (int index = spots->count - 1; index >= 0; index--) {
        const ls_box *box = &spots->list[index].box;
        if (x >= box->x && x < box->x + box->width && y >= box->y && y < box->y + box->height) {
            return &spots->list[index];
        }
    }
    return NULL;
}
