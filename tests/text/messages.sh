#!/usr/bin/env bash
# Plants each kind of fault in a small copy of the project, and expects tools/messages.sh to name it.
set -euo pipefail
cd "$(dirname "$0")/../.."
copy=$(mktemp -d)
trap 'rm -r "$copy"' EXIT
cp --parents tools/messages.sh src/{screens/title,controls/labels,profile/settings}.c \
    front/web/site/{index.html,words.js} data/{languages/de.po,cups/riviera.cup} "$copy"
cd "$copy"
tools/messages.sh refresh

plant() {
    local file=$1 edit=$2 complaint=$3
    cp "$file" kept
    sed -i "$edit" "$file"
    if tools/messages.sh check --whole 2>report || ! grep -q "$complaint" report; then
        echo "after $edit in $file, it should have said \"$complaint\":" >&2
        cat report >&2
        exit 1
    fi
    mv kept "$file"
}

tools/messages.sh check --whole
plant src/screens/title.c 's/LS_MARK("Tap to start")/"Tap to start"/' '^"Tap to start"'
plant front/web/site/words.js '1i alert("This is new");' '^"This is new"'
plant src/screens/title.c 's/Tap to start/Tap to begin/' 'de.po lacks'
plant data/languages/de.po 's/"Taste %d"/"Taste %s"/' 'format specifications'
