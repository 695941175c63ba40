/* settings.txt. A save rewrites only the words that changed, so comments, unknown lines and keys,
 * and the choices of another running copy all stay. */
#include "profile/binding_line.h"
#include "profile/file.h"
#include "profile/settings.h"

#include <string.h>

/* The settings that hold text, and so are not in the table of choices. */
typedef struct text_setting {
    const char *key;
    size_t offset, size;
    const char *before; /* the setting that its line goes before in a new file; empty for the end */
} text_setting;

static const text_setting texts[] = {
    {"car", offsetof(ls_settings, car), LS_CAR_NAME_SIZE, "colour"},
    {"station", offsetof(ls_settings, station), LS_TITLE_SIZE, ""},
    {"language", offsetof(ls_settings, language), LS_LANGUAGE_CODE_SIZE, ""},
    {"initials", offsetof(ls_settings, name), LS_PLAYER_NAME_SIZE, ""},
};

static const text_setting *text_setting_of(const ls_line *line)
{
    for (const text_setting *setting = texts; setting < texts + LS_COUNT(texts); setting++) {
        if (ls_word_is(line->keyword, setting->key)) {
            return setting;
        }
    }
    return NULL;
}

static const char *get_text(const ls_settings *settings, const text_setting *setting)
{
    return (const char *)settings + setting->offset;
}

static void set_text(ls_settings *settings, const text_setting *setting, const char *text)
{
    ls_copy_text((char *)settings + setting->offset, setting->size, text);
}

static const ls_setting *setting_of(const ls_line *line)
{
    const ls_setting *setting = NULL;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        if (ls_word_is(line->keyword, setting->key)) {
            break;
        }
    }
    return setting;
}

static ls_binding *binding_at(ls_settings *settings, ls_binding_place place)
{
    return &settings->bindings.slots[place.scheme][place.action][place.slot];
}

/* The options screen shows "80%", so people type that too. */
static ls_word without_unit(ls_word word, const char *unit)
{
    const int length = (int)strlen(unit);
    if (word.length > length &&
        memcmp(word.text + word.length - length, unit, (size_t)length) == 0) {
        word.length -= length;
    }
    return word;
}

static bool read_value(const ls_line *line, ls_word word, const ls_setting *setting, int *value)
{
    if (setting->choices == NULL) {
        const ls_field number = {setting->key, .whole = value, .least = setting->least,
                                 .most = setting->most};
        return ls_read_field(line, without_unit(word, setting->unit), &number);
    }
    if (strcmp(setting->choices[0], "off") != 0) {
        return ls_read_field(
            line, word, &(ls_field){setting->key, .choice = value, .choices = setting->choices});
    }
    bool on = false;
    const bool read = ls_read_field(line, word, &(ls_field){setting->key, .flag = &on});
    *value = on;
    return read;
}

static bool read_setting(const ls_line *line, ls_settings *settings, const ls_setting *setting)
{
    ls_word word;
    int value = 0;
    const ls_field field = {setting->key, LS_PLAIN | LS_NEEDED, .word = &word};
    if (!ls_read_known_fields(line, &field, 1) || !read_value(line, word, setting, &value)) {
        return false;
    }
    ls_setting_set(settings, setting, value);
    return true;
}

static bool read_text(const ls_line *line, ls_settings *settings, const text_setting *setting)
{
    char text[LS_TITLE_SIZE] = "";
    const bool read =
        ls_read_known_fields(line, &(ls_field){"text", LS_PLAIN | LS_NEEDED, .title = text}, 1);
    set_text(settings, setting, text);
    return read;
}

/* One load or save. As each change is written, it is made to `written` too. */
typedef struct file_pass {
    ls_settings in_file, wanted, written;
    const ls_settings *saved;
    ls_buffer *text;
    const char *copied; /* how far the old text has been dealt with */
} file_pass;

static bool read_line(void *context, const ls_line *line)
{
    ls_settings *settings = &((file_pass *)context)->in_file;
    ls_binding_place place;
    if (setting_of(line) != NULL) {
        return read_setting(line, settings, setting_of(line));
    }
    if (ls_binding_line_place(line, &place)) {
        return ls_binding_line_read(line, binding_at(settings, place));
    }
    return text_setting_of(line) == NULL || read_text(line, settings, text_setting_of(line));
}

static const ls_profile_file file = {
    "settings.txt", "Longshore's settings. Whatever has no line here has its standard value.", 1,
    read_line};

bool ls_settings_load(ls_settings *settings, const ls_storage *storage, ls_error *error)
{
    file_pass loading = {.in_file = ls_settings_standard()};
    const bool loaded = ls_profile_load(&file, storage, &loading, error);
    *settings = loading.in_file;
    ls_bindings_settle_boost(&settings->bindings);
    return loaded;
}

static void write_setting(file_pass *save, const ls_setting *setting)
{
    const int value = ls_setting_get(&save->wanted, setting);
    if (setting->choices != NULL) {
        ls_buffer_print(save->text, "%s %s", setting->key, setting->choices[value]);
    } else {
        ls_buffer_print(save->text, "%s %d", setting->key, value);
    }
    ls_setting_set(&save->written, setting, value);
}

static void write_text(file_pass *save, const text_setting *setting)
{
    ls_buffer_print(save->text, "%s ", setting->key);
    const char *text = get_text(&save->wanted, setting);
    if (text[0] && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) {
        ls_buffer_print(save->text, "%s", text);
    } else {
        ls_write_quoted(save->text, text);
    }
    set_text(&save->written, setting, text);
}

static void write_binding(file_pass *save, ls_binding_place place)
{
    ls_binding_line_write(save->text, place, binding_at(&save->wanted, place));
    *binding_at(&save->written, place) = *binding_at(&save->wanted, place);
}

static bool setting_differs(const file_pass *save, const ls_settings *other,
                            const ls_setting *setting)
{
    return ls_setting_get(&save->wanted, setting) != ls_setting_get(other, setting);
}

static bool binding_differs(file_pass *save, const ls_settings *other, ls_binding_place place)
{
    return !ls_same_binding(binding_at(&save->wanted, place),
                            &other->bindings.slots[place.scheme][place.action][place.slot]);
}

static bool text_differs(const file_pass *save, const ls_settings *other,
                         const text_setting *setting)
{
    return strcmp(get_text(&save->wanted, setting), get_text(other, setting)) != 0;
}

static void copy_up_to(file_pass *save, const char *end)
{
    if (end > save->copied) {
        ls_buffer_add(save->text, save->copied, (size_t)(end - save->copied));
        save->copied = end;
    }
}

/* Copies all that comes before `first`, and passes over the words from there to `last`. */
static void cut(file_pass *save, const ls_line *line, ls_word first, ls_word last)
{
    copy_up_to(save, ls_word_start(line, first));
    if (ls_word_end(line, last) > save->copied) {
        save->copied = ls_word_end(line, last);
    }
}

static void drop_last_space(ls_buffer *text)
{
    if (!text->failed && text->data[text->size - 1] == ' ') {
        text->size--;
    }
}

static void rewrite_binding(file_pass *save, const ls_line *line, ls_binding_place place)
{
    cut(save, line, line->keyword, line->values[line->value_count > 2 ? 2 : 1]);
    write_binding(save, place);
    for (const ls_pair *pair = line->pairs; pair < line->pairs + line->pair_count; pair++) {
        if (ls_binding_line_has_key(pair->key)) {
            cut(save, line, pair->key, pair->value);
            drop_last_space(save->text);
        }
    }
}

static bool rewrite_line(void *context, const ls_line *line)
{
    file_pass *save = context;
    const ls_setting *setting = setting_of(line);
    const text_setting *text = text_setting_of(line);
    ls_binding_place place;
    if (setting != NULL && setting_differs(save, save->saved, setting)) {
        cut(save, line, line->keyword, line->values[0]);
        write_setting(save, setting);
    } else if (text != NULL && text_differs(save, save->saved, text)) {
        cut(save, line, line->keyword, line->values[0]);
        write_text(save, text);
    } else if (ls_binding_line_place(line, &place) && binding_differs(save, save->saved, place)) {
        rewrite_binding(save, line, place);
    }
    return true;
}

static void add_new_texts(file_pass *save, const char *before)
{
    for (const text_setting *text = texts; text < texts + LS_COUNT(texts); text++) {
        if (strcmp(text->before, before) == 0 && text_differs(save, &save->written, text)) {
            write_text(save, text);
            ls_end_line(save->text);
        }
    }
}

static void add_new_bindings(file_pass *save, bool of_boost)
{
    for (int scheme = 0; scheme < LS_SCHEME_COUNT; scheme++) {
        for (int index = 0; index < LS_ACTION_COUNT * LS_BINDING_SLOTS; index++) {
            const ls_binding_place place = {scheme, index / LS_BINDING_SLOTS,
                                            index % LS_BINDING_SLOTS};
            if ((place.action == LS_ACTION_BOOST) == of_boost &&
                binding_differs(save, &save->written, place)) {
                write_binding(save, place);
                ls_end_line(save->text);
            }
        }
    }
}

static void add_new_lines(file_pass *save)
{
    for (int index = 0; ls_setting_at(index) != NULL; index++) {
        add_new_texts(save, ls_setting_at(index)->key);
        if (setting_differs(save, &save->written, ls_setting_at(index))) {
            write_setting(save, ls_setting_at(index));
            ls_end_line(save->text);
        }
    }
    add_new_texts(save, "");
    /* A boost control that gives way on loading needs no line to say so. */
    add_new_bindings(save, false);
    ls_bindings_settle_boost(&save->written.bindings);
    add_new_bindings(save, true);
}

static void edit(void *context, ls_bytes old, ls_buffer *edited)
{
    file_pass *save = context;
    ls_error unused;
    save->text = edited;
    save->copied = (const char *)old.data;
    ls_read_lines(file.name, old, rewrite_line, save, &unused);
    copy_up_to(save, (const char *)old.data + old.size);
    add_new_lines(save);
}

bool ls_settings_save(const ls_settings *settings, ls_settings *saved, const ls_storage *storage,
                      ls_error *error)
{
    if (memcmp(settings, saved, sizeof *settings) == 0) {
        return true;
    }
    file_pass save = {.wanted = *settings, .written = *saved, .saved = saved};
    if (!ls_profile_change(&file, storage, edit, &save, error)) {
        return false;
    }
    *saved = *settings;
    return true;
}
