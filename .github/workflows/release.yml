name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"

  debian:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: linux
            script: scripts/test && scripts/package
          - name: server
            script: scripts/package server
          - name: windows
            script: scripts/package windows
          - name: site
            script: scripts/test-web && tar -czf "dist/merels-${GITHUB_REF_NAME#v}-site.tar.gz" -C dist web
    runs-on: ubuntu-latest
    # For Debian 12's C library.
    container: rust:1-bookworm
    env:
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v7
      - if: matrix.name == 'site'
        uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/merels*
          if-no-files-found: error

  native:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: scripts/test
      - if: runner.os == 'macOS'
        run: scripts/package macos
      - if: runner.os == 'macOS'
        uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/merels*
          if-no-files-found: error

  publish:
    needs: [version, debian, native]
    # A system that fails turns the run red, but does not hold back the packages of the others.
    if: ${{ !cancelled() && needs.version.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # With no package at all this fails, and no release is made.
      - run: sha256sum merels* >SHA256SUMS
      - name: Make the release, or add to it when failed jobs are run again
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber merels* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes merels* SHA256SUMS
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
