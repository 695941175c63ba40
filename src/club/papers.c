#include "club/papers.h"

#include "profile/file.h"
#include "profile/replays.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_PLAYER 1e15

typedef struct amendment {
    ls_papers papers; /* first, for the reader of lines */
    const ls_papers_change *change;
} amendment;

static bool read_member(ls_papers *papers, const ls_line *line)
{
    ls_member member = {0};
    double player = 0;
    const ls_field fields[] = {
        {"address", LS_NEEDED | LS_PLAIN, .title = member.address},
        {"title", .title = member.club},
        {"token", .title = member.token},
        {"name", .title = member.name},
        {"player", .number = &player, .most = MOST_PLAYER},
        {"current", .flag = &member.current},
        {"keep-runs", .flag = &member.keeps_runs},
    };
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    ls_club_link link;
    char folder[LS_ADDRESS_SIZE + 1]; /* so that its last part is not taken for a page */
    snprintf(folder, sizeof folder, "%s/", member.address);
    if (!ls_club_link_read(&link, folder) || (member.token[0] && !ls_is_plain_code(member.token))) {
        return ls_line_fail(line, line->keyword, "the address or the token is damaged; mend it");
    }
    if (papers->member_count == LS_MAX_CLUBS) {
        return ls_line_fail(line, line->keyword, "there are over %d clubs; remove one",
                            LS_MAX_CLUBS);
    }
    ls_copy_text(member.address, sizeof member.address, link.address);
    member.player = (int64_t)player;
    papers->members[papers->member_count++] = member;
    return true;
}

static bool same_parcel(const ls_parcel *first, const ls_parcel *second)
{
    return strcmp(first->replay, second->replay) == 0 &&
           strcmp(first->address, second->address) == 0;
}

/* When it is full, the oldest makes room. */
static void add_parcel(ls_papers *papers, const ls_parcel *parcel)
{
    if (papers->parcel_count == LS_MAX_PARCELS) {
        memmove(papers->parcels, papers->parcels + 1,
                (size_t)--papers->parcel_count * sizeof *parcel);
    }
    papers->parcels[papers->parcel_count++] = *parcel;
}

static bool read_parcel(ls_papers *papers, const ls_line *line)
{
    ls_parcel parcel = {0};
    const ls_field fields[] = {
        {"replay", LS_NEEDED | LS_PLAIN, .title = parcel.replay},
        {"to", LS_NEEDED, .title = parcel.address},
    };
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields)) ||
        !ls_read_hex(line, "if-known", &parcel.course)) {
        return false;
    }
    if (parcel.address[0] == '\0') {
        return ls_line_fail(line, line->keyword, "the address or the token is damaged; mend it");
    }
    if (!ls_starts_with(parcel.replay, LS_REPLAY_FOLDER "/") || strstr(parcel.replay, "..")) {
        return ls_line_fail(line, line->values[0], "this is no replay's name; remove the line");
    }
    add_parcel(papers, &parcel);
    return true;
}

static bool read_line(void *papers, const ls_line *line)
{
    if (ls_word_is(line->keyword, "club")) {
        return read_member(papers, line);
    }
    return !ls_word_is(line->keyword, "send") || read_parcel(papers, line);
}

static const ls_profile_file file = {
    LS_PAPERS_FILE, "Your clubs. Show this to nobody: whoever has a token can play as you.", 1,
    read_line};

bool ls_papers_load(ls_papers *papers, const ls_storage *storage, ls_error *error)
{
    papers->member_count = 0;
    papers->parcel_count = 0;
    return ls_profile_load(&file, storage, papers, error);
}

const ls_member *ls_papers_member(const ls_papers *papers, const char *address)
{
    for (int index = 0; index < papers->member_count; index++) {
        const ls_member *member = &papers->members[index];
        if (address ? strcmp(member->address, address) == 0 : member->current) {
            return member;
        }
    }
    return NULL;
}

/* In a full list a new club takes the place of the first that was only visited, or else the first.
 */
static int place_for(ls_papers *papers, const char *address)
{
    const ls_member *known = ls_papers_member(papers, address);
    if (known) {
        return (int)(known - papers->members);
    }
    if (papers->member_count < LS_MAX_CLUBS) {
        return papers->member_count++;
    }
    int place = 0;
    while (place < LS_MAX_CLUBS && papers->members[place].token[0]) {
        place++;
    }
    return place % LS_MAX_CLUBS;
}

static void apply(ls_papers *papers, const ls_papers_change *change)
{
    if (change->member) {
        for (int index = 0; change->member->current && index < papers->member_count; index++) {
            papers->members[index].current = false;
        }
        papers->members[place_for(papers, change->member->address)] = *change->member;
    }
    int kept = 0;
    for (int index = 0; index < papers->parcel_count; index++) {
        const ls_parcel parcel = papers->parcels[index];
        const bool goes = (change->removed && same_parcel(&parcel, change->removed)) ||
                          (change->added && same_parcel(&parcel, change->added)) ||
                          (change->emptied && strcmp(parcel.address, change->emptied) == 0);
        papers->parcels[kept] = parcel;
        kept += !goes;
    }
    papers->parcel_count = kept;
    if (change->added) {
        add_parcel(papers, change->added);
    }
}

static void write_text(ls_buffer *text, const char *before, const char *value)
{
    if (value[0]) {
        ls_buffer_print(text, "%s", before);
        ls_write_quoted(text, value);
    }
}

static void rewrite(void *context, ls_bytes old, ls_buffer *text)
{
    (void)old;
    amendment *amending = context;
    const ls_papers *papers = &amending->papers;
    apply(&amending->papers, amending->change);
    ls_buffer_print(text, "# %s\nformat %d\n", file.heading, file.version);
    for (int index = 0; index < papers->member_count; index++) {
        const ls_member *member = &papers->members[index];
        write_text(text, "club ", member->address);
        write_text(text, " title=", member->club);
        write_text(text, " name=", member->name);
        write_text(text, " token=", member->token);
        ls_buffer_print(text, " player=%" PRId64 "%s%s\n", member->player,
                        member->current ? " current=yes" : "",
                        member->keeps_runs ? " keep-runs=yes" : "");
    }
    for (int index = 0; index < papers->parcel_count; index++) {
        const ls_parcel *parcel = &papers->parcels[index];
        write_text(text, "send ", parcel->replay);
        write_text(text, " to=", parcel->address);
        ls_buffer_print(text, parcel->course ? " if-known=%016" PRIx64 "\n" : "\n", parcel->course);
    }
}

bool ls_papers_amend(ls_papers *papers, const ls_storage *storage, const ls_papers_change *change,
                     ls_error *error)
{
    amendment *amending = calloc(1, sizeof *amending);
    bool saved = false;
    if (amending) {
        amending->change = change;
        saved = ls_profile_change(&file, storage, rewrite, amending, error);
    } else {
        ls_fail(error, file.name, 0, 0, "there is not enough memory to save it");
    }
    if (saved) {
        *papers = amending->papers;
    } else {
        apply(papers, change);
    }
    free(amending);
    return saved;
}
