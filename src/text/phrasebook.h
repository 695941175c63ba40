/* A language's messages, as gettext's msgfmt writes them: sorted, and least byte first. They are
 * part of the build, so they are trusted. */
#ifndef LS_TEXT_PHRASEBOOK_H
#define LS_TEXT_PHRASEBOOK_H

int ls_phrasebook_count(const void *catalogue);

/* The English of a message, after its context if it has one. */
const char *ls_phrasebook_message(const void *catalogue, int index);

/* Its English for more than one; NULL if it has no plural. */
const char *ls_phrasebook_plural(const void *catalogue, int index);

/* Its translation, in the form for that count. */
const char *ls_phrasebook_form(const void *catalogue, int index, int count);

/* For ls_language.find. */
const char *ls_phrasebook_find(const void *catalogue, const char *message, int count);

/* The value of a rule of plurals, which is an expression in C such as "n%10==1 ? 0 : 1". */
int ls_plural_form(const char *rule, int count);

#endif
