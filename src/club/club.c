#include "club/club.h"

#include <string.h>

static void take_up_current(ls_club *club)
{
    const ls_member *current = ls_papers_member(&club->papers, NULL);
    club->member = current ? *current : (ls_member){0};
}

void ls_club_open(ls_club *club)
{
    ls_error error;
    if (ls_club_offered(club) && !ls_papers_load(&club->papers, &club->profile->storage, &error)) {
        ls_notices_report(club->profile->notices, &error);
    }
    club->is_open = true;
    take_up_current(club);
}

void ls_club_forget_listings(ls_club *club)
{
    for (int kind = 0; kind < LS_LISTING_KINDS; kind++) {
        ls_listing_clear(&club->listings[kind]);
    }
}

/* So that no answer of one club is taken for another's. */
static void drop_everything(ls_club *club)
{
    ls_club_forget_listings(club);
    ls_call_end(&club->fetch);
    ls_call_end(&club->deeds.call);
    club->deeds = (ls_deeds){0};
    ls_outbox_clear(&club->outbox);
    club->disowned = false;
    club->is_open = true;
    club->joins_itself = false;
    club->invitation[0] = '\0';
}

void ls_club_close(ls_club *club)
{
    drop_everything(club);
    ls_course_destroy(club->draft);
}

void ls_club_tick(ls_club *club)
{
    for (int kind = 0; kind < LS_LISTING_KINDS; kind++) {
        ls_listing_tick(club, (ls_listing_kind)kind);
    }
    ls_deeds_tick(club);
    ls_outbox_tick(club);
}

bool ls_club_offered(const ls_club *club)
{
    return club->network->request != NULL;
}

bool ls_club_joined(const ls_club *club)
{
    return club->member.token[0] && !club->disowned;
}

const char *ls_club_title(const ls_club *club)
{
    const char *host = strstr(club->member.address, "://");
    return club->member.club[0] || !host ? club->member.club : host + strlen("://");
}

void ls_club_amend(ls_club *club, const ls_papers_change *change)
{
    ls_error error;
    if (!ls_papers_amend(&club->papers, &club->profile->storage, change, &error)) {
        ls_notices_report(club->profile->notices, &error);
    }

    /* Another tab may have joined meanwhile. */
    const ls_member *saved = ls_papers_member(&club->papers, club->member.address);
    if (saved && saved->token[0] && !club->member.token[0]) {
        club->member = *saved;
    }
}

static void take_up(ls_club *club, const char *address)
{
    drop_everything(club);
    const ls_member *known = ls_papers_member(&club->papers, address);
    club->member = known ? *known : (ls_member){0};
    ls_copy_text(club->member.address, sizeof club->member.address, address);
    club->member.current = true;
    club->joins_itself = !known && strcmp(address, club->served_by) == 0;
}

/* A club that they have never joined is not saved: its address may be a slip of the finger. */
void ls_club_visit(ls_club *club, const char *address)
{
    if (strcmp(address, club->member.address) == 0) {
        return;
    }
    take_up(club, address);
    if (club->member.token[0]) {
        ls_club_amend(club, &(ls_papers_change){&club->member});
    }
}

void ls_club_serve(ls_club *club, const char *address)
{
    ls_copy_text(club->served_by, sizeof club->served_by, address);
    const ls_member *known = ls_papers_member(&club->papers, address);
    if (!club->member.address[0] && !(known && known->token[0])) {
        take_up(club, address);
    }
}

void ls_club_leave(ls_club *club)
{
    ls_member member = club->member;
    member.current = false;
    drop_everything(club);
    club->member = (ls_member){0};
    if (member.token[0] || strcmp(member.address, club->served_by) == 0) {
        ls_club_amend(club, &(ls_papers_change){&member});
    }
    take_up_current(club);
}

void ls_club_name(ls_club *club, const char *name)
{
    const bool changes = strcmp(club->member.club, name) != 0;
    ls_copy_text(club->member.club, sizeof club->member.club, name);
    if (changes && club->member.token[0]) {
        ls_club_amend(club, &(ls_papers_change){&club->member});
    }
}

void ls_club_keep_runs(ls_club *club, bool keeps)
{
    club->member.keeps_runs = keeps;
    if (club->member.token[0]) {
        ls_club_amend(club, &(ls_papers_change){&club->member,
                                                .emptied = keeps ? club->member.address : NULL});
    }
}

void ls_club_ask(ls_club *club, ls_call *call, const ls_call_desc *desc)
{
    const char *token = ls_club_joined(club) ? club->member.token : "";
    ls_call_start(call, club->network, club->member.address, token, desc);
}

bool ls_club_hear(ls_club *club, ls_call *call)
{
    if (!ls_call_hear(call)) {
        return false;
    }
    if (call->state == LS_CALL_REFUSED && call->status == LS_STATUS_UNKNOWN_TOKEN &&
        ls_club_joined(club)) {
        club->disowned = true;
        ls_notices_warn(club->profile->notices,
                        LS_SAY(club, "The club no longer knows you. Join it again under Online."));
    }
    return true;
}
