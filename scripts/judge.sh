#!/usr/bin/env bash
# Runs the judge with the given arguments, building it first where that is needed.
# The other scripts source this file, which saves starting a second shell.
set -euo pipefail

JUDGE_SCRIPTS=.
[[ $0 != */* ]] || JUDGE_SCRIPTS=${0%/*}
export JUDGE_SCRIPTS

fail() {
  echo "error: $1" >&2
  exit 1
}

# Scripts that start together take turns. macOS has no flock, and a link is made in one step.
take_turn() {
  mkdir -p -- "$build"
  until ln -s $$ "$build/turn" 2>/dev/null; do
    [[ -w $build ]] || fail "cannot write in $build"
    holder=$(readlink "$build/turn") && ! kill -0 "$holder" 2>/dev/null && rm -f -- "$build/turn"
    sleep 0.1
  done
  trap 'rm -f -- "$build/turn"' EXIT
}

# compile FOLDER FEATURES EXECUTABLE [cleaned]
compile() {
  cargo_args=(--release --manifest-path "$1/Cargo.toml" --target-dir "$build")
  [[ -z ${4:-} || ! -d $build/release ]] || cargo clean --quiet --package judge "${cargo_args[@]}"
  # The flags after `--` spare the binary, but not its library, the wait for optimisation.
  built=$(
    cargo rustc --quiet --bin judge --no-default-features --features "$2" "${cargo_args[@]}" \
      --message-format=json-render-diagnostics -- -C opt-level=0 -C debug-assertions=off </dev/null |
      sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
  ) || exit 1
  # Put in place by rename, so that it is whole, and a watcher can go on running the old one.
  cp -- "$built" "$3.$$"
  mv -f -- "$3.$$" "$3"
}

# Commits with the same sources share one judge, which is named for git's id of their folder.
build_pinned() {
  rm -rf -- "$build/git" "$build/scripts"
  git=(git --git-dir "$build/git")
  "${git[@]}" init --quiet --bare
  "${git[@]}" fetch --quiet --depth 1 -- "$url" "$commit" </dev/null ||
    fail "cannot fetch the commit that $JUDGE_SCRIPTS/judge.pin names; git's reason is above"
  tree=$("${git[@]}" rev-parse "$commit:scripts/judge")
  mkdir -p -- "$cache/bin"
  if [[ ! -x $cache/bin/$tree ]]; then
    echo "Building the judge ${commit:0:7}. This happens once." >&2
    "${git[@]}" archive "$commit" scripts/judge | tar -C "$build" -xmf -
    (cd -- "$build" && compile scripts/judge full "$cache/bin/$tree" cleaned)
  fi
  ln -sf -- "$tree" "$cache/bin/$commit"
}

if [[ -f $JUDGE_SCRIPTS/judge.pin ]]; then
  url='' commit=''
  while read -r key value || [[ -n $key ]]; do
    [[ $key != source ]] || url=${value%$'\r'}
    [[ $key != commit ]] || commit=${value%$'\r'}
  done <"$JUDGE_SCRIPTS/judge.pin"
  [[ -n $url && $commit =~ ^[0-9a-f]{40}$ ]] || fail "$JUDGE_SCRIPTS/judge.pin needs a source and a full commit"
  cache=$HOME/.cache/judge
  [[ ${XDG_CACHE_HOME:-} != /* ]] || cache=$XDG_CACHE_HOME/judge
  build=$cache/build
  if [[ ! -x $cache/bin/$commit ]]; then
    take_turn
    [[ -x $cache/bin/$commit ]] || build_pinned
    rm -f -- "$build/turn"
    trap - EXIT
  fi
  exec "$cache/bin/$commit" "$@"
fi

# Without a pin, the judge's source lies beside this file.
[[ -d $JUDGE_SCRIPTS/judge ]] || fail "$JUDGE_SCRIPTS/judge.pin is missing; get it back with git restore"
build=$JUDGE_SCRIPTS/judge/target
[[ -z ${CARGO_TARGET_DIR:-} ]] || build=$CARGO_TARGET_DIR/judge-build
# The libraries of these commands would double the wait for a clone's first verdict.
case " $* " in
  " export "* | " new "* | " init "* | " update "* | *" --watch "*) features=full ;;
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
  [[ ! -x $build/judge || ! -f $build/record ]] || IFS= read -rd '' record <"$build/record" || true
  [[ $record == "full"$'\n'"$sources" || $record == "$features"$'\n'"$sources" ]]
}

if ! is_built; then
  take_turn
  if ! is_built; then
    echo "Building the ${features:+whole }judge${features:+, for new, export and --watch}. This happens once." >&2
    cleaned=cleaned
    [[ ${record#*$'\n'} != "$sources" ]] || cleaned=
    compile "$JUDGE_SCRIPTS/judge" "$features" "$build/judge" "$cleaned"
    printf '%s\n%s' "$features" "$sources" >"$build/record"
  fi
  rm -f -- "$build/turn"
fi
exec "$build/judge" "$@"
