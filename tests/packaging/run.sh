#!/usr/bin/env bash
# Checks a finished build as its users would meet it. Usage: tests/packaging/run.sh BUILD-FOLDER
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect PATTERN COMMAND...: it succeeds, and prints a line that matches.
expect() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2}"$'\n'"$output"
    grep -qE -- "$1" <<<"$output" || fail "no \"$1\" from ${*:2}"$'\n'"$output"
}

check_install() {
    cmake --install "$build" --prefix "$scratch/first" >/dev/null
    mv first prefix
    expect '"outcome":"goal"' prefix/bin/longshore sim tour
    prefix/bin/longshore play tour --demo --frames 5
    desktop-file-validate prefix/share/applications/longshore.desktop
    local version
    version=$(prefix/bin/longshore --version)
    expect "<release version=\"${version#* }\"" cat prefix/share/metainfo/*.xml
    expect 'SONAME +liblongshore\.so\.1$' objdump -p prefix/lib/liblongshore.so
}

options_in() {
    grep -oE -- '--[a-z][-a-z]*( [a-z]+(\|[a-z]+)+)?' | sort -u
}

check_manual() {
    local help manual
    help=$(prefix/bin/longshore --help)
    manual=$(zcat prefix/share/man/man6/longshore.6.gz | sed 's/\\-/-/g')
    diff <(options_in <<<"$help") <(options_in <<<"$manual") ||
        fail "--help (<) and packaging/longshore.6.in (>) have different options"
    diff <(sed -n 's/^  longshore \([a-z]\+\).*/\1/p' <<<"$help" | sort) \
        <(sed -n 's/^\.SS longshore \([a-z]\+\).*/\1/p' <<<"$manual" | sort) ||
        fail "--help (<) and packaging/longshore.6.in (>) have different commands"
}

# completions WORD...: what Tab offers for the last of the words after "longshore".
completions() {
    COMP_WORDS=(prefix/bin/longshore "$@")
    COMP_CWORD=$#
    _longshore "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

check_completion() {
    # shellcheck source=/dev/null
    source prefix/share/bash-completion/completions/longshore
    expect '^play edit sim shot .*verify.* --version$' completions ""
    expect '^--trace --traffic$' completions sim tour --tra
    expect '^-o --help$' completions map tour -
    expect '^classic arcade trial race$' completions play --mode ""
    expect '^cars courses cups$' completions list c
    expect '^tour$' completions join --course tou
    expect '^roadster$' completions sim tour --car roa
    expect '^pl pt-BR$|^pt-BR pl$' completions shot tour --language p
    expect '^first-light$' completions export first-l
    touch "town square.course"
    expect '^town square.course tour$' completions check to
}

run_examples() {
    expect '^Our driver finished in' "$1/driver"
    expect ' points in 30 ticks$' "$1/racer" classic 0.5
    expect '^0 of 120 apples$' "$1/orchard" 0.5
    expect '"driver":"script"' prefix/bin/longshore verify orchard.replay

}

check_examples() {
    local flags
    cp -R prefix/share/doc/longshore/examples .
    read -ra flags < <(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs longshore sdl2)
    cc -Wall -Wextra -Werror examples/driver.c -o driver "${flags[@]}"
    cc -Wall -Wextra -Werror examples/racer.c -o racer "${flags[@]}"
    cc -Wall -Wextra -Werror examples/orchard.c -o orchard "${flags[@]}" -lm

    LD_LIBRARY_PATH=prefix/lib run_examples .

    cmake -S examples -B built -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
    cmake --build built >/dev/null
    run_examples built

    # The manual's own program, as both C and C++.
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^```c$/,/^```$/{/^```/!p}' prefix/share/doc/longshore/library.md >first.c
    for compiler in "cc -std=c99" "c++ -x c++"; do
        $compiler -Wall -Wpedantic -Werror first.c -o first "${flags[@]}"
        LD_LIBRARY_PATH=prefix/lib expect '^[1-9][0-9]+ km/h$' ./first
    done
}

check_packages() {
    cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
    for library in libc6 libsdl2-2.0-0 libpng16-16 libsndfile1 libvorbisfile3; do
        expect "$library \(>= " dpkg-deb --field packages/*.deb Depends
    done
    expect 'libsdl2-2.0-0 \(>= 2\.0\.(1?[0-9]|20)\)' dpkg-deb --field packages/*.deb Depends
    expect 'ca-certificates' dpkg-deb --field packages/*.deb Depends
    dpkg-deb --extract packages/*.deb deb
    mkdir tarball
    tar -xf packages/*.tar.gz -C tarball --strip-components=1
    diff <(cd prefix && find . | sort) <(cd deb/usr && find . | sort) || fail "the .deb differs"
    diff -r deb/usr tarball || fail "the tarball differs"
    expect '"ticks":60,' deb/usr/bin/longshore sim classic --ticks 60

    local notices=deb/usr/share/doc/longshore/notices
    expect 'Google' cat $notices/fonts-roboto-unhinted
    expect 'SIL OPEN FONT LICENSE' cat $notices/fonts-kaushanscript
    expect 'Sean Barrett' cat $notices/libstb-dev
    expect 'Apache License' cat $notices/Apache-2.0
    for notice in 'MIT License' 'Roboto.*Google' 'Kaushan' 'SIL OPEN FONT LICENSE' 'Sean Barrett'; do
        expect "$notice" cat $notices/../copyright
    done
}

# retroarch_shot PNG FRAMES CONTENT SETTING...: CONTENT may be empty.
retroarch_shot() {
    cp "$here/retroarch.cfg" .
    printf '%s\n' "libretro_directory = \"$scratch/cores\"" \
        "libretro_info_path = \"$scratch/cores\"" "${@:4}" >>retroarch.cfg
    retroarch --verbose -c retroarch.cfg -L "$scratch/cores/longshore_libretro.so" --max-frames="$2" \
        --max-frames-ss --max-frames-ss-path="$1" ${3:+"$3"} >retroarch.log 2>&1 ||
        fail "RetroArch stopped: $(cat retroarch.log)"
    expect '^1280x720 [0-9]{5,} colours$' identify -format '%wx%h %k colours' "$1"
}

check_retroarch() {
    mkdir cores
    cp "$build"/longshore_libretro.{so,info} cores
    retroarch_shot title.png 60 ""

    # Running three frames ahead, by either method, shows what would have come three frames later.
    prefix/bin/longshore sim tour --ticks 600 --record run.replay >/dev/null
    retroarch_shot later.png 33 run.replay 'rewind_enable = "true"'
    expect 'Initializing rewind buffer' cat retroarch.log
    for second_copy in false true; do
        retroarch_shot ahead.png 30 run.replay 'run_ahead_enabled = "true"' \
            'run_ahead_frames = "3"' "run_ahead_secondary_instance = \"$second_copy\""
        cmp later.png ahead.png || fail "run-ahead shows another frame: $(cat retroarch.log)"
    done
}

# program PATH SCRIPT
program() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# With stand-ins for Node.js and micromamba, so that nothing is downloaded.
check_node() {
    local install=(env PATH="$scratch/old:$PATH" "$here/../../tools/install-node.sh" "$scratch/node")
    mkdir -p old new/bin
    program old/node 'echo v18.20.4'
    program old/npm true
    program new/bin/node 'echo v20.1.0'
    program new/bin/npm true
    program old/micromamba 'cp -R new node'
    expect "^$scratch/node/bin$" "${install[@]}"
    expect '^v20' node/bin/node
    program old/node 'echo v22.0.0'
    expect "^$scratch/old$" "${install[@]}"
}

for part in install manual completion examples packages retroarch node; do
    "check_$part"
    echo "$part: passed, at $SECONDS s"
done
