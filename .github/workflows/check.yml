name: Check

on:
  pull_request:
  # A pull request can read only its own caches and those of main.
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  desktop:
    runs-on: ubuntu-latest
    # The oldest Rust that builds the game, so that no new lint fails an unrelated change.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
        with:
          cache: desktop
      - run: .ci/run

  browser:
    # On main, pages.yml runs these tests.
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
        with:
          cache: web
      - run: scripts/test-web --quick
