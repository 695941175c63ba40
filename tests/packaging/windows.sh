#!/usr/bin/env bash
# Plays the Windows program under Wine. Usage: xvfb-run -a tests/packaging/windows.sh BUILD-FOLDER
set -euo pipefail

build=$(cd "$1" && pwd)
fixtures=$(cd "$(dirname "$0")/../fixtures" && pwd)
scratch=$(mktemp -d)
export WINEPREFIX=$build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
trap 'wineserver --kill || true; wait; rm -rf "$scratch"' EXIT

# Every path has a space, and letters from outside Windows' code page.
mkdir "$scratch/Côte 海岸"
cd "$scratch/Côte 海岸"
cp "$build/windows/longshore.exe" .
saves=$PWD/Данные/longshore
export XDG_DATA_HOME=Z:$PWD/Данные

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

longshore() {
    wine longshore.exe "$@" | tr -d '\r'
}

# expect PATTERN COMMAND...: it succeeds, and prints a line that matches.
expect() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2}"$'\n'"$output"
    grep -qE -- "$1" <<<"$output" || fail "no \"$1\" from ${*:2}"$'\n'"$output"
}

await() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < deadline)) || fail "still not: $*"
        sleep 0.5
    done
}

check_replays() {
    for replay in race modern-race; do
        cp "$fixtures/replays/$replay.replay" 走行.replay
        expect '"verified":true' longshore verify 走行.replay
    done
}

check_old_saves() {
    mkdir -p "$(dirname "$saves")"
    cp -R "$fixtures/release-1.0.0/desktop" "$saves"
    expect 'Côte du Phare' longshore records
    expect '^hash faae1998e4932ca0$' longshore check Данные/longshore/courses/phare/phare.course
    expect '^Passed' longshore check Данные/longshore/music/every-line.song
    longshore backup -o Копия.zip
    rm -r "$saves"
    expect '^Imported 10 records' longshore restore Копия.zip
    rm -r "$saves"
}

hold_throttle_to_the_goal() {
    xdotool search --name '^Longshore$' windowfocus keydown Up 2>/dev/null || true
    grep -qs 'title="Été"' "$saves/records.txt"
}

check_race() {
    printf 'course "Été"\r\nstage beach traffic=0\r\nstraight 300\r\ngoal\r\n' >Été.course
    longshore play Été.course --mode race --handling modern &
    await hold_throttle_to_the_goal
    xdotool keyup Up
    wineserver --kill
    wait

    expect 'Été' longshore records
    expect '"verified":true.*"outcome":"goal"' "$build/longshore" verify "$saves"/replays/*
    longshore play --replay "Данные/longshore/replays/$(basename "$saves"/replays/*)" --frames 30
}

for part in replays old_saves race; do
    "check_$part"
    echo "$part: passed, at $SECONDS s"
done
