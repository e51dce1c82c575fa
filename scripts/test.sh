#!/usr/bin/env bash
# The whole test suite: lints, the judge's tests, and the shipped problems on their cases and a short stress run.
set -euo pipefail

if [[ $# -gt 0 ]]; then
  echo "Runs the lints, the judge's tests, check.sh and a short stress.sh. It takes no arguments."
  echo "Example: scripts/test.sh"
  [[ $1 == --help || $1 == -h ]] && exit 0
  exit 2
fi
case ${CARGO_TARGET_DIR:-/} in
  /*) ;;
  *) export CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;;
esac
CDPATH='' cd -- "$(dirname -- "$0")/.."

# The tests call cargo and rustc thousands of times, and rustup's proxies would add to each.
PATH=$(rustc --print sysroot)/bin:$PATH
# Nothing here is built twice.
export CARGO_INCREMENTAL=0

step() {
  printf '\n== %s\n' "$*"
  "$@"
}

lint() {
  step cargo fmt --check --all --manifest-path "$1"
  step cargo clippy --quiet --workspace --all-targets --manifest-path "$@" -- -D warnings
}

# The stand-in for proconio and the manual's programs are crates without manifests.
lint_lone_files() {
  local folder=${CARGO_TARGET_DIR:-target}/lone-files source=scripts/judge/stand-ins/proconio/lib.rs
  local clippy=(clippy-driver --edition 2021 -D warnings --emit metadata --out-dir "$folder")
  step rustfmt --check --edition 2021 "$source"
  CLIPPY_CONF_DIR=. step "${clippy[@]}" --crate-type lib --crate-name proconio "$source"
  for source in docs/examples/*.rs; do
    [[ -f $source ]] || continue
    step rustfmt --check --edition 2021 "$source"
    CLIPPY_CONF_DIR=. step "${clippy[@]}" -L "$folder" --extern proconio "$source"
  done
}

# The tests need the whole judge. One crate keeps only one core busy, so it is built beside the lints.
scripts/new.sh --help >/dev/null &
building=$!

if command -v shellcheck >/dev/null; then
  step shellcheck --external-sources scripts/*.sh .ci/*
else
  echo "shellcheck is not installed, so the scripts are not linted here. CI lints them."
fi
lint scripts/judge/Cargo.toml
step cargo clippy --quiet --no-default-features --manifest-path scripts/judge/Cargo.toml -- -D warnings
lint_lone_files
# Contest code is never linted: only the shipped problems and their helpers are.
read -ra shipped <<<"$(.ci/on-shipped echo)"
wait "$building"
if [[ ${#shipped[@]} -gt 0 ]]; then
  packages=("${shipped[@]/#/--package=}")
  step cargo fmt --check "${packages[@]}"
  step cargo clippy --quiet --all-targets --no-deps "${packages[@]}" -- -D warnings
  lint "$(scripts/judge.sh helpers "${shipped[@]}")" --target-dir "${CARGO_TARGET_DIR:-target}"
fi

# Many tests wait for a clock or a lock, so more run at a time than there are cores.
threads=$((2 * $(getconf _NPROCESSORS_ONLN)))
step cargo test --quiet --tests --manifest-path scripts/judge/Cargo.toml -- --test-threads "$threads"
step .ci/on-shipped scripts/check.sh
step .ci/on-shipped scripts/stress.sh --seed 1 --runs 100
for name in ${shipped[@]+"${shipped[@]}"}; do
  [[ ! -d testcases/$name/wrong ]] || with_wrong+=("$name")
done
[[ -z ${with_wrong[*]:-} ]] || step scripts/stress.sh --wrong "${with_wrong[@]}"
printf '\nAll tests passed.\n'
