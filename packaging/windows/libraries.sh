#!/bin/sh
# Cross-builds a static SDL2 from Debian's source: libraries.sh FOLDER
# It is installed in FOLDER/prefix, with the stb headers. The system's apt lists are left alone.
set -eu

toolchain="$(cd "$(dirname "$0")/../.." && pwd)/cmake/mingw.cmake"
mkdir -p "$1/lists/partial" "$1/prefix/include"
cd "$1"
[ ! -e complete ] || exit 0

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/lists" "$@"
}

echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "http://deb.debian.org/debian bookworm main" >sources.list
source_apt update
source_apt source libsdl2

cmake -S libsdl2-*/ -B sdl --toolchain "$toolchain" --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DSDL_SHARED=OFF \
    -DSDL_TEST=OFF -DSDL_SENSOR=OFF -DSDL_LOCALE=OFF -DSDL_POWER=OFF -DSDL_VULKAN=OFF \
    -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF
cmake --build sdl --parallel "${JOBS:-1}" --target install
cp -R /usr/include/stb prefix/include/
touch complete
