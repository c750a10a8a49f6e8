# The README's two commands and the launchers, on computers that have only Python.
# .ci/run has the fuller checks.
name: Three systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  two-commands:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py kit
      - uses: actions/upload-artifact@v4
        with:
          name: kits-${{ matrix.system }}-${{ matrix.python }}
          path: output
      - name: Open the studio with studio-windows.bat, or elsewhere with studio-mac.command
        run: python tools/try_launcher.py
      - run: python run.py test
        env:
          # Under CI a skipped test fails, and these computers lack Poppler, veraPDF and the like.
          CI: ""
