#!/bin/bash
# Checks that the whole corpus verifies, with the same hashes, under gcc and clang at -O0 and -O3,
# on aarch64 under qemu, and as WebAssembly under node. It adds runs of the second generator's
# roads, which build/longshore records, so build first. Usage: cross.sh [HOW_MANY_ROADS]
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT

flags=(-std=c11 -ffp-contract=off -Isrc -isystem /usr/include/stb)
sources=(src/{base,theme,course,sim,sim/modern,replay,text,modes}/*.c tests/replay/cross/main.c)

drivers=(novice steady expert)
for seed in $(seq "${1:-3}"); do
    build/longshore generate --generator 2 --seed "$seed" >"$out/road.course"
    build/longshore sim "$out/road.course" --driver "${drivers[seed % 3]}" \
        --record "$out/road-$seed.replay" >/dev/null
done

run_wasi() {
    node --no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1 -e '
        const wasi = new (require("node:wasi").WASI)({version: "preview1", returnOnExit: true});
        const code = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
        const imports = {wasi_snapshot_preview1: wasi.wasiImport};
        process.exitCode = wasi.start(new WebAssembly.Instance(code, imports));
    ' "$1"
}

# check NAME RUNNER COMPILER...: builds the verifier, and keeps what it says of each replay.
check() {
    local name=$1 runner=$2 replay
    "${@:3}" "${flags[@]}" "${sources[@]}" -lm -o "$out/$name"
    for replay in tests/fixtures/replays/*.replay "$out"/*.replay; do
        if ! "$runner" "$out/$name" <"$replay" >>"$out/$name.json"; then
            echo "$name: $replay: $(tail -n 1 "$out/$name.json")" >&2
            exit 1
        fi
    done
}

check gcc-O0 env gcc -O0 &
jobs=($!)
check gcc-O3 env gcc -O3 -march=native &
jobs+=($!)
check clang-O0 env clang -O0 &
jobs+=($!)
check clang-O3 env clang -O3 -march=native &
jobs+=($!)
check aarch64 qemu-aarch64 aarch64-linux-gnu-gcc -O2 -static &
jobs+=($!)
check wasm run_wasi clang --target=wasm32-wasi -O2 -Wl,-z,stack-size=1048576 &
jobs+=($!)

failures=0
for job in "${jobs[@]}"; do
    wait "$job" || failures=$((failures + 1))
done
[ "$failures" -eq 0 ]
for answers in "$out"/*.json; do
    diff "$out/gcc-O0.json" "$answers"
    echo "ok: $(basename "$answers" .json) verifies $(wc -l <"$answers") replays"
done
