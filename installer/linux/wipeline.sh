#!/usr/bin/env bash
# The installed product's command.
app=$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")
# shellcheck source=installer/environment.sh
. "$app/environment.sh"
exec "$app/../../bin/wipeline" "$@"
