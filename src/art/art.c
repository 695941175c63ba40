/* Asking for images by name. art_work.c loads them. */
#include "art/art_store.h"

#include <stdlib.h>
#include <string.h>

ls_art *ls_art_create(ls_bytes content)
{
    ls_art *art = calloc(1, sizeof *art);
    ls_fleet *fleet = ls_fleet_create();
    if (art == NULL || fleet == NULL) {
        free(art);
        ls_fleet_destroy(fleet);
        return NULL;
    }
    art->frame = 1;
    art->fleet = fleet;
    ls_art_add_pack(art, content);
    return art;
}

void ls_art_destroy(ls_art *art)
{
    if (art == NULL) {
        return;
    }
    for (int index = 0; index < art->catalogue.count; index++) {
        ls_art_unload(&art->entries[index]);
    }
    ls_image_destroy(art->doubling.image);
    ls_fleet_destroy(art->fleet);
    free(art);
}

void ls_art_lend_jobs(ls_art *art, const ls_jobs *jobs)
{
    art->helpers = *jobs;
}

ls_fleet *ls_art_fleet(ls_art *art)
{
    return art->fleet;
}

static void add_if_model(ls_art *art, ls_record record)
{
    static const char folder[] = "cars/";
    char *ending = strrchr(record.name, '.');
    if (strncmp(record.name, folder, strlen(folder)) == 0 && ending &&
        strcmp(ending, ".car") == 0) {
        *ending = '\0';
        ls_fleet_lend(art->fleet, record.name + strlen(folder), record.bytes);
    }
}

void ls_art_add_pack(ls_art *art, ls_bytes pack)
{
    ls_record record;
    while (ls_pack_next(&pack, &record)) {
        const int number = ls_catalogue_add(&art->catalogue, record);
        if (number < 0) {
            return;
        }
        add_if_model(art, record);
        entry *added = &art->entries[number];
        ls_image_destroy(added->loading);
        added->loading = NULL;
        added->broken = false;
        added->ready_is_replaced = true;
    }
}

void ls_art_set_picture_height(ls_art *art, int height)
{
    art->picture_height = height;
}

void ls_art_set_split(ls_art *art, bool split)
{
    art->split = split;
    art->split_frame = split ? art->frame : art->split_frame;
}

static entry *ask(ls_art *art, const char *name, ls_image_use use)
{
    const int number = ls_catalogue_find_image(&art->catalogue, name);
    if (number < 0) {
        return NULL;
    }
    entry *image = &art->entries[number];
    if (image->asked_frame == 0) {
        image->use = use;
    }
    image->only_split = art->split && (image->only_split || image->asked_frame != art->frame);
    image->asked_frame = art->frame;
    return (use == LS_AS_PATTERN) == (image->use == LS_AS_PATTERN) ? image : NULL;
}

const ls_image *ls_art_image_as(ls_art *art, const char *name, ls_image_use use)
{
    entry *image = ask(art, name, use);
    if (image == NULL) {
        return NULL;
    }
    image->drawn_frame = art->frame;
    return image->ready;
}

const ls_image *ls_art_image(ls_art *art, const char *name)
{
    return ls_art_image_as(art, name, LS_AS_SPRITE);
}

void ls_art_expect(ls_art *art, const char *name, ls_image_use use)
{
    ask(art, name, use);
}

bool ls_art_has(const ls_art *art, const char *name)
{
    return ls_catalogue_find_image(&art->catalogue, name) >= 0;
}

bool ls_art_is_loaded(const ls_art *art, const char *name)
{
    const int number = ls_catalogue_find_image(&art->catalogue, name);
    return number >= 0 && art->entries[number].ready != NULL;
}

ls_bytes ls_art_record(const ls_art *art, const char *name)
{
    const int number = ls_catalogue_find(&art->catalogue, name);
    return number < 0 ? (ls_bytes){0} : art->catalogue.records[number].bytes;
}

void ls_art_note_shortage(ls_art *art)
{
    art->ran_short = true;
}

bool ls_art_take_shortage(ls_art *art)
{
    bool ran_short = ls_fleet_take_shortage(art->fleet) || art->ran_short;
    art->ran_short = false;
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        ran_short |= image->ran_short;
        image->ran_short = false;
    }
    return ran_short;
}
