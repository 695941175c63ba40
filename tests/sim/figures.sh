#!/bin/bash
# Prints the tables of docs/handling.md: the routes and the rivals.
# It uses the libraries in build/, so build first.
set -euo pipefail
cd "$(dirname "$0")/../.."
cc -std=c11 -O2 -Isrc -Ifront tests/sim/figures/main.c \
    build/liblongshore-core.a build/liblongshore-content.a -lm -o build/sim-figures
build/sim-figures
