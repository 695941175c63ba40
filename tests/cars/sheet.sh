#!/bin/bash
# Writes build/cars.png: every car from behind, turning, in a crash and in its two liveries.
# It uses the libraries in build/, so build first.
set -euo pipefail
cd "$(dirname "$0")/../.."
cc -std=c11 -O2 -Isrc -Ifront -isystem /usr/include/stb tests/cars/sheet/main.c \
    build/liblongshore-core.a build/liblongshore-content.a -lm -o build/car-sheet
build/car-sheet >build/cars.png
