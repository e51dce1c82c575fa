name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
      - run: scripts/check.sh --skip-untouched

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
      - run: rustup toolchain install 1.70 --profile minimal --no-self-update
      - run: OLDEST_RUSTC=$(rustup which --toolchain 1.70 rustc) scripts/test.sh

  export:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
      - run: rustup toolchain install 1.70 --profile minimal --no-self-update
      - name: Export every problem, and judge the exports on the oldest judge's rustc
        run: scripts/export.sh --all --skip-untouched --out exports --judge std --rustc "$(rustup which --toolchain 1.70 rustc)"
      - uses: actions/upload-artifact@v6
        with:
          name: exports
          path: exports/
