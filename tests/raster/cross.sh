#!/bin/bash
# Checks that the NEON and WebAssembly kernels equal the reference, under qemu and node, that an
# old x86-64 falls back to SSE2, and that all paint the same pictures as this machine.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT

build=(-std=c11 -O2 -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
    -Isrc -Itests src/raster/*.c src/base/jobs.c src/base/random.c
    tests/raster/jumble.c tests/raster/compare.c tests/raster/cross/main.c -lm)

# expect KERNEL COMMAND...: the command must pass, choose that kernel, and print the native digest.
expect() {
    local wanted="$1 $digest" printed
    printed=$("${@:2}")
    if [ "$printed" != "$wanted" ]; then
        echo "expected '$wanted', but got '$printed'" >&2
        exit 1
    fi
    echo "ok: $printed"
}

clang "${build[@]}" -o "$out/native"
native=$("$out/native")
digest=${native#* }
echo "ok: $native"
if [ "$(uname -m)" = x86_64 ]; then
    expect sse2 qemu-x86_64 -cpu qemu64 "$out/native"
fi

aarch64-linux-gnu-gcc -static "${build[@]}" -o "$out/arm"
expect neon qemu-aarch64 "$out/arm"

clang --target=wasm32-wasi -msimd128 -mbulk-memory -Wl,-z,stack-size=1048576 \
    "${build[@]}" -o "$out/compare.wasm"
expect wasm node --no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1 -e '
    const wasi = new (require("node:wasi").WASI)({version: "preview1", returnOnExit: true});
    const code = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
    const imports = {wasi_snapshot_preview1: wasi.wasiImport};
    process.exitCode = wasi.start(new WebAssembly.Instance(code, imports));
' "$out/compare.wasm"
