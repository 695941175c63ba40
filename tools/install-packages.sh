#!/bin/sh
# Installs the packages that are missing from the given groups of packages.txt.
set -eu

list="$(dirname "$0")/packages.txt"
wanted=$(for group in "$@"; do sed -n "s/^$group //p" "$list"; done | tr ' ' '\n' | sort -u)

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    # Package names differ elsewhere. CMake stops at the first thing that it cannot find.
    echo "This is not Debian or Ubuntu, so nothing is installed for you. Longshore needs your"
    echo "system's equivalents of these packages:"
    echo "$wanted" | tr '\n' ' ' | fold -s -w 90
    echo
    exit 0
fi

missing=""
for package in $wanted; do
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
        missing="$missing $package"
    fi
done
[ -n "$missing" ] || exit 0

as_root=""
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run:" >&2
        echo "  apt-get update && apt-get install --no-install-recommends$missing" >&2
        exit 1
    fi
    as_root=sudo
fi

echo "Installing missing packages:$missing"
# One broken third-party source fails the update, but need not stop the install.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
