#!/usr/bin/env bash
# Prints the template of every message that a player reads, for translators. It fails, naming them,
# if the code that talks to the player holds words that are not marked; see src/text/message.h.
set -euo pipefail
cd "$(dirname "$0")/.."

gather() {
    xgettext --language=C --from-code=UTF-8 --omit-header --no-wrap --output=- "$@" 2>/dev/null
}

texts() {
    sed -n 's/^msgid\(_plural\)\? //p' | sort -u
}

# The faults of files are worded by ls_fail, for the game and the command line alike.
marks=(--keyword --keyword=LS_SAY:2 --keyword=LS_MARK "--keyword=LS_SAY_COUNT:2,3"
    --keyword=ls_fail:5 --keyword=ls_line_fail:3)
talkers=(src/{text,modes,run,ui,present,screens,game}/*.c src/controls/labels.c
    src/profile/settings.c)

# Words for people start with a capital, or have a space between them. Names in files do neither.
# The game's name is not translated, nor the reason of a static assertion: "every ...".
unmarked=$(comm -23 <(gather --extract-all "${talkers[@]}" | texts) \
    <(gather "${marks[@]}" "${talkers[@]}" | texts) |
    grep -E '^"[A-Z][a-z]|[a-z]{2} [a-z]{2}' | grep -Ev '^"(Longshore"|every )' || true)
if [[ -n $unmarked ]]; then
    printf 'These are not marked for translation:\n%s\n' "$unmarked" >&2
    exit 1
fi
xgettext --language=C --from-code=UTF-8 --package-name=Longshore --output=- "${marks[@]}" \
    src/*/*.c front/sdl/*.c
