/* Splits content.pack for download, and lists the parts in the order that a player needs them.
 *
 * The first part is a whole game by itself. It has all that the first stage shows, and a blurred
 * sketch of the other scenery, so that nothing is ever invisible or found missing.
 *
 * Each language, and each page of glyphs beyond Latin, is an extra part, fetched only when needed.
 */
#include "order.h"
#include "shrink.h"

#include "bake/files.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool is_extra(const char *name)
{
    static const char *const needed[] = {"fonts/pages",   "fonts/script-", "fonts/sans-00",
                                         "fonts/sans-01", "fonts/sans-20", "languages/list"};
    bool extra = ls_starts_with(name, "fonts/") || ls_starts_with(name, "languages/");
    for (int index = 0; index < LS_COUNT(needed); index++) {
        extra &= !ls_starts_with(name, needed[index]);
    }
    return extra;
}

/* A catalogue takes its language's glyphs with it. */
static void write_extra(const char *folder, ls_bytes content, const ls_record *record)
{
    char name[LS_NAME_SIZE];
    char path[LS_PATH_SIZE];
    ls_copy_stem(name, sizeof name, record->name);
    const bool is_catalogue = ls_starts_with(record->name, "languages/");
    if (!is_catalogue && !ls_starts_with(name, "sans-")) {
        return;
    }
    ls_buffer pack = {0};
    ls_bytes glyphs;
    ls_pack_add(&pack, record->name, record->bytes);
    snprintf(path, sizeof path, "fonts/%s", name);
    if (is_catalogue && ls_pack_find(content, path, &glyphs)) {
        ls_pack_add(&pack, path, glyphs);
    }
    snprintf(path, sizeof path, "%s/extra-%s.pack", folder, name);
    bake_write(path, &pack);
    ls_buffer_free(&pack);
}

static void share_out(const char *folder, order *needs, ls_buffer parts[PART_COUNT])
{
    static const char images[] = "sprites/";
    ls_bytes rest = needs->content;
    for (ls_record record; ls_pack_next(&rest, &record);) {
        if (is_extra(record.name)) {
            write_extra(folder, needs->content, &record);
            continue;
        }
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
    share_out(arguments[2], &needs, parts);
    write_parts(arguments[2], &needs, parts);
    ls_course_destroy(needs.tour);
    ls_buffer_free(&content);
    return 0;
}
