#include "theme/images.h"

#include <stb_image.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_SIDE = 4096, MOST_PIXELS = 32 << 20 };

bool ls_built_in_image_name(const ls_theme *theme, const ls_theme_image *image, int attempt,
                            char name[LS_RECORD_NAME_SIZE])
{
    static const char *const shared_folders[] = {"common", "patterns"};
    if (strchr(image->mention.name, '/') != NULL) {
        snprintf(name, LS_RECORD_NAME_SIZE, "sprites/%s", image->mention.name);
        return attempt == 0;
    }
    /* The file that names it, then the themes that this extends, then what all themes share. */
    const int file = image->mention.file + attempt;
    const int shared = file - theme->file_count;
    if (shared >= LS_COUNT(shared_folders)) {
        return false;
    }
    snprintf(name, LS_RECORD_NAME_SIZE, "sprites/%s/%s",
             shared < 0 ? theme->files[file].name : shared_folders[shared], image->mention.name);
    return true;
}

bool ls_theme_image_is_roadside(const ls_theme *theme, const ls_theme_image *image)
{
    return strcmp(theme->files[image->mention.file].name, "roadside") == 0;
}

static bool is_built_in(const ls_theme *theme, const ls_theme_image *image, ls_bytes content)
{
    char name[LS_RECORD_NAME_SIZE];
    ls_bytes found;
    for (int attempt = 0; ls_built_in_image_name(theme, image, attempt, name); attempt++) {
        if (ls_pack_find(content, name, &found)) {
            return true;
        }
    }
    return false;
}

/* Read from the header, because stb will not even describe an image that is far too large. */
static bool read_size(ls_bytes png, uint32_t sides[2])
{
    enum { WIDTH_AT = 16, HEADER_SIZE = 24 };
    if (png.size < HEADER_SIZE || memcmp(png.data, "\x89PNG", 4) != 0) {
        return false;
    }
    for (int index = 0; index < 8; index++) {
        sides[index / 4] = sides[index / 4] << 8 | png.data[WIDTH_AT + index];
    }
    return true;
}

/* NULL, or what is wrong with the file and the mend. */
static const char *fault_of(ls_bytes png, const ls_theme_image *image, bool seen_before,
                            ls_folder_images *gathered)
{
    uint32_t sides[2] = {0};
    if (!read_size(png, sides)) {
        return "is not a PNG; export it as one";
    }
    if (sides[0] > LONGEST_SIDE || sides[1] > LONGEST_SIDE) {
        return "is over the limit of 4096 pixels a side; scale it down";
    }
    if (image->is_pattern && (sides[0] != sides[1] || (sides[0] & (sides[0] - 1)) != 0)) {
        return "cannot be a pattern; make it 256 pixels square, or another power of two";
    }
    if (seen_before) {
        return NULL;
    }
    gathered->pixels += sides[0] * sides[1];
    if (++gathered->count > LS_MAX_FOLDER_IMAGES || gathered->pixels > MOST_PIXELS) {
        return "passes the limit of 256 images or 32 million pixels a course; use fewer";
    }
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load_from_memory(png.data, (int)png.size, &width, &height, NULL, 1);
    const bool decoded = pixels != NULL;
    stbi_image_free(pixels);
    return decoded ? NULL : "is damaged or cut short; export it again";
}

static bool gather(const ls_theme *theme, ls_theme_image *image, const ls_theme_sources *sources,
                   ls_error *error)
{
    const ls_mention *mention = &image->mention;
    ls_folder_images *gathered = sources->images;
    char file[LS_NAME_SIZE + sizeof ".png"];
    snprintf(file, sizeof file, "%s.png", mention->name);

    ls_bytes png;
    ls_error cause;
    const bool seen_before = ls_pack_find(ls_buffer_bytes(&gathered->pack), mention->name, &png);
    const ls_found found =
        seen_before ? LS_FOUND : sources->folder.read(sources->folder.context, file, &png, &cause);
    const char *fault = NULL;
    if (found == LS_FOUND) {
        fault = fault_of(png, image, seen_before, gathered);
        image->in_folder = true;
    } else if (found == LS_UNREADABLE) {
        return ls_fail(error, theme->files[mention->file].path, mention->line, mention->column,
                       "cannot read %s: %s", file, cause.message);
    } else if (!is_built_in(theme, image, sources->content)) {
        fault = "is missing; put it beside the course, or correct the name";
    }
    if (fault != NULL) {
        return ls_fail(error, theme->files[mention->file].path, mention->line, mention->column,
                       "the image %s %s", file, fault);
    }
    if (found == LS_FOUND && !seen_before) {
        ls_pack_add(&gathered->pack, mention->name, png);
        gathered->hash = ls_hash_bytes(gathered->hash, png);
    }
    gathered->hash = ls_hash_text(gathered->hash, mention->name);
    gathered->hash = ls_hash_whole(gathered->hash, 2 * image->is_pattern + image->repeats);
    return true;
}

bool ls_theme_gather_images(ls_theme *theme, const ls_theme_sources *sources, ls_error *error)
{
    for (int index = 1; sources->images != NULL && index < theme->image_count; index++) {
        ls_theme_image *image = &theme->images[index];
        if (!theme->files[image->mention.file].built_in && !gather(theme, image, sources, error)) {
            return false;
        }
    }
    return true;
}
