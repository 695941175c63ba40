#!/bin/sh
# The owner's commands, for the club that the service runs: longshore-club list players
set -ae
settings=/etc/default/longshore-club
if [ ! -r "$settings" ]; then
    echo "longshore-club: $settings cannot be read; run this with sudo" >&2
    exit 1
fi
# shellcheck source=/dev/null
. "$settings"

# With no command it would serve, and as root.
[ $# -gt 0 ] || set -- --help
exec longshore-server --data /var/lib/longshore-club "$@"
