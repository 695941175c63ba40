#!/bin/bash
# Looks over all sixty tracks for a dull trick, an unfair medal or a car out of balance, in about
# three minutes. docs/handling.md says how to read it. It uses build/, so build first.
set -euo pipefail
cd "$(dirname "$0")/../.."

# The classes take turns, and each round of twelve starts one car on. So every car is searched on
# five tracks, and most places meet all three classes.
cars=(micro roadster electric buggy coupe formula hotrod sprint longtail camper muscle turbine)
mapfile -t tracks < <(basename -s .course data/courses/*-[123].course | LC_ALL=C sort)

for index in "${!tracks[@]}"; do
    car=${cars[(index + index / ${#cars[@]}) % ${#cars[@]}]}
    echo "${tracks[index]} in the $car"
    { build/longshore-search "${tracks[index]}" -c "$car" -n 1 -w 1 >/dev/null; } 2>&1
done
echo
tests/sim/figures.sh tracks "${tracks[@]}"
