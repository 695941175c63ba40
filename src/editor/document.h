/* A text, and every change that has been made to it. A change is kept as the bytes that it took out
 * and put in, so undoing gives back the very same text. */
#ifndef LS_EDITOR_DOCUMENT_H
#define LS_EDITOR_DOCUMENT_H

#include "base/bytes.h"

/* A segment of a stage. */
typedef struct ls_mark {
    int stage, segment;
} ls_mark;

/* Start it zeroed but for the text. */
typedef struct ls_document {
    ls_buffer text;
    ls_buffer changes; /* oldest first */
    int done;          /* the rest have been undone */
} ls_document;

void ls_document_free(ls_document *document);

/* Makes it that text, and forgets what had been undone. `cursor` is where undoing returns to.
 * False, with nothing changed, if memory runs out. */
bool ls_document_change(ls_document *document, ls_bytes text, ls_mark cursor);

bool ls_document_can_undo(const ls_document *document);
bool ls_document_can_redo(const ls_document *document);

/* Each exchanges `cursor` with the one that the change holds. False if nothing was done. */
bool ls_document_undo(ls_document *document, ls_mark *cursor);
bool ls_document_redo(ls_document *document, ls_mark *cursor);

#endif
