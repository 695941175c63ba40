#!/usr/bin/env bash
# Usage: run.sh BUILD SECONDS TARGET [LIBFUZZER-OPTION...]
# Fuzzes one target. Its corpus, and any input that fails, are kept under BUILD/TARGET.
# To run such an input again: LONGSHORE_FUZZ_TARGET=TARGET BUILD/longshore-fuzz FILE
set -euo pipefail

build=$(realpath "$1")
seconds=$2
target=$3
shift 3
cd "$(dirname "$0")/../.."
work=$build/$target
mkdir -p "$work/corpus"

# The seeds are the game's own files. The words to try are those that the readers look for.
length=4096
case $target in
course) seeds=(data/courses/classic.course tests/fixtures/courses/*.course) readers=(src/course) ;;
theme) seeds=(data/themes/* tests/fixtures/courses/*.theme) readers=(src/theme) ;;
song) seeds=(data/songs/*.song data/songs/*/*) readers=(src/audio) length=8192 ;;
car) seeds=(data/cars/{saloon,lorry,roadster}.car) readers=(src/coach src/sim/spec.c) length=8192 ;;
cup) seeds=(tests/fixtures/cups/*) readers=(src/career/cup.c) ;;
career) seeds=(tests/fixtures/career-*) readers=(src/profile/logbook.c src/career/cup.c) ;;
settings) seeds=(tests/fixtures/settings-*) readers=(src/profile src/controls) ;;
records) seeds=(tests/fixtures/records-*) readers=(src/profile/records_file.c src/sim/rules.c) ;;
script) seeds=() readers=(src/replay/script.c) ;;
replay) seeds=(tests/fixtures/replays/rewound.replay) readers=(src/replay src/sim) length=8192 ;;
link) seeds=(tests/fixtures/sharing/{course,contest}-1.link) readers=(src/share src/replay/header.c) ;;
bundle) seeds=(tests/fixtures/sharing/*.zip) readers=(src/share/names.c) length=8192 ;;
contest) seeds=(tests/fixtures/sharing/*.contest) readers=(src/share/contest.c src/sim/rules.c) ;;
club) seeds=() readers=(src/club) ;;
clubs) seeds=(tests/fixtures/clubs-*) readers=(src/club/papers.c) ;;
live) seeds=() readers=(src/sim/rules.c) length=2048 ;;
request) seeds=() readers=(front/server/{api,http,pages}) length=1024 ;;
state) seeds=() readers=(src/sim/rules.c) length=64 ;;
*) echo "run.sh: there is no target named $target" >&2 && exit 2 ;;
esac
cp "${seeds[@]}" tests/fuzz/cases/"$target"/* "$work/corpus"
{
    grep -rhoE '"[a-z][-a-z0-9]*"' "${readers[@]}" | sed 'p; s/^"/" /; s/"$/="/'
    basename -s .theme data/themes/* | sed 's/.*/"&"/'
    cat tests/fuzz/engine/values.dict
} | sort -u >"$work/words.dict"

export LONGSHORE_FUZZ_TARGET=$target UBSAN_OPTIONS=print_stacktrace=1
exec "$build/longshore-fuzz" -max_total_time="$seconds" -max_len="$length" -timeout=120 \
    -entropic_scale_per_exec_time=1 \
    -dict="$work/words.dict" -artifact_prefix="$work/" -print_final_stats=1 "$@" "$work/corpus"
