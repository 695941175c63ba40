#!/bin/bash
# Prints the expert's time in each car on each of the tour's stages, and fails if a class is out
# of balance. It uses the libraries in build/, so build first.
set -euo pipefail
cd "$(dirname "$0")/../.."
cc -std=c11 -O2 -Isrc -Ifront tests/cars/balance/main.c \
    build/liblongshore-core.a build/liblongshore-content.a -lm -o build/car-balance
build/car-balance
