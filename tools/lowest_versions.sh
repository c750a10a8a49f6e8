#!/usr/bin/env bash
# Run the tests on the lowest version that pyproject.toml allows of each library that it names.
# Arguments go to pytest: tools/lowest_versions.sh -n auto
set -euo pipefail
cd "$(dirname "$0")/.."
venv="${XDG_CACHE_HOME:-$HOME/.cache}/spypress-ci/lowest"
python3 -m venv --clear "$venv"
"$venv/bin/python" -m pip install -q uv
uv=("$venv/bin/uv" pip install -q --python "$venv/bin/python" --only-binary :all:)
"${uv[@]}" --resolution lowest-direct -r pyproject.toml
# The tests' own tools have no lower bounds. They may add to what is there, but not change it.
"$venv/bin/python" -m pip freeze >"$venv/lowest.txt"
"${uv[@]}" -c "$venv/lowest.txt" --no-binary spypress -e '.[test]'
exec "$venv/bin/python" -m pytest "$@"
