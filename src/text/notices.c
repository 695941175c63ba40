#include "text/notices.h"

#include <string.h>

#define LEAST_FAULT_SECONDS 4.0
#define LEAST_NEWS_SECONDS 2.0
#define READ_BYTES_A_SECOND 30.0

double ls_notices_life(const ls_notices *notices)
{
    const ls_notice *first = &notices->list[0];
    return (first->is_fault ? LEAST_FAULT_SECONDS : LEAST_NEWS_SECONDS) +
           (double)strlen(first->text) / READ_BYTES_A_SECOND;
}

static void remove_notice(ls_notices *notices, int index)
{
    notices->age = index == 0 ? 0 : notices->age;
    notices->count--;
    memmove(&notices->list[index], &notices->list[index + 1],
            (size_t)(notices->count - index) * sizeof notices->list[0]);
}

static void add(ls_notices *notices, const char *text, bool is_fault)
{
    for (int index = 0; index < notices->count; index++) {
        if (strcmp(notices->list[index].text, text) == 0) {
            return;
        }
    }
    if (notices->count < LS_MAX_NOTICES) {
        ls_notice *notice = &notices->list[notices->count++];
        notice->is_fault = is_fault;
        ls_copy_text(notice->text, sizeof notice->text, text);
    }
}

void ls_notices_warn(ls_notices *notices, const char *text)
{
    add(notices, text, true);
    if (notices->log) {
        notices->log(notices->context, text);
    }
}

void ls_notices_report(ls_notices *notices, const ls_error *error)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    ls_notices_warn(notices, text);
}

void ls_notices_inform(ls_notices *notices, const char *text)
{
    for (int index = notices->count - 1; index >= 0; index--) {
        if (!notices->list[index].is_fault) {
            remove_notice(notices, index);
        }
    }
    add(notices, text, false);
}

void ls_notices_advance(ls_notices *notices, double seconds)
{
    notices->age += notices->count > 0 ? seconds : 0;
    if (notices->count > 0 && notices->age > ls_notices_life(notices)) {
        remove_notice(notices, 0);
    }
}
