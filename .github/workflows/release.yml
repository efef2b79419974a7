# Turns a tag such as v1.1.0 into a release, with the wheels, the .deb and the site.
name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: scripts/release build "$GITHUB_REF_NAME" dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: scripts/release publish "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
