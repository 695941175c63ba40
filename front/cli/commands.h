/* The commands of `longshore`, and what they share. Each returns the program's exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "raster/raster.h"
#include "sim/driver.h"

typedef int cli_command(const cli_options *options);

cli_command cli_play, cli_edit, cli_sim, cli_shot, cli_film, cli_check, cli_map, cli_export,
    cli_list, cli_generate, cli_pack, cli_link, cli_verify, cli_rank, cli_records, cli_join,
    cli_backup, cli_restore;

/* An option's value, or `otherwise` if it was left out. */
int cli_given_or(int value, int otherwise);

/* Prints the error on standard error, and returns `status`. */
int cli_report(const ls_error *error, int status);

/* Loads a course and prints its warnings; or prints the error and returns NULL. */
ls_course *cli_load_course(const char *name);

/* The same for a run, which --mirror turns over, and the computer driver that --driver names. */
ls_course *cli_load_run_course(const cli_options *options, const char *name);
ls_driver_level cli_driver_level(const cli_options *options);
ls_driver cli_driver(const cli_options *options);

/* True if any run option is given. For the second, a course is enough. */
bool cli_has_run_options(const cli_options *options);
bool cli_shapes_a_run(const cli_options *options);

/* The file that --car names, or NULL if it names none. */
const char *cli_car_file(const cli_options *options);

/* Fills a setup from the flags that play, sim and shot share, or prints why not. */
int cli_make_setup(const cli_options *options, const ls_course *course, ls_setup *setup);

/* Writes a whole file, or prints why not. Returns the exit status. */
int cli_write_file(const char *path, ls_bytes contents);

/* The same for pixels of `channels` bytes each, as a PNG. */
int cli_write_image(const char *path, const uint8_t *bytes, int width, int height, int channels);

/* The same for a picture whose stride is its width. It spoils the pixels. */
int cli_write_png(const char *path, const ls_canvas *canvas);

/* Paints a list with OpenGL and no window, or prints why not. Returns the exit status. */
int cli_paint_on_gpu(const ls_draw_list *list, const ls_canvas *canvas);

/* Prints it on standard output, unless memory ran out as it was made. */
int cli_print(const ls_buffer *text);

int cli_out_of_memory(void);

#endif
