#include "server/examine/facts.h"

#include "course/generate.h"
#include "embed/content.h"
#include "modes/modes.h"
#include "profile/preview_text.h"
#include "profile/shelf.h"
#include "server/digest.h"
#include "server/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OUTLINE_SIDE 100.0

enum { MENU_SEED = 1, FIRST_DAY = 20000101, LAST_DAY = 29991231, MONTHS = 12, LONGEST_MONTH = 31 };

static const struct generator {
    const char *title; /* what its courses' titles start with */
    void (*generate)(uint32_t seed, int stages, ls_buffer *text);
} generators[LS_TRIP_KINDS] = {
    [LS_ROAD_TRIP] = {"Road trip ", ls_generate_course},
    [LS_JOURNEY] = {"Journey ", ls_generate_journey},
};

void facts_add_text(cJSON *facts, const char *key, const char *text)
{
    char clean[LS_TITLE_SIZE];
    name_clean(clean, sizeof clean, text);
    cJSON_AddStringToObject(facts, key, clean);
}

void facts_add_hash(cJSON *facts, const char *key, ls_hash hash)
{
    char text[LS_NAME_SIZE];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    cJSON_AddStringToObject(facts, key, text);
}

static uint32_t number_of_trip(const char *trip)
{
    const char *sign = strchr(trip, '=');
    return sign ? (uint32_t)strtoul(sign + 1, NULL, 10) : 0;
}

ls_course *facts_load_trip(const char *trip, ls_error *error)
{
    ls_buffer text = {0};
    for (int kind = 0; kind < LS_TRIP_KINDS; kind++) {
        if (ls_starts_with(trip, ls_trip_key((ls_trip_kind)kind))) {
            generators[kind].generate(number_of_trip(trip), LS_TRIP_STAGES, &text);
        }
    }
    const ls_course_desc desc = {trip, ls_buffer_bytes(&text), embedded_content()};
    ls_course *course = ls_course_load(&desc, error);
    ls_buffer_free(&text);
    return course;
}

/* Its title only says which trip it claims to be. Gives that trip's own course, if it is. */
static ls_course *trip_behind(const ls_course *course, const hex_digest *digest,
                              char trip[LS_NAME_SIZE])
{
    for (int kind = 0; kind < LS_TRIP_KINDS; kind++) {
        if (!ls_starts_with(course->title, generators[kind].title)) {
            continue;
        }
        const char *number = course->title + strlen(generators[kind].title);
        snprintf(trip, LS_NAME_SIZE, "%s%" PRIu32, ls_trip_key((ls_trip_kind)kind),
                 (uint32_t)strtoul(number, NULL, 10));
        ls_error error;
        ls_course *own = facts_load_trip(trip, &error);
        if (own && strcmp(digest_of_course(own).text, digest->text) == 0) {
            return own;
        }
        ls_course_destroy(own);
    }
    trip[0] = '\0';
    return NULL;
}

static bool add_looks(cJSON *facts, const ls_course *course)
{
    ls_preview preview;
    ls_preview_of(&preview, course);
    ls_buffer text = {0};
    ls_buffer outline = {0};
    ls_preview_write(&preview, &text);
    for (int index = 0; index < LS_OUTLINE_POINTS + preview.circuit; index++) {
        const float *point = preview.outline[index % LS_OUTLINE_POINTS];
        ls_buffer_print(&outline, "%s%.1f,%.1f", index > 0 ? " " : "",
                        OUTLINE_SIDE * (point[0] + 0.5), OUTLINE_SIDE * (point[1] + 0.5));
    }
    facts_add_text(facts, "title", course->title);
    const bool added = cJSON_AddStringToObject(facts, "preview", (const char *)text.data) &&
                       cJSON_AddStringToObject(facts, "outline", (const char *)outline.data);
    ls_buffer_free(&text);
    ls_buffer_free(&outline);
    return added;
}

static cJSON *facts_of_plain_course(const ls_course *course)
{
    const hex_digest digest = digest_of_course(course);
    char trip[LS_NAME_SIZE];
    ls_course *own = trip_behind(course, &digest, trip);
    cJSON *facts = cJSON_CreateObject();
    if (!cJSON_AddStringToObject(facts, "digest", digest.text) ||
        !cJSON_AddStringToObject(facts, "trip", trip) || !add_looks(facts, own ? own : course)) {
        cJSON_Delete(facts);
        facts = NULL;
    }
    ls_course_destroy(own);
    return facts;
}

cJSON *facts_of_course(const ls_course *course)
{
    if (!course->mirrored) {
        return facts_of_plain_course(course);
    }
    ls_error error;
    ls_course *plain = ls_course_mirrored(course, &error);
    cJSON *facts = plain ? facts_of_plain_course(plain) : NULL;
    ls_course_destroy(plain);
    return facts;
}

/* Everyone has the same trip on the same day, and from the menus the same seed. */
static int day_of(const board_desc *desc)
{
    const uint32_t number = number_of_trip(json_text(desc->course_facts, "trip"));
    const uint32_t month = number / 100 % 100;
    const bool is_date = number >= FIRST_DAY && number <= LAST_DAY && month >= 1 &&
                         month <= MONTHS && number % 100 >= 1 && number % 100 <= LONGEST_MONTH;
    return is_date && desc->setup->seed == MENU_SEED && desc->contest == 0 ? (int)number : 0;
}

/* A stage's name does not affect play, so it is its number that counts. */
static hex_digest id_of(const board_desc *desc, const cJSON *facts)
{
    digest_maker maker;
    digest_begin(&maker);
    digest_add_text(&maker, json_text(desc->course_facts, "digest"));
    digest_add_text(&maker, json_text(facts, "rules"));
    digest_add_text(&maker, desc->route);
    digest_add_text(&maker, json_text(facts, "difficulty"));
    digest_add_text(&maker, json_text(facts, "class"));
    digest_add_whole(&maker, json_whole(facts, "stage"));
    digest_add_whole(&maker, json_flag(facts, "mirror"));
    digest_add_whole(&maker, json_whole(facts, "rivals"));
    digest_add_whole(&maker, json_whole(facts, "day"));
    digest_add_whole(&maker, desc->contest);
    return digest_end(&maker);
}

cJSON *facts_of_board(const board_desc *desc)
{
    const ls_setup *setup = desc->setup;
    const ls_rules *rules = ls_rules_row(desc->rules);
    const ls_mode_def *mode = ls_mode_def_of(rules->mode);
    const ls_stage *stage = setup->single_stage ? &desc->course->stages[setup->start_stage] : NULL;
    cJSON *facts = cJSON_CreateObject();
    facts_add_hash(facts, "course_hash", desc->course->hash);
    facts_add_text(facts, "mode", ls_mode_names[rules->mode]);
    facts_add_text(facts, "rules", rules->name);
    facts_add_text(facts, "handling", ls_handling_names[rules->kind]);
    facts_add_text(facts, "route", stage ? stage->name : desc->route);
    json_put_whole(facts, "stage", stage ? setup->start_stage : -1);
    facts_add_text(facts, "stage_title", stage ? stage->title : "");
    facts_add_text(facts, "difficulty", mode->harder ? ls_difficulty_names[setup->difficulty] : "");
    facts_add_text(facts, "class",
                   rules->one_tune ? "" : ls_class_names[setup->players[0].car.car_class]);
    cJSON_AddBoolToObject(facts, "mirror", desc->course->mirrored);
    json_put_whole(facts, "rivals", ls_setup_rivals(setup, desc->rules));
    cJSON_AddBoolToObject(facts, "by_score", mode->ranks_by_score);
    json_put_whole(facts, "day", day_of(desc));
    facts_add_text(facts, "id", id_of(desc, facts).text);
    return facts;
}
