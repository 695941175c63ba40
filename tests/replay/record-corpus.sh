#!/bin/bash
# Records the replay corpus into a folder, with the libraries in build/, so build first.
# Released replays must verify for good: record over tests/fixtures/replays only before a release.
set -euo pipefail
folder=$(realpath "${1:?usage: record-corpus.sh FOLDER}")
cd "$(dirname "$0")/../.."
cc -std=c11 -O2 -Isrc -Ifront tests/replay/corpus/main.c \
    build/liblongshore-core.a build/liblongshore-content.a -lm -o build/record-corpus
mkdir -p "$folder"
cd "$folder"
"$OLDPWD/build/record-corpus"
