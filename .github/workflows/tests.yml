# Runs the quick tests on Ubuntu and macOS, and tries the action on the example specs.
name: Tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  ubuntu:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: ./run-tests

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install micromamba font-latin-modern font-latin-modern-math font-dejavu
      - run: KONANE_FONTS=~/Library/Fonts scripts/check-newest

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          claims: specs
