# A tag such as v1.0.0 builds every package and drafts a release. A manual run only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -B -c 'import cardgames; print(cardgames.__version__)')"
      - run: pipx run build
      - uses: actions/upload-artifact@v7
        with:
          name: python
          path: dist/*

  linux:
    runs-on: ubuntu-24.04
    # A bundle runs on systems about as old as the one that built it, and on newer ones.
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install --yes --no-install-recommends python3 python3-venv
      - run: python3 packaging/run.py package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/qt-source-*.txt
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.zip
            dist/qt-source-*.txt
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [tests, check, linux, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Put Qt's source beside the packages, as its licence asks
        working-directory: dist
        run: grep --no-filename --only-matching 'https://.*' qt-source-*.txt | sort -u | xargs curl --fail --location --remote-name-all
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
