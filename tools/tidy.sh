#!/usr/bin/env bash
# Runs clang-tidy on every C file. Usage: tools/tidy.sh BUILD-FOLDER JOBS
set -euo pipefail
cd "$(dirname "$0")/.."

# A file that the native build leaves out takes the flags of its nearest neighbour.
# stb.c holds only other people's code, and system_windows.c needs the Windows headers.
git ls-files -z '*.c' ':!src/base/stb.c' ':!front/host/system_windows.c' |
    xargs -0 -n 8 -P "$2" clang-tidy --quiet -p "$1" 2>&1 |
    sed '/warnings\? generated/d'
