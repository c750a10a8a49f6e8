#!/usr/bin/env bash
# Run a command on Linux as if Pango were not installed: tools/without_pango.sh python3 run.py kit
# The libraries are hidden in a private mount namespace, so no other process notices.
set -euo pipefail
exec unshare --map-root-user --mount --propagation private bash -euc '
  for library in $(/sbin/ldconfig -p | awk "/libpango/ {print \$NF}"); do
    mount --bind /dev/null "$library"
  done
  exec "$@"' without_pango "$@"
