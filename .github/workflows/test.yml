name: Test and build wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  every-check:
    name: Every check, on Debian
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # Ubuntu's own Chromium is a snap
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  test:
    name: Python ${{ matrix.python }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      TOMARIGI_COMPILE: "1"
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # CI=true would forbid skipping the tests that need PostgreSQL or OpenSpiel.
      - run: CI=false python run.py test --ignore tests/browser

  no-compiler:
    name: A player's first run on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macos-latest, start: ./Start-Mac.command }
          - { system: windows-latest, start: ./Start-Windows.bat }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      TOMARIGI_COMPILE: "1"
      CC: "false" # hides Apple's compiler
      DISTUTILS_USE_SDK: "1" # hides Microsoft's, which is then looked for only on the PATH
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: ${{ matrix.start }} arena wingspan hard easy --games 4 --seed 1
      - name: Zig was the compiler
        run: ls -d .venv/tools/*/ziglang

  wheels:
    name: Wheels on ${{ matrix.system }}
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install "cibuildwheel>=3.2,<4"
      - run: python -m cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
          CIBW_SKIP: "*musllinux*"
          CIBW_ARCHS: auto64
          CIBW_ENVIRONMENT: TOMARIGI_COMPILE=1
          CIBW_TEST_COMMAND: >-
            python -c "from tomarigi._core.build import COMPILED; assert COMPILED"
            && tomarigi arena hens hard easy --games 2 --workers 1
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: dist/*.whl
          if-no-files-found: error
