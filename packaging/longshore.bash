# Bash completion for longshore. Commands, options and their choices all come from the program.
# shellcheck shell=bash

_longshore() {
    local program=${1/#\~/$HOME} typed=$2 before=$3 words help kind kinds=() files=(-f)
    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | sed -n 's/^  longshore \([a-z]\+\).*/\1/p') --help --version"
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $typed == -* ]]; then
            words="$(grep -oE -- '[[ ]--?[a-z][-a-z]*' <<<"$help" | cut -c2- | sort -u) --help"
        elif [[ $help =~ [[\ ]"$before"\ ([a-z0-9]+(\|[a-z0-9]+)+) ]]; then
            words=${BASH_REMATCH[1]//|/ }
        elif [[ $help =~ [[\ ]"$before"\ \[?COURSE ]]; then
            kinds=(courses)
        elif [[ $before == --car && $help == *"--car NAME"* ]]; then
            kinds=(cars)
        elif [[ $before == --language ]]; then
            kinds=(languages) files=()
        elif [[ $before == export ]]; then
            kinds=(courses themes cars cups songs)
        fi
    fi
    if ((${#kinds[@]} > 0)); then
        compopt -o filenames 2>/dev/null
        words=$(for kind in "${kinds[@]}"; do "$program" list "$kind"; done |
            sed -n 's/^{"name":"\([^"]*\)".*/\1/p')
    else
        files=()
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" "${files[@]}" -- "$typed")
}

complete -o default -F _longshore longshore
