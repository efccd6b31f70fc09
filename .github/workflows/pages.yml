name: Publish the web game

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian has Chromium as a package, where Ubuntu has only a snap.
    container: rust:1.95-bookworm
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
        with:
          cache: web
      - id: pages
        uses: actions/configure-pages@v5
      # It builds dist/web and then tests it, so the files that pass are the ones that are published.
      - run: scripts/test-web
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
