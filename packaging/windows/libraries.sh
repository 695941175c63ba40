#!/bin/sh
# Cross-builds the static libraries that the game needs from Debian's sources: libraries.sh FOLDER
# They are installed in FOLDER/prefix, with the stb headers. The system's apt lists are left alone.
set -eu

toolchain="$(cd "$(dirname "$0")/../.." && pwd)/cmake/mingw.cmake"
mkdir -p "$1/lists/partial" "$1/prefix/include" "$1/prefix/lib/pkgconfig"
cd "$1"
prefix=$PWD/prefix

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/lists" "$@"
}

# build PACKAGE [CMAKE OPTIONS]
build() {
    package=$1
    shift
    [ ! -e "$package.complete" ] || return 0
    source_apt update
    source_apt source "$package"
    cmake -S "$package"-*/ -B "build/$package" --toolchain "$toolchain" --log-level=WARNING \
        -Wno-dev -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build "build/$package" --parallel "${JOBS:-1}" --target install
    touch "$package.complete"
}

echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "http://deb.debian.org/debian bookworm main" >sources.list

# Debian builds zlib for Windows itself. Its DLL is left behind, so that nothing links to that.
mingw=/usr/x86_64-w64-mingw32
cp -Rp /usr/include/stb $mingw/include/zlib.h $mingw/include/zconf.h prefix/include/
cp -p $mingw/lib/libz.a prefix/lib/
cp -p $mingw/lib/pkgconfig/zlib.pc prefix/lib/pkgconfig/

build libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
build libogg -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF
build libvorbis
build libzip -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF \
    -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_COMMONCRYPTO=OFF -DENABLE_GNUTLS=OFF \
    -DENABLE_MBEDTLS=OFF -DENABLE_OPENSSL=OFF -DENABLE_WINDOWS_CRYPTO=OFF
build libsdl2 -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF \
    -DSDL_VULKAN=OFF -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF

# These name the prefix as it is spelt, so a space in it would split their paths.
# shellcheck disable=SC2016 # the variable is pkg-config's
sed -i 's|=/.*/prefix|=${pcfiledir}/../..|' prefix/lib/pkgconfig/*.pc
