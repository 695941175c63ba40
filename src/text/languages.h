/* The languages that the game speaks, which data/languages/list.txt names. English is first. */
#ifndef LS_TEXT_LANGUAGES_H
#define LS_TEXT_LANGUAGES_H

#include "base/pack.h"
#include "text/message.h"

typedef struct ls_listed_language {
    char code[LS_LANGUAGE_CODE_SIZE]; /* "de", "pt-BR" */
    char title[64];                   /* its own name for itself */
    char record[LS_RECORD_NAME_SIZE]; /* its catalogue's name in the content; empty for English */
} ls_listed_language;

/* False past the last. */
bool ls_language_at(ls_bytes content, int index, ls_listed_language *language);

/* Finds the first that is spoken of a list as a system or a browser gives it: "nl,de-AT;q=0.8" or
 * "de_AT.UTF-8". Another country's form of a language will do. If there is none, or the list is
 * NULL, it gives English and false. */
bool ls_language_match(ls_bytes content, const char *wanted, ls_listed_language *language);

/* With an empty catalogue it speaks English. The bytes must outlive it. */
ls_language ls_language_open(const ls_listed_language *language, ls_bytes catalogue);

/* Both at once, where the content is whole. */
ls_language ls_language_for(ls_bytes content, const char *wanted);

#endif
