#include "present/ghost_names.h"

#include "present/hud.h"

static ls_medal medal_of(ls_ghost_kind kind)
{
    return (ls_medal)(LS_BRONZE + (int)kind - LS_GHOST_BRONZE);
}

ls_phrase ls_ghost_name(const ls_language *language, const ls_ghost_label *label)
{
    static const char *const names[] = {
        [LS_GHOST_BEST] = LS_MARK("Your best"), [LS_GHOST_OWN] = LS_MARK("Your replay"),
        [LS_GHOST_FRIEND] = LS_MARK("Friend"),  [LS_GHOST_AUTHOR] = LS_MARK("Author"),
        [LS_GHOST_TUTOR] = LS_MARK("Ghost"),
    };
    if (label->driver[0]) {
        return ls_say(NULL, "%s", label->driver);
    }
    const char *name =
        label->kind >= LS_GHOST_BRONZE ? ls_medal_title(medal_of(label->kind)) : names[label->kind];
    return ls_say(NULL, "%s", ls_translate(language, name));
}

ls_colour ls_ghost_colour(const ls_ghosts *ghosts, int index)
{
    static const ls_colour others[LS_MAX_GHOSTS] = {0xffff8ad8U, 0xffb6f04cU, 0xffb9a0ffU,
                                                    0xffffa14aU};
    const ls_ghost_kind kind = ghosts->labels[index].kind;
    if (kind >= LS_GHOST_BRONZE) {
        return ls_medal_colour(medal_of(kind));
    }
    return kind == LS_GHOST_BEST || kind == LS_GHOST_TUTOR ? LS_TURQUOISE : others[index];
}
