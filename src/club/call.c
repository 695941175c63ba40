#include "club/call.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_SUCCESS = 200, PAST_SUCCESSES = 300, TOO_MANY = 429, FIRST_SERVER_FAULT = 500 };

void ls_call_start(ls_call *call, const ls_network *network, const char *address, const char *token,
                   const ls_call_desc *desc)
{
    ls_call_end(call);
    char url[LS_URL_SIZE];
    const bool fits = snprintf(url, sizeof url, "%s/api/v1%s", address, desc->path) < LS_URL_SIZE;
    const ls_http_request request = {
        .method = desc->method ? desc->method : "GET",
        .url = url,
        .token = token[0] ? token : NULL,
        .type = desc->body.size > 0 ? "application/octet-stream" : NULL,
        .body = desc->body,
        .most_bytes = desc->wants_file ? LS_MAX_DOWNLOAD_BYTES : LS_MAX_JSON_BYTES,
    };
    call->network = network;
    call->wants_file = desc->wants_file;
    call->state = LS_CALL_WAITING;
    if (fits && address[0] && network->request) {
        call->channel = network->request(network->context, &request);
    }
}

static void hang_up(ls_call *call)
{
    if (call->channel) {
        call->network->close(call->network->context, call->channel);
        call->channel = 0;
    }
}

static ls_call_state judge_answer(ls_call *call)
{
    const bool succeeded = call->status >= FIRST_SUCCESS && call->status < PAST_SUCCESSES;
    if (succeeded && call->wants_file) {
        return LS_CALL_DONE;
    }
    call->document = ls_json_parse(ls_buffer_bytes(&call->body));
    if (succeeded) {
        return call->document ? LS_CALL_DONE : LS_CALL_GARBLED;
    }
    ls_json_text(ls_call_answer(call), "error", call->reason, sizeof call->reason);
    if (call->status == TOO_MANY || call->status >= FIRST_SERVER_FAULT) {
        /* With no reason, it is a proxy that cannot reach the club. */
        return call->reason[0] ? LS_CALL_BUSY : LS_CALL_UNREACHED;
    }
    return call->reason[0] ? LS_CALL_REFUSED : LS_CALL_GARBLED;
}

bool ls_call_hear(ls_call *call)
{
    if (call->state != LS_CALL_WAITING) {
        return false;
    }
    const ls_news news =
        call->channel ? call->network->receive(call->network->context, call->channel, &call->body)
                      : (ls_news){LS_FAILED};
    if (news.kind == LS_NO_NEWS) {
        return false;
    }
    hang_up(call);
    call->status = news.status;
    if (news.kind == LS_ANSWERED && !call->body.failed) {
        call->state = judge_answer(call);
    } else {
        call->state = LS_CALL_UNREACHED;
        ls_copy_text(call->reason, sizeof call->reason,
                     call->body.size > 0 ? (const char *)call->body.data : "");
    }
    return true;
}

void ls_call_end(ls_call *call)
{
    hang_up(call);
    ls_json_destroy(call->document);
    ls_buffer_free(&call->body);
    *call = (ls_call){0};
}

ls_json ls_call_answer(const ls_call *call)
{
    return (ls_json){call->document, 0};
}

ls_phrase ls_call_fault(const ls_call *call, const ls_language *language)
{
    switch (call->state) {
    case LS_CALL_REFUSED:
        return ls_say(language, LS_MARK("The club says: %s"),
                      ls_retell(language, call->reason).text);
    case LS_CALL_BUSY:
        return ls_say(language, LS_MARK("The club is busy. Try again in a moment."));
    case LS_CALL_UNREACHED:
        if (strstr(call->reason, "cert")) {
            return ls_say(language, LS_MARK("The club's certificate cannot be trusted."));
        }
        return ls_say(language, LS_MARK("The club cannot be reached. Check your connection."));
    case LS_CALL_GARBLED:
        return ls_say(language, LS_MARK("What answers at that address is not a club."));
    default:
        return (ls_phrase){""};
    }
}
