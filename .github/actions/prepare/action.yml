name: Prepare
description: Installs Node.js and the linters, and restores earlier builds, in a container of Rust.

inputs:
  cache:
    description: Names the cache, so that each kind of build has its own.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 24
    - run: rustup component add clippy rustfmt
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          /usr/local/cargo/registry
          ~/.cache/merels
          target
        key: ${{ inputs.cache }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'crates/*/Cargo.toml', '.github/**') }}
        restore-keys: ${{ inputs.cache }}-
