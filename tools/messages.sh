#!/usr/bin/env bash
# The messages that a player reads, and their translations: see docs/languages.md.
#
#   tools/messages.sh [template]       prints gettext's template of them all
#   tools/messages.sh check            fails on one that is not marked, or has wrong placeholders
#   tools/messages.sh check --whole    also fails on one that some language lacks
#   tools/messages.sh refresh [CODE]   brings the .po files up to date with the sources
#   tools/messages.sh missing CODE     prints what a language lacks, as a .po file
#   tools/messages.sh merge CODE FILE  takes in the translations of such a file
set -euo pipefail
shopt -s nullglob globstar
if [[ ${1:-} == merge ]]; then
    incoming=$(realpath "${3:?name the file to merge}")
fi
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

layout=(--no-wrap --add-location=file)
c_marks=(--keyword --keyword=LS_SAY:2 --keyword=LS_MARK "--keyword=LS_MARK_IN:1c,2"
    "--keyword=LS_SAY_COUNT:2,3" "--keyword=ls_say_count:2,3"
    --keyword=ls_fail:5 --keyword=ls_line_fail:3
    --flag=LS_SAY:2:c-format --flag=LS_MARK:1:c-format --flag=LS_MARK_IN:2:c-format
    --flag=ls_fail:5:c-format --flag=ls_line_fail:3:c-format)
script_marks=(--keyword --keyword=say --keyword=mark "--keyword=sayCount:1,2")
sources=(src/**/*.c front/{sdl,host,music,web}/*.c front/server/{api,pages}/*.c)
scripts=(front/web/site/**/*.js)
talkers=(src/{text,modes,run,ui,present,screens,game}/**/*.c src/controls/labels.c
    src/profile/settings.c)

gather() {
    xgettext --from-code=UTF-8 --add-comments=Translators --force-po --output=- "$@" 2>/dev/null |
        sed 's/charset=CHARSET/charset=UTF-8/'
}

# The titles and descriptions in data/, but not the names of rivals and songs.
content() {
    grep -HoP '^(course|cup|about|title|scene \S+|stage .* title=) *"\K[^"]+' \
        data/{cups,courses,school,themes,cars,endings}/*.* |
        sed -E 's/^([^:]*):(.*)/\n#: \1\nmsgctxt "content"\nmsgid "\2"\nmsgstr ""/' |
        cat <(printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n') - | msguniq
}

# The page's own words.
page() {
    grep -oP '(aria-label="|>)\K(?!Longshore<)[A-Z][^<>"]*(?=[<"])' front/web/site/index.html |
        sed -E 's|.*|\n#: front/web/site/index.html\nmsgid "&"\nmsgstr ""|' | msguniq
}

# A message lists every file that has it, which is how the page's own are picked out.
template() {
    gather --language=C --package-name=Longshore "${c_marks[@]}" "${sources[@]}" >"$work/c.pot"
    msgcat "$work/c.pot" <(gather --language=JavaScript "${script_marks[@]}" "${scripts[@]}") \
        <(page) <(content) >"$work/all.pot"
    msgcat --use-first "${layout[@]}" <(sed '/^$/q' "$work/c.pot") "$work/all.pot" |
        sed '/^"POT-Creation-Date/d'
}

texts() {
    sed -n 's/^\(msgid\|msgid_plural\|msgctxt\) //p' | sort -u
}

# Words for people start with a capital, or have a space between them. Names in files do neither.
# The game's name is not translated, nor the reason of a static assertion: "every ...".
unmarked_in_c() {
    comm -23 <(gather --language=C --no-wrap --extract-all "${talkers[@]}" | texts) \
        <(gather --language=C --no-wrap "${c_marks[@]}" "${talkers[@]}" | texts) |
        grep -E '^"[A-Z][a-z]|[a-z]{2} [a-z]{2}' | grep -Ev '^"(Longshore"|English"|every )' || true
}

# In a script, three words in a row are a sentence. The first script runs before any could be fetched.
unmarked_in_scripts() {
    local speakers=("${scripts[@]/*cut-short.js/front/web/site/words.js}")
    comm -23 <(gather --language=JavaScript --no-wrap --extract-all "${speakers[@]}" | texts) \
        <(gather --language=JavaScript --no-wrap "${script_marks[@]}" "${speakers[@]}" | texts) |
        grep -E '[a-z]{2} [a-z]+ [a-z]{2}' || true
    # shellcheck disable=SC2016 # the backticks are JavaScript's
    grep -P '^(?!\s*(//|/?\*))[^`]*`[^`]*[a-z]{2} [a-z]+ [a-z]{2}[^`]*`' "${speakers[@]}" |
        grep -v 'the page has no' || true
    grep -r --include='*.css' 'content: "[A-Za-z]' front || true
}

check_marks() {
    local unmarked
    unmarked=$(unmarked_in_c && unmarked_in_scripts)
    if [[ -n $unmarked ]]; then
        printf 'These are not marked for translation:\n%s\n' "$unmarked" >&2
        return 1
    fi
}

# A language's catalogue as the sources would have it now.
current() {
    msgmerge --quiet --no-fuzzy-matching "${layout[@]}" "$1" "$work/template.pot" |
        msgattrib --no-obsolete --force-po "${layout[@]}"
}

missing() {
    current "$1" | msgattrib --clear-fuzzy --empty | msgattrib --untranslated "${layout[@]}"
}

check() {
    local status=0 file count
    check_marks || status=1
    for file in data/languages/*.po; do
        current "$file" >"$work/${file##*/}"
        msgfmt --check-format --check-domain --output-file=/dev/null "$work/${file##*/}" || status=1
        count=$(missing "$file" | grep -c '^msgid "[^"]' || true)
        if [[ ${1:-} == --whole && $count != 0 ]]; then
            echo "$file lacks $count messages; see tools/messages.sh missing" >&2
            status=1
        fi
    done
    return "$status"
}

replace() {
    msgfmt --check-format --output-file=/dev/null "$work/new.po"
    cp "$work/new.po" "$1"
}

template >"$work/template.pot"
catalogue=data/languages/${2:-}.po
case ${1:-template} in
template) check_marks && cat "$work/template.pot" ;;
check) check "${2:-}" ;;
missing) missing "$catalogue" ;;
refresh)
    for file in data/languages/${2:-*}.po; do
        current "$file" >"$work/new.po"
        replace "$file"
    done
    ;;
merge)
    msgcat --use-first <(msgattrib --translated --force-po "$incoming") "$catalogue" >"$work/both.po"
    current "$work/both.po" >"$work/new.po"
    replace "$catalogue"
    ;;
*) sed -n '4,9s/^# *//p' "$0" >&2 && exit 2 ;;
esac
