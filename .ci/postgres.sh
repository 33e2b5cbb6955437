#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL server, whose URL is in TOMARIGI_TEST_POSTGRES:
#   .ci/postgres.sh python3 run.py test tests/server
set -euo pipefail

# Debian and Ubuntu keep the server's programs off the PATH.
initdb=$(PATH=$PATH$(printf ':%s' /usr/lib/postgresql/*/bin) command -v initdb) || {
    echo "PostgreSQL is not installed." >&2
    exit 1
}
programs=$(dirname "$initdb")
folder=$(mktemp -d)
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
password=$(python3 -c 'import secrets; print(secrets.token_hex())')
echo "$password" >"$folder/password"

as_owner=()
if [[ $EUID -eq 0 ]]; then # PostgreSQL refuses to run as root
    chown -R nobody "$folder"
    as_owner=(runuser -u nobody --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$programs/$1" -D data "${@:2}" >/dev/null); }
trap 'postgres pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT

postgres initdb -U tomarigi -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync
# Tests need not outlive a power cut. For a benchmark, set FSYNC=on.
postgres pg_ctl start -l log -o "-h 127.0.0.1 -p $port -k '' -c fsync=${FSYNC:-off}"
TOMARIGI_TEST_POSTGRES="postgresql://tomarigi:$password@127.0.0.1:$port/postgres" "$@"
