#!/bin/sh
# Prints the folder of a Node.js that is new enough for the browser's tests: install-node.sh FOLDER
# If the one on the PATH is missing, too old or without npm, it installs one in FOLDER. That comes
# from conda-forge, since Debian 12's is too old for Playwright.
set -eu

oldest=20

is_fit() {
    version=$("$1/node" --version 2>/dev/null | sed 's/^v//; s/\..*//')
    [ "${version:-0}" -ge $oldest ] && [ -x "$1/npm" ]
}

on_path=$(dirname "$(command -v node || echo /nowhere/node)")
if is_fit "$on_path"; then
    echo "$on_path"
    exit 0
fi

if ! is_fit "$1/bin"; then
    if ! command -v micromamba >/dev/null; then
        echo "The browser's tests need Node.js $oldest or later, with npm. Install that, or" >&2
        echo "micromamba, with which this script installs it." >&2
        exit 1
    fi
    echo "Installing Node.js $oldest in $1" >&2
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
        "nodejs=$oldest" >&2
fi
echo "$1/bin"
