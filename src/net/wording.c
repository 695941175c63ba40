/* What the numbers in packets say to a player. */
#include "net/packet.h"

#include "text/message.h"

const char *ls_parting_message(ls_parting parting)
{
    static const char *const messages[LS_PARTINGS] = {
        [LS_PARTING_LEFT] = "",
        [LS_PARTING_OLD_GAME] = LS_MARK("This game is older than the club. Update the game."),
        [LS_PARTING_OLD_CLUB] =
            LS_MARK("The club is older than this game. Ask its owner to update it."),
        [LS_PARTING_NO_ROOM] = LS_MARK("That room has closed, or the code is wrong."),
        [LS_PARTING_FULL] = LS_MARK("That room is full. Try another."),
        [LS_PARTING_BUSY] = LS_MARK("The club is busy. Try again in a minute."),
        [LS_PARTING_BARRED] = LS_MARK("The club does not let you race. Ask its owner."),
        [LS_PARTING_BAD_AGENDA] = LS_MARK("The club cannot hold that race. Choose another."),
        [LS_PARTING_RUBBISH] = LS_MARK("Dropped, as a message could not be read. Join again."),
        [LS_PARTING_FLOOD] = LS_MARK("Dropped for sending too much. Join again."),
        [LS_PARTING_WRONG_SEAT] = LS_MARK("Dropped for driving another's car. Join again."),
        [LS_PARTING_FAR_TICK] = LS_MARK("Dropped for running too far ahead. Join again."),
        [LS_PARTING_SILENT] = LS_MARK("Dropped for being away too long. Join again."),
        [LS_PARTING_REPLACED] = LS_MARK("You have joined this room from somewhere else."),
        [LS_PARTING_CLOSING] = LS_MARK("The club is closing. Try again in a minute."),
        [LS_PARTING_UNREACHABLE] = LS_MARK("The club cannot be reached. Check your connection."),
        [LS_PARTING_DIVERGED] =
            LS_MARK("This game does not drive as the club does. Update them both."),
    };
    return messages[parting];
}

const char *ls_phrase_message(int phrase)
{
    static const char *const messages[LS_PHRASES] = {
        LS_MARK("Hello!"), LS_MARK("Good luck!"), LS_MARK("Good race!"),
        LS_MARK("Sorry!"), LS_MARK("One moment"), LS_MARK("Goodbye!"),
    };
    return messages[phrase];
}
