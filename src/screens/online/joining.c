/* The questions that joining takes, which any of the club's screens may have to ask. */
#include "screens/online/parts.h"
#include "screens/typing.h"

#include <string.h>

ls_move ls_ask_for_member_name(const ls_screen_context *context, int id)
{
    const ls_move move = ls_ask_for_name(context, id);
    ls_copy_text(context->question->note, sizeof context->question->note,
                 LS_SAY(context, "Anyone who looks at the club can see it."));
    return move;
}

ls_move ls_ask_to_join(const ls_screen_context *context)
{
    if (context->club->is_open || context->club->invitation[0]) {
        return ls_ask_for_member_name(context, LS_ROW_JOIN_CLUB);
    }
    return ls_ask_for_text(
        context, &(ls_text_request){LS_ROW_INVITE, LS_SAY(context, "Invitation"),
                                    LS_SAY(context, "This club takes an invitation. Type its code, "
                                                    "or paste its link.")});
}

/* Where a code is wanted, its whole link will do. */
static const char *code_in(const char *text)
{
    const char *sign = strrchr(text, '=');
    return sign ? sign + 1 : text;
}

ls_move ls_answer_to_join(void *state, const ls_screen_context *context, int id, const char *text)
{
    (void)state;
    ls_club *club = context->club;
    if (id == LS_ROW_INVITE) {
        ls_copy_text(club->invitation, sizeof club->invitation, code_in(text));
        return ls_ask_for_member_name(context, LS_ROW_JOIN_CLUB);
    }
    if (id == LS_ROW_MOVE_CODE) {
        ls_club_do(club, LS_DEED_ARRIVE, 0, code_in(text));
    } else {
        club->joins_itself = false;
        ls_club_do(club, LS_DEED_JOIN, 0, NULL);
    }
    return ls_stay();
}

ls_move ls_do_deed(const ls_screen_context *context, ls_deed deed, int64_t subject)
{
    if (!ls_club_joined(context->club)) {
        ls_notices_inform(context->profile->notices, LS_SAY(context, "Join the club first."));
        return ls_ask_to_join(context);
    }
    ls_club_do(context->club, deed, subject, NULL);
    return ls_stay();
}
