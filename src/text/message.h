/* Every message that a player reads is written in English inside LS_SAY, as a whole sentence with
 * printf's placeholders. tools/messages.sh gathers them with gettext's tools.
 *
 *     ls_ui_text(ui, x, y, type, "%s", LS_SAY(ui, "Lap %d of %d", lap, laps));
 *
 * A table cannot hold a call, so there a message stands in LS_MARK, and LS_MARKED says it later.
 * Where one English word has two meanings, LS_MARK_IN gives it a context. */
#ifndef LS_TEXT_MESSAGE_H
#define LS_TEXT_MESSAGE_H

#include "base/error.h"

enum { LS_LANGUAGE_CODE_SIZE = 16 };

/* Zeroed, it is English. The others come from languages.h. */
typedef struct ls_language {
    /* Gives the form of a message for that count, with the same placeholders; or NULL. */
    const char *(*find)(const void *catalogue, const char *message, int count);
    const void *catalogue;
    char code[LS_LANGUAGE_CODE_SIZE];
} ls_language;

/* Text returned by value, so that it can be used in a call. It has room for a path. */
typedef struct ls_phrase {
    char text[LS_ERROR_TEXT_SIZE];
} ls_phrase;

/* `language` may be NULL, for English. */
ls_phrase ls_say(const ls_language *language, const char *message, ...) LS_PRINTF(2, 3);
ls_phrase ls_say_count(const ls_language *language, const char *one, const char *many, int count);
const char *ls_translate(const ls_language *language, const char *message);

/* For a title or a description from data/. A user's own is given back as it is. */
const char *ls_translate_content(const ls_language *language, const char *text);

/* For text that was printed in English from a marked message, as an ls_error's is. */
ls_phrase ls_retell(const ls_language *language, const char *text);

/* `speaker` is anything with a `language`. What the first two give lasts to the statement's end. */
#define LS_SAY(speaker, ...) (ls_say((speaker)->language, __VA_ARGS__).text)
#define LS_SAY_COUNT(speaker, one, many, count)                                                    \
    (ls_say_count((speaker)->language, one, many, count).text)
#define LS_MARK_IN(context, message) (context "\004" message)
#define LS_MARKED(speaker, message) ls_translate((speaker)->language, message)
#define LS_CONTENT(speaker, text) ls_translate_content((speaker)->language, text)

/* Adds a part to a caption, after a dot if it is not the first. An empty part is left out. */
void ls_caption_add(ls_phrase *caption, const char *part);

#endif
