#include "modes/modes.h"

#include "text/message.h"

#include <string.h>

static const ls_mode_def modes[LS_MODE_COUNT] = {
    [LS_MODE_CLASSIC] =
        {
            .title = LS_MARK("Classic"),
            .short_title = LS_MARK("Classic"),
            .aim = LS_MARK("Simple handling in traffic, with no clock to beat."),
            .shows_score = true,
            .simple = true,
        },
    [LS_MODE_ARCADE] =
        {
            .title = LS_MARK("Arcade"),
            .short_title = LS_MARK("Arcade"),
            .aim = LS_MARK("Reach each checkpoint before the clock runs out."),
            .harder = LS_MARK("Harder has less time and more traffic."),
            .ranks_by_score = true,
            .shows_score = true,
            .has_ending = true,
        },
    [LS_MODE_TRIAL] =
        {
            .title = LS_MARK("Time trial"),
            .short_title = LS_MARK("Trial"),
            .aim = LS_MARK("An empty road, with medals to win and your best run beside you."),
            .picks_road = true,
            .has_ghost = true,
        },
    [LS_MODE_RACE] =
        {
            .title = LS_MARK("Race"),
            .short_title = LS_MARK("Race"),
            .aim = LS_MARK("Beat the rivals to the goal."),
            .harder = LS_MARK("Harder has faster rivals."),
            .shows_score = true,
            .picks_road = true,
        },
};

const ls_mode_def *ls_mode_def_of(ls_mode mode)
{
    return &modes[mode];
}

bool ls_mode_named(const char *name, ls_mode *mode)
{
    for (int index = 0; index < LS_MODE_COUNT; index++) {
        if (strcmp(name, ls_mode_names[index]) == 0) {
            *mode = (ls_mode)index;
            return true;
        }
    }
    return false;
}

const ls_rules *ls_rules_named(const char *name)
{
    int row = 0;
    while (ls_rules_row(row) && strcmp(ls_rules_row(row)->name, name) != 0) {
        row++;
    }
    return ls_rules_row(row);
}

const char *ls_class_title(ls_class car_class)
{
    static const char *const titles[LS_CLASS_COUNT] = {LS_MARK("Touring"), LS_MARK("Sport"),
                                                       LS_MARK("Super")};
    return titles[car_class];
}

const char *ls_difficulty_title(ls_difficulty difficulty)
{
    static const char *const titles[LS_DIFFICULTY_COUNT] = {[LS_EASY] = LS_MARK("Easy"),
                                                            [LS_NORMAL] = LS_MARK("Normal"),
                                                            [LS_HARD] = LS_MARK("Hard"),
                                                            [LS_EXTREME] = LS_MARK("Extreme")};
    return titles[difficulty];
}
