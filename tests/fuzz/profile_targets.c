/* The profile's files. Saving must keep what was read, and must leave a refused file alone. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "profile/logbook.h"

#include <stdlib.h>
#include <string.h>

static ls_found read_file(void *file, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)name;
    (void)error;
    const ls_buffer *stored = file;
    ls_buffer_add(bytes, stored->data, stored->size);
    return LS_FOUND;
}

static bool write_file(void *file, const char *name, ls_bytes bytes, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_free(file);
    ls_buffer_add(file, bytes.data, bytes.size);
    return true;
}

static ls_storage storage_of(ls_buffer *file, ls_bytes bytes)
{
    ls_buffer_add(file, bytes.data, bytes.size);
    return (ls_storage){read_file, write_file, .context = file};
}

static bool holds(const ls_buffer *file, ls_bytes bytes)
{
    return file->size == bytes.size &&
           (bytes.size == 0 || memcmp(file->data, bytes.data, bytes.size) == 0);
}

/* The game as it is just after launch. */
static ls_game *fresh_game(void)
{
    static ls_game *game;
    static uint8_t *launched;
    if (!game) {
        game = fuzz_game_create();
        launched = malloc(ls_game_state_size(game));
        fuzz_require(ls_game_save_state(game, launched, ls_game_state_size(game)));
    }
    ls_error error;
    fuzz_require(ls_game_load_state(game, (ls_bytes){launched, ls_game_state_size(game)}, &error));
    return game;
}

static void play_with(const ls_settings *settings, ls_random *random)
{
    static const ls_screen *const screens[] = {NULL, &ls_garage_screen, &ls_settings_screen,
                                               &ls_bindings_screen, &ls_initials_screen};
    ls_game *game = fresh_game();
    game->profile.settings = *settings;
    if (ls_random_below(random, 4) == 0) {
        const ls_screen_context context = ls_game_context(game);
        ls_open_garage(&context, LS_SLOT_CLASSIC, LS_MODE_CLASSIC, true);
        ls_game_move(game, ls_start_driving(&context));
    } else {
        const ls_screen *screen = screens[ls_random_below(random, LS_COUNT(screens))];
        ls_game_move(game, ls_home(screen, ls_random_below(random, LS_PAGE_COUNT)));
    }
    fuzz_game_press(game, random);
}

bool fuzz_settings(ls_bytes bytes, ls_error *error)
{
    ls_buffer file = {0};
    const ls_storage storage = storage_of(&file, bytes);
    ls_random random = fuzz_random(bytes);
    ls_settings saved;
    const bool accepted = ls_settings_load(&saved, &storage, error);

    ls_settings changed = saved;
    ls_settings again;
    ls_error later;
    changed.miles = !changed.miles;
    fuzz_require(ls_settings_save(&changed, &saved, &storage, &later) == accepted);
    if (accepted) {
        fuzz_require(ls_settings_load(&again, &storage, &later));
        fuzz_require(memcmp(&again, &changed, sizeof again) == 0);
    } else {
        fuzz_require(holds(&file, bytes));
    }
    ls_buffer_free(&file);

    /* The game runs on as much of a refused file as could be read, so it is played too. */
    if (accepted || ls_random_below(&random, 8) == 0) {
        play_with(&changed, &random);
    }
    return accepted;
}

static void show_records(ls_records *records, ls_random *random)
{
    ls_game *game = fresh_game();
    ls_records_free(&game->profile.records);
    game->profile.records = *records;
    const ls_screen_context context = ls_game_context(game);
    const ls_entry *entry = &records->entries[ls_random_below(random, records->count)];
    ls_game_move(game, ls_open_records(&context, entry));
    fuzz_game_frame(game, LS_LONGEST_FRAME_SECONDS, random);
    fuzz_game_press(game, random);
}

bool fuzz_records(ls_bytes bytes, ls_error *error)
{
    ls_buffer file = {0};
    const ls_storage storage = storage_of(&file, bytes);
    ls_random random = fuzz_random(bytes);
    ls_records records = {0};
    const bool accepted = ls_records_load(&records, &storage, error);

    const int count = records.count;
    const ls_entry entry = count > 0 ? records.entries[count - 1] : (ls_entry){.initials = "NEW"};
    ls_error later;
    fuzz_require(ls_records_add(&records, &entry, &storage, &later) == accepted);
    if (accepted) {
        ls_records again = {0};
        fuzz_require(ls_records_load(&again, &storage, &later) && again.count == count + 1);
        const ls_entry *added = &again.entries[count];
        fuzz_require(ls_same_table(&added->table, &entry.table) && added->score == entry.score);
        fuzz_require(strcmp(added->title, entry.title) == 0);
        fuzz_require(strcmp(added->initials, entry.initials) == 0);
        ls_records_free(&again);
    } else {
        fuzz_require(holds(&file, bytes));
    }
    ls_buffer_free(&file);

    if (count > 0) {
        show_records(&records, &random);
    } else {
        ls_records_free(&records);
    }
    return accepted;
}

bool fuzz_career(ls_bytes bytes, ls_error *error)
{
    ls_buffer file = {0};
    const ls_storage storage = storage_of(&file, bytes);
    ls_logbook *logbook = calloc(1, sizeof *logbook);
    fuzz_require(logbook != NULL);
    const bool accepted = ls_logbook_load(logbook, &storage, error);
    const ls_cup cup = {"a", .event_count = 1, .events = {{LS_CUP_RACE, "b"}}};
    fuzz_require(ls_cup_standings(&logbook->career, &cup).place <= LS_MAX_RACERS);

    ls_error later;
    const bool is_new = ls_career_medal(&logbook->career, "new") != LS_GOLD;
    const bool saved = ls_logbook_add_medal(logbook, "new", LS_GOLD, &storage, &later);
    fuzz_require(saved == (accepted || !is_new) && (accepted || holds(&file, bytes)));
    ls_logbook_free(logbook);
    fuzz_require(ls_logbook_load(logbook, &storage, &later) == accepted);
    fuzz_require(!accepted || ls_career_medal(&logbook->career, "new") == LS_GOLD);
    ls_logbook_free(logbook);
    free(logbook);
    ls_buffer_free(&file);
    return accepted;
}
