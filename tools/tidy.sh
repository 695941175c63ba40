#!/usr/bin/env bash
# Runs clang-tidy on every C file. Usage: tools/tidy.sh FOLDER JOBS, where FOLDER holds the
# compile_commands.json of a `make test` build.
set -euo pipefail
cd "$(dirname "$0")/.."

# A file that the native build leaves out takes the flags of its nearest neighbour.
# stb.c holds only other people's code, and system_windows.c needs the Windows headers.
git ls-files -z '*.c' ':!src/base/stb.c' ':!front/host/system_windows.c' |
    xargs -0 -n 4 -P "$2" clang-tidy --quiet -p "$1" \
        --extra-arg=-I"$PWD"/{front,tests,tools} \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=40000} 2>&1 |
    sed '/warnings\? generated/d'
