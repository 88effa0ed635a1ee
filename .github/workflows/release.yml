# Builds and checks the self-contained program on each system. A tag such as v1.2.0 also drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025 }
          - { name: mac-apple, runner: macos-15 }
          - { name: mac-intel, runner: macos-15-intel }
          # A bundle needs a glibc as new as the one that it was built on. Bookworm's is Raspberry Pi OS's.
          - { name: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { name: raspberry-pi, runner: ubuntu-24.04-arm, container: "python:3.11-bookworm" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      ARCHIVE: Duskfall-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the system voice
        if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq espeak-ng

      - name: Build
        run: python scripts/bundle.py dist
      - name: Check
        env:
          PYTHON: .venv/bundle/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python
        run: '"$PYTHON" -m scripts.check_bundle dist'

      # Packed here, since an artifact loses links and the permission to run.
      - name: Pack
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a "$ARCHIVE.zip" Duskfall ;;
            macOS) ditto -c -k --keepParent Duskfall "$ARCHIVE.zip" ;;
            Linux) tar -czf "$ARCHIVE.tar.gz" Duskfall ;;
          esac
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ env.ARCHIVE }}
          path: dist/${{ env.ARCHIVE }}.*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      # Only a draft: docs/install.md lists the sources that the GPL asks for before it is published.
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
