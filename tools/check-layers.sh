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
    [art]="base raster"
    [scene]="base theme course sim raster art"
    [audio]="base"
    [controls]="base sim"
    [profile]="base course sim controls"
    [ui]="base sim raster art controls"
    [game]="base theme course sim replay raster art scene audio controls profile ui"
)

status=0
for folder in *; do
    while IFS=: read -r file line used; do
        if [[ " $folder ${builds_on[$folder]:-} " != *" $used "* ]]; then
            echo "src/$file:$line: $folder must not include $used" >&2
            status=1
        fi
    done < <(grep -Hno '^#include "[a-z]*/' "$folder"/* | sed 's/#include "//; s|/$||')
done
exit "$status"
