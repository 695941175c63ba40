#!/usr/bin/env bash
# Usage: postgres.sh COMMAND...
# Runs a command with a PostgreSQL of its own, in a temporary folder and on no TCP port. The club's
# tests then use two servers over it. They call this script back as "stop" and "start".
set -euo pipefail

programs=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -n 1)

# PostgreSQL refuses to run as root.
as_its_user() {
    if [[ $EUID -eq 0 ]]; then
        (cd / && setpriv --reuid=nobody --regid=nogroup --clear-groups "$@")
    else
        "$@"
    fi
}

control() {
    as_its_user "$programs/pg_ctl" --silent --wait --mode=fast --pgdata="$LONGSHORE_TEST_POSTGRES_FOLDER/data" \
        --log="$LONGSHORE_TEST_POSTGRES_FOLDER/log" \
        --options="-k $LONGSHORE_TEST_POSTGRES_FOLDER -c listen_addresses= -c fsync=off" "$1"
}

if [[ $1 == start || $1 == stop ]]; then
    control "$1"
    exit
fi

folder=$(mktemp -d /tmp/longshore-postgres-XXXXXX) # where its user can reach it
export LONGSHORE_TEST_POSTGRES_FOLDER=$folder
trap 'control stop || true; rm -rf "$folder"' EXIT
if [[ $EUID -eq 0 ]]; then
    chown nobody "$folder"
fi
as_its_user "$programs/initdb" --pgdata="$folder/data" --username=club --auth=trust --encoding=UTF8 \
    --no-locale --no-sync >/dev/null
control start

LONGSHORE_TEST_POSTGRES="postgresql:///postgres?host=$folder&user=club" \
    LONGSHORE_TEST_POSTGRES_CONTROL=$(realpath "$0") "$@"
