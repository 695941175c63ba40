#include "theme/images.h"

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

/* From the header, so that no decoder is asked for an image that is too large. */
static bool read_size(ls_bytes png, uint32_t sides[2])
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    enum { WIDTH_AT = sizeof start - 1, SIDE_BYTES = 4 };
    if (png.size < WIDTH_AT + 2 * SIDE_BYTES || memcmp(png.data, start, WIDTH_AT) != 0) {
        return false;
    }
    for (int index = 0; index < 2 * SIDE_BYTES; index++) {
        sides[index / SIDE_BYTES] = sides[index / SIDE_BYTES] << 8 | png.data[WIDTH_AT + index];
    }
    return true;
}

static bool refuse(ls_error *cause, const char *fault)
{
    return ls_fail(cause, NULL, 0, 0, "%s", fault);
}

static bool check_header(ls_bytes png, const ls_folder_images *gathered, ls_error *cause)
{
    uint32_t sides[2] = {0};
    if (!read_size(png, sides)) {
        return refuse(cause, LS_MARK("is not a PNG, or its header is damaged; export it again"));
    }
    if (sides[0] > LONGEST_SIDE || sides[1] > LONGEST_SIDE) {
        return refuse(cause, LS_MARK("is over the limit of 4096 pixels a side; scale it down"));
    }
    return (gathered->count < LS_MAX_FOLDER_IMAGES &&
            gathered->pixels + sides[0] * sides[1] <= MOST_PIXELS) ||
           refuse(
               cause,
               LS_MARK("passes the limit of 256 images or 32 million pixels a course; use fewer"));
}

static bool take_png(const char *name, const char *file, ls_bytes png,
                     const ls_theme_sources *sources, ls_error *cause)
{
    ls_folder_images *gathered = sources->images;
    const ls_folder *folder = &sources->folder;
    ls_picture picture;
    if (!check_header(png, gathered, cause)) {
        return false;
    }
    gathered->hash = ls_hash_bytes(gathered->hash, png);
    if (!folder->decode(folder->context, file, png, &picture, cause)) {
        return false;
    }
    ls_folder_images_add(gathered, name, &picture);
    return !gathered->pack.failed || refuse(cause, LS_IMAGE_LACKS_MEMORY);
}

static bool suits_its_use(const ls_theme_image *image, ls_picture picture, ls_error *cause)
{
    const int side = picture.width;
    return !image->is_pattern || (picture.height == side && (side & (side - 1)) == 0) ||
           refuse(
               cause,
               LS_MARK("cannot be a pattern; make it 256 pixels square, or another power of two"));
}

/* `cause` gets what follows the file's name in the message. */
static bool find_image(const ls_theme *theme, ls_theme_image *image, const char *file,
                       const ls_theme_sources *sources, ls_error *cause)
{
    const char *name = image->mention.name;
    const ls_buffer *pack = &sources->images->pack;
    ls_bytes bytes;
    if (!ls_pack_find(ls_buffer_bytes(pack), name, &bytes)) {
        const ls_found found = sources->folder.read(sources->folder.context, file, &bytes, cause);
        if (found == LS_NOT_FOUND) {
            return is_built_in(theme, image, sources->content) ||
                   refuse(cause,
                          LS_MARK("is missing; put it beside the course, or correct the name"));
        }
        if (found == LS_UNREADABLE) {
            return ls_fail(cause, NULL, 0, 0, "cannot be read: %s", cause->message);
        }
        if (!take_png(name, file, bytes, sources, cause)) {
            return false;
        }
        ls_pack_find(ls_buffer_bytes(pack), name, &bytes);
    }
    image->in_folder = true;
    return suits_its_use(image, ls_picture_in(bytes), cause);
}

static bool gather(const ls_theme *theme, ls_theme_image *image, const ls_theme_sources *sources,
                   ls_error *error)
{
    const ls_mention *mention = &image->mention;
    char file[LS_NAME_SIZE + sizeof ".png"];
    snprintf(file, sizeof file, "%s.png", mention->name);
    ls_error cause;
    if (!find_image(theme, image, file, sources, &cause)) {
        return ls_fail(error, theme->files[mention->file].path, mention->line, mention->column,
                       "the image %s %s", file, cause.message);
    }
    ls_folder_images *gathered = sources->images;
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
