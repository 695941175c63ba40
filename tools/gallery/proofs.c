#include "proofs.h"

#include "base/hash.h"
#include "screens/screens.h"
#include "text/phrasebook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SOLID 0.95 /* fainter text is coming or going */
#define SLACK_PIXELS 1.0F
#define GAUGE_SIZE 2.5F /* heights of the text */

/* A long list is more of the same. */
enum { MOST_TEXTS = 1024, MOST_ROWS = 24, MOST_FAULTS = 4096, COVERING_ALPHA = 0xd0 };
enum { MOST_SCREENS = 256 };

static const struct view {
    const char *name;
    int width, height;
    bool is_phone;
} views[] = {{"window", 640, 360}, {"sideways", 640, 360, true}, {"upright", 390, 664, true}};

typedef struct line {
    char text[LS_TEXT_BYTES];
    float left, top, right, bottom;
    int item; /* its place in the draw list */
} line;

struct proofs {
    test_rig *rig;
    const char *only, *picture;
    const struct view *view;
    ls_proofreader proofreader;
    bool seen[MOST_SCREENS];
    int line_count, fault_count;
    line lines[MOST_TEXTS];
    ls_hash faults[MOST_FAULTS];
};

static void report(proofs *reader, const char *fault, const char *text, const char *other)
{
    const ls_settings *settings = &reader->rig->game->profile.settings;
    const ls_phrase words = ls_say(NULL, "%s: \"%s\" %s%s", settings->language, text, fault, other);
    const ls_hash hash = ls_hash_bytes(LS_HASH_START, ls_bytes_of_text(words.text));
    for (int index = 0; index < reader->fault_count; index++) {
        if (reader->faults[index] == hash) {
            return;
        }
    }
    if (reader->fault_count < MOST_FAULTS) {
        reader->faults[reader->fault_count++] = hash;
        fprintf(stderr, "%s (%s%s), %s\n", reader->picture, reader->view->name,
                settings->large_text ? ", large text" : "", words.text);
    }
}

/* The gallery's players who try the limit of a name. Theirs may be cut, where a line is shared. */
static bool is_longest_name(const char *cut)
{
    static const char *const names[] = {"Bartholomew Featherstone", "The longest name allowed",
                                        "Wren of the Long Sandbar"};
    bool found = false;
    for (int index = 0; index < LS_COUNT(names); index++) {
        found |= strncmp(names[index], cut, strlen(cut) - strlen("…")) == 0;
    }
    return found;
}

static void read_text(void *context, const ls_drawn_text *drawn)
{
    proofs *reader = context;
    const ls_painter *painter = reader->rig->game->painter;
    const ls_rect clip = painter->list.clip;
    const float half = drawn->style->size / 2;
    ls_text_style sans = *drawn->style;
    sans.face = LS_FACE_SANS;
    if (!ls_font_has(painter->font, &sans, drawn->text)) {
        report(reader, "lacks a glyph", drawn->text, "");
    }
    if (drawn->cut && !is_longest_name(drawn->text)) {
        report(reader, "is cut short", drawn->text, "");
    }
    const bool scrolled_away =
        (clip.top > 0 && drawn->middle - half < (float)clip.top) ||
        (clip.bottom < painter->list.height && drawn->middle + half > (float)clip.bottom);
    if (drawn->opacity >= SOLID && !scrolled_away && reader->line_count < MOST_TEXTS) {
        line *added = &reader->lines[reader->line_count++];
        *added = (line){"",
                        drawn->left,
                        drawn->middle - half,
                        drawn->left + drawn->width,
                        drawn->middle + half,
                        painter->list.item_count};
        ls_copy_text(added->text, sizeof added->text, drawn->text);
    }
}

static bool holds(const ls_item *item, float x, float y)
{
    if (item->kind != LS_ITEM_QUAD || y < (float)item->clip.top || y > (float)item->clip.bottom) {
        return false;
    }
    const ls_quad *quad = &item->quad;
    int turns = 0;
    for (int corner = 0; corner < 4; corner++) {
        const ls_point from = quad->corners[corner];
        const ls_point to = quad->corners[(corner + 1) % 4];
        turns += (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x) ? 1 : -1;
    }
    return abs(turns) == 4;
}

static bool is_covered(const ls_draw_list *list, const line *text)
{
    for (int index = text->item; index < list->item_count; index++) {
        const ls_item *item = &list->items[index];
        if (holds(item, (text->left + text->right) / 2, (text->top + text->bottom) / 2) &&
            item->quad.top >> 24 >= COVERING_ALPHA) {
            return true;
        }
    }
    return false;
}

/* It may lean. */
static bool is_box(const ls_quad *quad)
{
    return quad->corners[0].y == quad->corners[1].y && quad->corners[2].y == quad->corners[3].y;
}

/* Its panel is the last box that was drawn behind its middle. */
static bool leaves_its_panel(const ls_draw_list *list, const line *text)
{
    const float x = (text->left + text->right) / 2;
    const float y = (text->top + text->bottom) / 2;
    for (int index = text->item - 1; index >= 0; index--) {
        const ls_item *item = &list->items[index];
        if (holds(item, x, text->top) && holds(item, x, text->bottom) && is_box(&item->quad)) {
            return !holds(item, text->left + SLACK_PIXELS, y) ||
                   !holds(item, text->right - SLACK_PIXELS, y);
        }
    }
    return false;
}

/* A notice is taller, and confetti is narrower. They may lie over anything. */
static bool is_like_a_gauge(const ls_quad *quad, float text_height)
{
    return is_box(quad) && quad->top >> 24 >= COVERING_ALPHA &&
           quad->corners[2].y - quad->corners[0].y < GAUGE_SIZE * text_height &&
           quad->corners[1].x - quad->corners[0].x > GAUGE_SIZE * text_height;
}

static bool runs_under_a_gauge(const ls_draw_list *list, const line *text)
{
    const float y = (text->top + text->bottom) / 2;
    for (int index = text->item; index < list->item_count; index++) {
        const ls_item *item = &list->items[index];
        if ((holds(item, text->left + SLACK_PIXELS, y) ||
             holds(item, text->right - SLACK_PIXELS, y)) &&
            is_like_a_gauge(&item->quad, text->bottom - text->top)) {
            return true;
        }
    }
    return false;
}

static bool overlap(const line *one, const line *other)
{
    return ls_min(one->right, other->right) - ls_max(one->left, other->left) > SLACK_PIXELS &&
           ls_min(one->bottom, other->bottom) - ls_max(one->top, other->top) > SLACK_PIXELS;
}

static void check_layout(proofs *reader)
{
    ls_game *game = reader->rig->game;
    reader->line_count = 0;
    const ls_draw_list *list = ls_game_lay_out(game, reader->view->width, reader->view->height);
    for (const line *text = reader->lines; text < reader->lines + reader->line_count; text++) {
        if (is_covered(list, text)) {
            continue;
        }
        if (text->left < -SLACK_PIXELS || text->right > (float)list->width + SLACK_PIXELS ||
            text->top < -SLACK_PIXELS || text->bottom > (float)list->height + SLACK_PIXELS) {
            report(reader, "leaves the picture", text->text, "");
        } else if (leaves_its_panel(list, text)) {
            report(reader, "leaves its panel", text->text, "");
        } else if (runs_under_a_gauge(list, text)) {
            report(reader, "runs under a gauge", text->text, "");
        }
        /* A heading is drawn over a copy of itself, as a shadow. */
        for (const line *other = text + 1; other < reader->lines + reader->line_count; other++) {
            if (overlap(text, other) && strcmp(text->text, other->text) != 0) {
                report(reader, "lies under ", text->text, other->text);
            }
        }
    }
}

/* For what was drawn last. A title may be part of a longer text; another message must be all of it.
 */
static void check_for_english(proofs *reader)
{
    const void *catalogue = reader->rig->game->host.language->catalogue;
    for (int index = 1; index < ls_phrasebook_count(catalogue); index++) {
        const char *message = ls_phrasebook_message(catalogue, index);
        const char *english = strchr(message, '\004') ? strchr(message, '\004') + 1 : message;
        const bool is_title = ls_starts_with(message, "content\004");
        const bool differs =
            strlen(english) > 1 && strcmp(english, ls_phrasebook_form(catalogue, index, 1)) != 0;
        for (int text = 0; differs && text < reader->line_count; text++) {
            const char *drawn = reader->lines[text].text;
            if (is_title ? strstr(drawn, english) != NULL : strcmp(drawn, english) == 0) {
                report(reader, "is in English", drawn, "");
            }
        }
    }
}

static void check_rows(proofs *reader)
{
    ls_cursor *cursor = &ls_top_layer(&reader->rig->game->state.stack)->cursor;
    const ls_cursor before = *cursor;
    ls_menu menu;
    rig_menu(reader->rig, &menu);
    check_layout(reader);
    for (int row = 0; row < ls_least(menu.count, MOST_ROWS); row++) {
        *cursor = ls_cursor_at(row);
        if (row != before.row) {
            check_layout(reader);
        }
    }
    *cursor = before;
}

static void check_views(proofs *reader)
{
    ls_game *game = reader->rig->game;
    ls_settings *settings = &game->profile.settings;
    for (const struct view *view = views; view < views + LS_COUNT(views); view++) {
        reader->view = view;
        game->screen =
            view->is_phone ? (ls_screen_shape){view->width, view->height} : (ls_screen_shape){0};
        settings->large_text = false;
        check_rows(reader);
        settings->large_text = true;
        check_layout(reader);

        /* No English word could be taken for a Russian one. */
        if (strcmp(settings->language, "ru") == 0) {
            check_for_english(reader);
        }
    }
}

void proofs_check(proofs *reader, const char *name)
{
    ls_game *game = reader->rig->game;
    ls_settings *settings = &game->profile.settings;
    const ls_settings before = *settings;
    const ls_screen_shape held = game->screen;
    reader->picture = name;
    reader->seen[ls_screen_number(ls_stack_top(&game->state.stack))] = true;
    game->proofreader = &reader->proofreader;
    ls_listed_language language;
    for (int index = 0; ls_language_at(game->host.content, index, &language); index++) {
        if (!reader->only || strcmp(reader->only, language.code) == 0) {
            ls_copy_text(settings->language, sizeof settings->language, language.code);
            ls_game_follow_language(game);
            check_views(reader);
        }
    }
    *settings = before;
    game->screen = held;
    ls_game_follow_language(game);
    game->proofreader = NULL;
}

proofs *proofs_open(test_rig *rig, const char *language)
{
    proofs *reader = calloc(1, sizeof *reader);
    rig_need(reader != NULL, "out of memory", "");
    reader->rig = rig;
    reader->only = language;
    reader->proofreader = (ls_proofreader){read_text, reader};
    return reader;
}

int proofs_close(proofs *reader, bool whole)
{
    int faults = reader->fault_count;
    for (int number = 0; whole && ls_screen_at(number); number++) {
        if (!reader->seen[number]) {
            fprintf(stderr, "the gallery has no picture of the screen \"%s\"; add one\n",
                    ls_screen_at(number)->name);
            faults++;
        }
    }
    free(reader);
    return faults;
}
