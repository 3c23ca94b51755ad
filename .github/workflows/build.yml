name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # Before 3.13, starting the thinking process shows Windows' busy pointer.
          python-version: ${{ runner.os == 'Windows' && '3.13' || '3.11' }}

      - name: Read the version
        run: |
          version=$(python packaging/project.py version)
          echo "VERSION=$version" >> "$GITHUB_ENV"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag should be v$version, as in tienlen/__init__.py."
            exit 1
          fi

      - name: Test and lint, and self-test the wheel
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -q -n auto

      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
        with:
          init-shell: none
      - name: Package for Linux
        if: runner.os == 'Linux'
        run: make release-linux

      - name: Package for Windows
        if: runner.os == 'Windows'
        run: |
          python packaging/build.py
          python packaging/check_app.py dist/tienlen
          dist/tienlen/tienlen.exe --self-test 2>&1 | cat
          python -m zipfile --create "dist/tienlen-$VERSION-windows-x64.zip" dist/tienlen

      - name: Package for macOS
        if: runner.os == 'macOS'
        run: |
          make app
          python packaging/check_app.py "dist/Tien Len.app"
          python packaging/macos/check_versions.py "dist/Tien Len.app"
          env -i "dist/Tien Len.app/Contents/MacOS/tienlen" --self-test
          # ditto keeps the symbolic links on which the app's seal depends.
          ditto -c -k --keepParent "dist/Tien Len.app" "dist/tienlen-$VERSION-macos-$(uname -m).zip"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tienlen* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber tienlen* SHA256SUMS
