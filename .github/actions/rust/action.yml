name: Rust
description: Installs the toolchain, and restores cargo's downloads and build folders

runs:
  using: composite
  steps:
    # A fixed version, so that a new release's lints cannot fail an unchanged commit.
    - shell: bash
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --no-self-update
        rustup default 1.95.0
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry
          target
          scripts/judge/target
        key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('.github/actions/rust/action.yml', 'Cargo.lock', 'scripts/judge/Cargo.lock', 'scripts/judge/src/**', 'scripts/judge/stand-ins/**') }}
        restore-keys: ${{ runner.os }}-${{ github.job }}-
