#include "editor/document.h"

#include "base/compare.h"
#include "editor/rewrite.h"

/* `size` bytes of the text, from `at`, stand where `other` once did or will again. */
typedef struct change {
    size_t at, size;
    ls_buffer other;
    ls_mark cursor;
} change;

static int count_of(const ls_document *document)
{
    return (int)(document->changes.size / sizeof(change));
}

static change *change_at(const ls_document *document, int index)
{
    return (change *)document->changes.data + index;
}

static void keep_only(ls_document *document, int count)
{
    for (int index = count; index < count_of(document); index++) {
        ls_buffer_free(&change_at(document, index)->other);
    }
    document->changes.size = (size_t)count * sizeof(change);
}

void ls_document_free(ls_document *document)
{
    keep_only(document, 0);
    ls_buffer_free(&document->changes);
    ls_buffer_free(&document->text);
    document->done = 0;
}

/* Doing and undoing are the same exchange. */
static bool exchange(ls_document *document, change *made, ls_mark *cursor)
{
    ls_buffer text = {0};
    ls_buffer taken = {0};
    ls_text_assign(&text, ls_buffer_bytes(&document->text));
    ls_text_splice(&text, made->at, made->size, ls_buffer_bytes(&made->other));
    if (made->size > 0) {
        ls_buffer_add(&taken, document->text.data + made->at, made->size);
    }
    if (text.failed || taken.failed) {
        ls_buffer_free(&text);
        ls_buffer_free(&taken);
        return false;
    }
    change undone = *made;
    *made = (change){undone.at, undone.other.size, taken, *cursor};
    *cursor = undone.cursor;
    ls_buffer_free(&undone.other);
    ls_buffer_free(&document->text);
    document->text = text;
    return true;
}

bool ls_document_change(ls_document *document, ls_bytes text, ls_mark cursor)
{
    const ls_bytes old = ls_buffer_bytes(&document->text);
    if (ls_same_bytes(old, text)) {
        return true;
    }
    const size_t shorter = old.size < text.size ? old.size : text.size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && old.data[head] == text.data[head]) {
        head++;
    }
    while (head + tail < shorter &&
           old.data[old.size - 1 - tail] == text.data[text.size - 1 - tail]) {
        tail++;
    }
    change made = {head, old.size - head - tail};
    if (text.size > head + tail) {
        ls_buffer_add(&made.other, text.data + head, text.size - head - tail);
    }
    keep_only(document, document->done);
    document->changes.failed = made.other.failed;
    ls_buffer_add(&document->changes, &made, sizeof made);
    if (document->changes.failed) {
        ls_buffer_free(&made.other);
        return false;
    }
    return ls_document_redo(document, &cursor);
}

bool ls_document_can_undo(const ls_document *document)
{
    return document->done > 0;
}

bool ls_document_can_redo(const ls_document *document)
{
    return document->done < count_of(document);
}

bool ls_document_undo(ls_document *document, ls_mark *cursor)
{
    const bool undone = ls_document_can_undo(document) &&
                        exchange(document, change_at(document, document->done - 1), cursor);
    document->done -= undone;
    return undone;
}

bool ls_document_redo(ls_document *document, ls_mark *cursor)
{
    const bool redone = ls_document_can_redo(document) &&
                        exchange(document, change_at(document, document->done), cursor);
    document->done += redone;
    return redone;
}
