/* Verifies the replay on standard input and prints verify's JSON. It needs only the C library, so
 * that cross.sh can build it for any processor. */
#include "modes/report.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    ls_buffer bytes = {0};
    uint8_t block[BUFSIZ];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, stdin)) > 0;) {
        ls_buffer_add(&bytes, block, size);
    }
    ls_buffer json = {0};
    ls_error error;
    const bool verified = ls_report_verification("", ls_buffer_bytes(&bytes), &json, &error);
    fputs(json.failed ? "out of memory\n" : (const char *)json.data, stdout);
    ls_buffer_free(&bytes);
    ls_buffer_free(&json);
    return verified ? EXIT_SUCCESS : EXIT_FAILURE;
}
