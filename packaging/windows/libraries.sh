#!/bin/sh
# Cross-builds static SDL2 and cJSON from Debian's sources: libraries.sh FOLDER
# They are installed in FOLDER/prefix, with the stb headers. The system's apt lists are left alone.
set -eu

toolchain="$(cd "$(dirname "$0")/../.." && pwd)/cmake/mingw.cmake"
mkdir -p "$1/lists/partial" "$1/prefix/include"
cd "$1"
[ ! -e complete ] || exit 0

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/lists" "$@"
}

cross_build() {
    source=$1
    shift
    cmake -S "$source" -B "$source/build" --toolchain "$toolchain" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$PWD/prefix" "$@"
    cmake --build "$source/build" --parallel "${JOBS:-1}" --target install
}

echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "http://deb.debian.org/debian bookworm main" >sources.list
source_apt update
source_apt source libsdl2 cjson

cross_build libsdl2-*/ -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_SENSOR=OFF -DSDL_LOCALE=OFF \
    -DSDL_POWER=OFF -DSDL_VULKAN=OFF -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF
cross_build cjson-*/ -DBUILD_SHARED_LIBS=OFF -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
cp -R /usr/include/stb prefix/include/
touch complete
