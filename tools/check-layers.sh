#!/usr/bin/env bash
# Checks that each folder of src/ includes only the folders that it builds on.
set -euo pipefail
cd "$(dirname "$0")/../src"

declare -A builds_on=(
    [base]=""
    [theme]="base"
    [course]="base theme"
    [sim]="base course"
    [replay]="base course sim"
    [raster]="base"
    [coach]="base sim raster"
    [art]="base raster coach"
    [scene]="base theme course sim raster coach art"
    [audio]="base"
    [text]="base sim"
    [career]="base course sim text"
    [controls]="base sim text"
    [modes]="base course sim replay text"
    [profile]="base theme course sim replay text career controls modes"
    [net]="base course sim replay text career"
    [share]="base theme course sim replay coach audio text career modes profile"
    [run]="base course sim replay text career modes profile"
    [editor]="base course sim text"
    [club]="base theme course sim replay text modes profile run share"
    [ui]="base raster art text controls"
    [present]="base theme course sim replay raster art scene audio text career controls modes profile run ui"
    [screens]="base theme course sim art scene audio text career controls modes profile share net run editor ui present club"
    [game]="base sim raster coach art audio text present screens ui club"
)

status=0
for folder in *; do
    while IFS=: read -r file line used; do
        if [[ " $folder ${builds_on[$folder]:-} " != *" $used "* ]]; then
            echo "src/$file:$line: $folder must not include $used" >&2
            status=1
        fi
    done < <(grep -rHno '^#include "[a-z]*/' "$folder"/* | sed 's/#include "//; s|/$||')
done

# A screen's state is a type of its own .c file, so no file may include another's.
if grep -rHn '^#include ".*\.c"' . >&2; then
    status=1
fi

# Only the table of modes may tell them apart.
if grep -rHnE '[!=]= LS_MODE_|case LS_MODE_' {run,profile,present,screens,game} >&2; then
    echo "Give ls_mode_def a field for this, in place of comparing modes" >&2
    status=1
fi
exit "$status"
