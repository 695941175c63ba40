#!/bin/sh
# Cross-builds BUILD/windows/longshore.exe, with the art of the native build: build.sh BUILD
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
native=$(cd "$1" && pwd)
prefix=$native/windows/libraries/prefix
"$root/packaging/windows/libraries.sh" "$native/windows/libraries"

PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -S "$root" -B "$native/windows" \
    --toolchain "$root/cmake/mingw.cmake" --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" \
    -DLONGSHORE_DEVELOPMENT=OFF -DLONGSHORE_CONTENT="$native/content.pack"
cmake --build "$native/windows" --parallel "${JOBS:-1}" --target longshore
