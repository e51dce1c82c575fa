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

# The libraries of export, new and --watch would double the wait for a clone's first verdict.
case " $* " in
  " export "* | " new "* | *" --watch "*) features=full ;;
  *) features= ;;
esac

# Asking cargo would double the wait for a verdict, and file times can go backwards.
sources=$(
  CDPATH='' cd -- "$JUDGE_SCRIPTS/judge"
  shopt -s nullglob
  cksum Cargo.* templates/* {src,stand-ins}/{,*/,*/*/,*/*/*/}*.rs
)

# The record has the features on its first line, and then the checksums.
is_built() {
  record=
  if [[ -x $build/judge && -f $build/record ]]; then
    IFS= read -rd '' record <"$build/record" || true
  fi
  [[ $record == "full"$'\n'"$sources" || $record == "$features"$'\n'"$sources" ]]
}

# Scripts that start together take turns. macOS has no flock, and a link is made in one step.
take_turn() {
  until ln -s $$ "$build/turn" 2>/dev/null; do
    [[ -w $build ]] || { echo "error: cannot write in $build" >&2 && exit 1; }
    holder=$(readlink "$build/turn") && ! kill -0 "$holder" 2>/dev/null && rm -f -- "$build/turn"
    sleep 0.1
  done
  trap 'rm -f -- "$build/turn"' EXIT
}

build_judge() {
  cargo_args=(--release --manifest-path "$JUDGE_SCRIPTS/judge/Cargo.toml" --target-dir "$build")
  if [[ ${record#*$'\n'} != "$sources" && -d $build/release ]]; then
    cargo clean --quiet --package judge "${cargo_args[@]}"
  fi
  if [[ -n $features ]]; then
    echo "Building the whole judge, for new, export and --watch. This happens once." >&2
  else
    echo "Building the judge. This happens once." >&2
  fi
  # The flag after `--` spares the binary, but not its library, the wait for optimisation.
  executable=$(
    cargo rustc --quiet --bin judge --no-default-features --features "$features" "${cargo_args[@]}" \
      --message-format=json-render-diagnostics -- -C opt-level=0 </dev/null |
      sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
  ) || exit 1
  # Replaced by rename, since a watcher may be running the old one.
  cp -- "$executable" "$build/judge.$$"
  mv -f -- "$build/judge.$$" "$build/judge"
  printf '%s\n%s' "$features" "$sources" >"$build/record"
}

if ! is_built; then
  mkdir -p -- "$build"
  take_turn
  is_built || build_judge
  rm -f -- "$build/turn"
fi

exec "$build/judge" "$@"
