/* Gives libFuzzer the target that LONGSHORE_FUZZ_TARGET names. See ../run.sh. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { NUMBER_SIZE = 24, MOST_COPIES = 200 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("LONGSHORE_FUZZ_TARGET");
    fuzz_require(name != NULL);
    ls_error error;
    fuzz_run(name, (ls_bytes){data, size}, &error);
    return 0;
}

typedef struct text {
    uint8_t *data;
    size_t size, room;
} text;

static void replace(text *input, size_t from, size_t to, ls_bytes with)
{
    const size_t size = input->size - (to - from) + with.size;
    if (size <= input->room) {
        memmove(input->data + from + with.size, input->data + to, input->size - to);
        memcpy(input->data + from, with.data, with.size);
        input->size = size;
    }
}

/* The limits of our formats are round numbers, so a round number is often exactly at one. */
static void change_number(text *input, size_t from, ls_random *random)
{
    static const double leads[] = {0, 1, 1, 1, 2, 3, 4, 5, 6, 8, 12, -1, -1, -2, -5, -12};
    static const double scales[] = {1e-12, 1e-3, 0.01, 0.1, 1,   1,   1,
                                    1,     10,   100,  1e3, 1e4, 1e5, 1e6};
    while (from + 1 < input->size &&
           !(strchr(" =", input->data[from]) && isdigit(input->data[from + 1]))) {
        from++;
    }
    size_t to = ++from;
    while (to < input->size && (isdigit(input->data[to]) || input->data[to] == '.')) {
        to++;
    }
    const double lead = leads[ls_random_below(random, LS_COUNT(leads))];
    const double scale = scales[ls_random_below(random, LS_COUNT(scales))];
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%.*f", scale < 1 ? 12 : 0, lead * scale);
    replace(input, from, to, ls_bytes_of_text(number));
}

/* Drops a line, or repeats it: sometimes often enough to fill a table. */
static void change_line(text *input, size_t from, ls_random *random)
{
    size_t to = from;
    while (from > 0 && input->data[from - 1] != '\n') {
        from--;
    }
    while (to < input->size && input->data[to++] != '\n') {
    }
    const int choice = ls_random_below(random, 8);
    const int copies = choice == 0 ? ls_random_below(random, MOST_COPIES) : 2 * (choice < 3);
    ls_buffer lines = {0};
    for (int copy = 0; copy < copies; copy++) {
        ls_buffer_add(&lines, input->data + from, to - from);
    }
    replace(input, from, to, copies > 0 ? ls_buffer_bytes(&lines) : ls_bytes_of_text(""));
    ls_buffer_free(&lines);
}

/* Most random bytes only make a file that is refused. These edits tend to keep it legal. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    ls_random random = {seed};
    const int choice = ls_random_below(&random, 8);
    if (choice < 3 || size == 0 || memchr(data, '\n', size) == NULL) {
        return LLVMFuzzerMutate(data, size, room);
    }
    text input = {data, size, room};
    const size_t place = (size_t)ls_random_below(&random, (int)size);
    if (choice == 3) {
        change_line(&input, place, &random);
    } else {
        change_number(&input, place, &random);
    }
    return input.size;
}
