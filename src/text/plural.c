/* Works out a catalogue's rule of plurals, by climbing through the precedence of C's operators. */
#include "base/text.h"
#include "text/phrasebook.h"

#include <string.h>

typedef struct reading {
    const char *at;
    int64_t count;
} reading;

enum { OR, AND, EQUAL, UNEQUAL, AT_MOST, AT_LEAST, LESS, MORE, REMAINDER, OPERATORS };

static const struct {
    const char *sign;
    int precedence;
} operators[OPERATORS] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},     [EQUAL] = {"==", 3},
    [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4},
    [LESS] = {"<", 4},     [MORE] = {">", 4},     [REMAINDER] = {"%", 5},
};

static bool take(reading *rule, const char *sign)
{
    rule->at += strspn(rule->at, " ");
    const bool found = ls_starts_with(rule->at, sign);
    rule->at += found ? strlen(sign) : 0;
    return found;
}

static int64_t apply(int sign, int64_t left, int64_t right)
{
    const int64_t values[OPERATORS] = {
        [OR] = left || right,
        [AND] = left && right,
        [EQUAL] = left == right,
        [UNEQUAL] = left != right,
        [AT_MOST] = left <= right,
        [AT_LEAST] = left >= right,
        [LESS] = (left < right),
        [MORE] = (left > right),
        [REMAINDER] = right ? left % right : 0,
    };
    return values[sign];
}

/* The next operator if it binds more tightly than `above`, and otherwise OPERATORS. */
static int take_operator(reading *rule, int above)
{
    int sign = 0;
    while (sign < OPERATORS &&
           !(operators[sign].precedence > above && take(rule, operators[sign].sign))) {
        sign++;
    }
    return sign;
}

/* Reads as far as the operators bind more tightly than `above`. */
static int64_t value_of(reading *rule, int above) /* NOLINT(misc-no-recursion) */
{
    int64_t value = 0;
    if (take(rule, "(")) {
        value = value_of(rule, 0);
        take(rule, ")");
    } else if (take(rule, "n")) {
        value = rule->count;
    }
    for (; *rule->at >= '0' && *rule->at <= '9'; rule->at++) {
        value = value * 10 + (*rule->at - '0');
    }
    for (int sign; (sign = take_operator(rule, above)) < OPERATORS;) {
        value = apply(sign, value, value_of(rule, operators[sign].precedence));
    }
    if (above == 0 && take(rule, "?")) {
        const int64_t if_so = value_of(rule, 0);
        take(rule, ":");
        const int64_t if_not = value_of(rule, 0);
        return value ? if_so : if_not;
    }
    return value;
}

int ls_plural_form(const char *rule, int count)
{
    return (int)value_of(&(reading){rule, count < 0 ? -(int64_t)count : count}, 0);
}
