#!/usr/bin/env bash
# Checks that the core has no writable global, and asks the C library only for memory, text and
# arithmetic: no file, clock, thread or exit. Usage: tools/check-core-symbols.sh ARCHIVE
set -euo pipefail

# stb keeps a few settings in globals, which we never change.
writable=$(nm --format=sysv --print-file-name "$1" | grep -E '\| *\.(data|bss|tdata|tbss)' |
    grep -Ev '\.data\.rel\.ro|:stb\.c\.o:' || true)

allowed='^(__)?(mem|str)[a-z]*(_chk)?$|^(malloc|calloc|realloc|aligned_alloc|free|qsort|bsearch)$'
allowed+='|^(__)?v?snprintf(_chk)?$|^__(stack_chk_fail|assert_fail|cpu_[a-z_0-9]*)$'
allowed+='|^(a?(sin|cos|tan)|sincos|tanh|atan2|exp2?|log(2|10)?|pow|sqrt|hypot|fmod|ldexp|frexp)f?$'
allowed+='|^(floor|ceil|trunc|l?l?round|l?l?rint|fmin|fmax)f?$|^_GLOBAL_OFFSET_TABLE_$'
foreign=$(comm -23 <(nm --undefined-only --just-symbols "$1" | sort -u) \
    <(nm --defined-only --just-symbols "$1" | sort -u) | grep -Ev "$allowed" || true)

if [[ -n $writable$foreign ]]; then
    printf 'The core has writable globals:\n%s\nor uses:\n%s\n' "$writable" "$foreign" >&2
    exit 1
fi
