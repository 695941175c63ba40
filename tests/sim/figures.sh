#!/bin/bash
# Prints the measured tables of docs/handling.md (modern) or docs/vintage.md (vintage).
# tools/search/survey.sh runs a third set (tracks). It uses the libraries in build/, so build first.
set -euo pipefail
cd "$(dirname "$0")/../.."
cc -std=c11 -O2 -Isrc -Ifront -Itests "tests/sim/figures/${1:-modern}.c" tests/sim/{measure,person}.c \
    build/liblongshore-core.a build/liblongshore-content.a -lm -o build/sim-figures
build/sim-figures "${@:2}"
