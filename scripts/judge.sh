#!/usr/bin/env bash
# Runs the judge with the given arguments, building it first if its sources changed.
# The other scripts source this file, which saves starting a second shell.
set -euo pipefail

JUDGE_SCRIPTS=.
[[ $0 != */* ]] || JUDGE_SCRIPTS=${0%/*}
export JUDGE_SCRIPTS
case ${CARGO_TARGET_DIR:-} in
  "") build=$JUDGE_SCRIPTS/judge/target ;;
  *) build=$CARGO_TARGET_DIR/judge-build ;;
esac

# Asking cargo would double the wait for a verdict, and file times can go backwards.
sources=$(
  CDPATH='' cd -- "$JUDGE_SCRIPTS/judge"
  shopt -s nullglob
  cksum Cargo.* {src,stand-ins}/{,*/,*/*/}*.rs
)
built=
if [[ -x $build/judge && -f $build/sources ]]; then
  IFS= read -rd '' built <"$build/sources" || true
fi

if [[ $built != "$sources" ]]; then
  mkdir -p -- "$build"
  cargo_args=(--release --manifest-path "$JUDGE_SCRIPTS/judge/Cargo.toml" --target-dir "$build")
  [[ -z $built ]] || cargo clean --quiet --package judge "${cargo_args[@]}"
  # The flag after `--` spares the binary, but not its library, the wait for optimisation.
  executable=$(
    cargo rustc --bin judge --message-format=json-render-diagnostics "${cargo_args[@]}" \
      -- -C opt-level=0 </dev/null |
      sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
  ) || exit 1
  # Replaced by rename, since a watcher may be running the old one.
  cp -- "$executable" "$build/judge.$$"
  mv -f -- "$build/judge.$$" "$build/judge"
  printf %s "$sources" >"$build/sources"
fi

exec "$build/judge" "$@"
