#!/usr/bin/env bash
# Unpacks the club's .deb, and runs it as its unit would, behind its Caddyfile. All stays on
# loopback: Caddy signs its own certificate. Usage: tests/packaging/club.sh BUILD-FOLDER
set -euo pipefail

build=$(cd "$1" && pwd)
fixtures=$(cd "$(dirname "$0")/../fixtures" && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
root=$scratch/root
unit=$root/lib/systemd/system/longshore-club.service
settings=$root/etc/default/longshore-club

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 ./*.log >&2
    exit 1
}

# expect PATTERN COMMAND...: it succeeds, and prints a line that matches.
expect() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2}"$'\n'"$output"
    grep -qiE -- "$1" <<<"$output" || fail "no \"$1\" from ${*:2}"$'\n'"$output"
}

await() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "still not: $*"
        sleep 0.1
    done
}

options_in() {
    grep -oE -- '--[a-z][-a-z]*' | grep -vxE -- '--(help|version)' | sort -u
}

check_package() {
    cpack --config "$build/packaging/club.cmake" -B . >/dev/null
    expect 'libwebsockets[0-9]+ \(>= ' dpkg-deb --field longshore-server_*.deb Depends
    dpkg-deb --extract longshore-server_*.deb "$root"
    diff <("$root/usr/bin/longshore-server" --help | options_in) \
        <(zcat "$root"/usr/share/man/man8/*.gz | sed 's/\\-/-/g' | options_in) ||
        fail "--help (<) and the man page (>) have different options"

    sed -i -E "s#([= ])/(usr|etc|var)/#\1$root/\2/#g" "$unit" "$root/usr/sbin/longshore-club"
    local faults
    faults=$(systemd-analyze verify --man=no "$unit" 2>&1) || fail "$faults"
    [[ -z $faults ]] || fail "$faults"
}

start_service() {
    sed -i 's/^#\(LONGSHORE_CLUB_URL\)/\1/' "$settings"
    sh -ac ". $settings; exec $(sed -n 's/^ExecStart=//p' "$unit") --port 0" >server.log 2>&1 &
    server=$!
    await grep -qs 'The club is at' server.log
}

start_caddy() {
    local address
    address=$(grep -oE '127\.0\.0\.1:[0-9]+' server.log)
    cat - "$root/usr/share/doc/longshore-server/Caddyfile" >Caddyfile <<END
{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind unix/$scratch/https.socket
    servers {
        protocols h1 h2
    }
}
END
    sed -i "s/127\.0\.0\.1:8470/$address/" Caddyfile
    caddy run --config Caddyfile >caddy.log 2>&1 &
    await fetch /api/v1/health --output /dev/null --no-show-error
}

# fetch PATH CURL-OPTION...
fetch() {
    curl --silent --show-error --noproxy '*' --unix-socket https.socket \
        --cacert data/caddy/pki/authorities/local/root.crt "${@:2}" "https://club.example$1"
}

owner() {
    PATH=$root/usr/bin:$PATH "$root/usr/sbin/longshore-club" "$@"
}

check_club() {
    expect 'name="longshore-club"' fetch / --compressed
    expect 'cross-origin-embedder-policy: require-corp' fetch / --head
    local asset link token
    asset=$(cd "$root/usr/share/longshore-server/site" && find assets -type f -size +100k -print -quit)
    fetch "/$asset" | cmp - "$build/web/$asset"
    expect '^404$' fetch /metrics --write-out '%{http_code}'

    owner set entry invitation
    link=$(owner invite)
    [[ $link == https://club.example/#invite=* ]] || fail "the invitation is $link"
    token=$(fetch /api/v1/players --data "{\"name\": \"Ann\", \"invitation\": \"${link#*=}\"}" |
        grep -oE '[0-9a-f]{64}')
    expect '"rank":1' fetch /api/v1/runs --oauth2-bearer "$token" \
        --data-binary "@$fixtures/replays/classic.replay"
    expect 'Ann' owner list runs

    kill "$server"
    wait "$server" || fail "the server did not stop cleanly"
}

check_package
start_service
start_caddy
check_club
echo "The club's package: passed, at $SECONDS s"
