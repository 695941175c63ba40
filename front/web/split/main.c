/* Splits content.pack for download, and lists the parts in the order that a player needs them.
 *
 * The first part is a whole game by itself. It has all that the first stage shows, and a blurred
 * sketch of the other scenery, so that nothing is ever invisible or found missing. */
#include "order.h"
#include "shrink.h"

#include "bake/files.h"

#include <stdio.h>
#include <string.h>

static void share_out(order *needs, ls_buffer parts[PART_COUNT])
{
    static const char images[] = "sprites/";
    ls_bytes rest = needs->content;
    for (ls_record record; ls_pack_next(&rest, &record);) {
        if (strncmp(record.name, images, strlen(images)) != 0) {
            ls_pack_add(&parts[FIRST_PART], record.name, record.bytes);
            continue;
        }
        const placing place = order_place(needs, &record);
        shrink_add_sharp(&parts[place.part], &record);
        if (place.part != FIRST_PART) {
            shrink_add_sketch(&parts[FIRST_PART], &record, place.sketch_pixels);
        }
    }
}

static void write_parts(const char *folder, const order *needs, ls_buffer parts[PART_COUNT])
{
    char path[LS_PATH_SIZE];
    ls_buffer list = {0};
    for (int part = 0; part < PART_COUNT; part++) {
        if (parts[part].size > 0) {
            const char *name = order_part_name(needs, part);
            snprintf(path, sizeof path, "%s/%s.pack", folder, name);
            bake_write(path, &parts[part]);
            ls_buffer_print(&list, "%s\n  {\"file\": \"%s.pack\", \"bytes\": %zu}",
                            part == FIRST_PART ? "[" : ",", name, parts[part].size);
        }
        ls_buffer_free(&parts[part]);
    }
    ls_buffer_print(&list, "\n]\n");
    snprintf(path, sizeof path, "%s/list.json", folder);
    bake_write(path, &list);
    ls_buffer_free(&list);
}

int main(int count, char **arguments)
{
    if (count != 3) {
        bake_fail("usage", "longshore-split CONTENT-PACK FOLDER");
    }
    ls_buffer content = bake_read(arguments[1]);
    static order needs;
    needs.content = ls_buffer_bytes(&content);
    ls_error error;
    needs.tour = ls_course_load_built_in(needs.content, "tour", &error);
    if (needs.tour == NULL || !ls_endings_load(&needs.endings, needs.content, &error)) {
        bake_fail(error.file, error.message);
    }
    ls_buffer parts[PART_COUNT] = {0};
    share_out(&needs, parts);
    write_parts(arguments[2], &needs, parts);
    ls_course_destroy(needs.tour);
    ls_buffer_free(&content);
    return 0;
}
