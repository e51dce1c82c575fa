name: CI

on:
  push:
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # A pull request from a branch of this repository was judged when it was pushed.
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      # The passes, the judge, and the compiled crates that problems depend on.
      CACHED: |
        ~/.cache/judge/passes
        ~/.cache/judge/bin
        ~/.cargo/registry/cache
        ~/.cargo/registry/index
        scripts/judge/target/judge
        scripts/judge/target/record
        target/release/.fingerprint
        target/release/build
        target/release/deps/lib*
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The weekly run, and one that you start, begin with nothing and so judge everything.
      - if: github.event_name == 'push' || github.event_name == 'pull_request'
        uses: actions/cache/restore@v5
        with:
          path: ${{ env.CACHED }}
          key: passes-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: passes-
      - run: scripts/check.sh --skip-untouched --remember ~/.cache/judge/passes
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v5
        with:
          path: ${{ env.CACHED }}
          key: passes-${{ github.run_id }}-${{ github.run_attempt }}
