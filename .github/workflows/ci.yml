name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "24"]
    # Debian, whose Chromium is an ordinary package.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  # The quick tests, and one judged program in each language. GitHub's machines have the compilers.
  other-systems:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm test
      - run: npm install -g --install-links . --loglevel=notice
      - run: gridwalk solve examples/inputs/mirror.txt
      - name: Judge a right program in each language
        shell: bash
        run: |
          cd test-support/programs/sources/mirror
          for program in relax.c deque.cpp Priority.java heap.py rays.js; do
            gridwalk judge mirror "$program" --budget 0
          done
