#!/bin/sh
# Double-click this on a Mac to open the studio, in the folder "Spy nights" in Documents.
here=$(dirname "$0")
# Apple's own python3 is too old, and may come first.
for python in python3 python3.14 python3.13 python3.12 python3.11 \
  /usr/local/bin/python3 /opt/homebrew/bin/python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$here/run.py" double-click "$@"
  fi
done
echo "spypress needs Python 3.11 or newer, from https://www.python.org/downloads/" >&2
exit 1
