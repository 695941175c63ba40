/* The examiner's own side. */
#include "base/pack.h"
#include "server/examine/examiner.h"
#include "server/examine/tasks.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>

enum { NICENESS = 10 };

static const struct task {
    const char *name;
    bool (*examine)(examination *exam, ls_error *error);
} tasks[] = {{"run", examine_run}, {"track", examine_track}, {"picture", examine_for_picture}};

static void cap(int resource, rlim_t soft, rlim_t hard)
{
    setrlimit((__rlimit_resource_t)resource, &(struct rlimit){soft, hard});
}

/* It gives way to the server, dies with it, and can open no file or socket. */
static void confine(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, NICENESS);
    cap(RLIMIT_CORE, 0, 0);
    cap(RLIMIT_CPU, MOST_EXAMINER_SECONDS, MOST_EXAMINER_SECONDS + 1);
#ifndef LS_SANITIZED /* the sanitizers reserve terabytes, and read /proc */
    cap(RLIMIT_DATA, MOST_EXAMINER_BYTES, MOST_EXAMINER_BYTES);
    cap(RLIMIT_NOFILE, 0, 0);
#endif
    prctl(PR_SET_NAME, EXAMINER_TITLE);
}

static void add_findings(const struct task *task, ls_bytes notes, ls_buffer *findings)
{
    examination exam = {notes, .facts = cJSON_CreateObject()};
    ls_pack_find(notes, "file", &exam.file);
    ls_error error;
    const bool passed = task->examine(&exam, &error);
    char *facts = cJSON_PrintUnformatted(exam.facts);
    if (passed) {
        findings->failed = !facts || exam.picture.failed;
        ls_pack_add(findings, "facts", ls_bytes_of_text(facts ? facts : ""));
        ls_pack_add(findings, "picture", ls_buffer_bytes(&exam.picture));
    } else {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, text);
        ls_pack_add(findings, "error", ls_bytes_of_text(text));
    }
    cJSON_free(facts);
    cJSON_Delete(exam.facts);
    ls_buffer_free(&exam.picture);
}

int examiner_main(const char *task)
{
    confine();
    ls_buffer notes = {0};
    uint8_t part[BUFSIZ];
    for (size_t count; (count = fread(part, 1, sizeof part, stdin)) > 0;) {
        ls_buffer_add(&notes, part, count);
    }
    ls_buffer findings = {0};
    for (int index = 0; index < LS_COUNT(tasks) && !notes.failed; index++) {
        if (strcmp(task, tasks[index].name) == 0) {
            add_findings(&tasks[index], ls_buffer_bytes(&notes), &findings);
        }
    }
    const bool told = findings.size > 0 && !findings.failed &&
                      fwrite(findings.data, findings.size, 1, stdout) == 1 && fflush(stdout) == 0;
    ls_buffer_free(&notes);
    ls_buffer_free(&findings);
    return told ? EXIT_SUCCESS : EXIT_FAILURE;
}
