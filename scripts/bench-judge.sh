#!/usr/bin/env bash
# Measures the judge beside the plain ways to do the same, on copies of this workspace.
# shellcheck disable=SC2016 # The timed commands are expanded when they run.
set -euo pipefail

all_parts=(small large memory stress specs talk watch export library guide cold many push)
[[ $# -gt 0 ]] || set -- "${all_parts[@]}"
for part in "$@"; do
  if [[ " ${all_parts[*]} " != *" $part "* ]]; then
    echo "Usage: scripts/bench-judge.sh [PART...], where the parts are: ${all_parts[*]}"
    echo "Example: scripts/bench-judge.sh small large"
    [[ $part == --help || $part == -h ]] && exit 0
    exit 2
  fi
done

project=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset CARGO_TARGET_DIR GITHUB_ACTIONS
export LC_ALL=C
TIMEFORMAT=%3R

# Enters a new copy of the project's files, without anything built.
enter_copy() {
  mkdir "$scratch/$1"
  tar -C "$project" --exclude target --exclude .git -cf - . | tar -C "$scratch/$1" -xf -
  cd "$scratch/$1"
}

# add_problem NAME BODY_OF_MAIN
add_problem() {
  mkdir -p "problems/$1/src" "testcases/$1"
  printf '[package]\nname = "%s"\nedition.workspace = true\n[dependencies]\n%s\n%s\n' \
    "$1" 'proconio.workspace = true' 'itertools.workspace = true' >"problems/$1/Cargo.toml"
  printf '#![allow(unused)]\nuse {itertools::Itertools, proconio::input};\nfn main() { %s }\n' \
    "$2" >"problems/$1/src/main.rs"
}

# add_sum NAME CASES
add_sum() {
  add_problem "$1" 'input! { a: u64, b: u64 } println!("{}", a + b);'
  for ((i = 1; i <= $2; i++)); do
    echo "$i 7" >"testcases/$1/$i.in"
    echo $((i + 7)) >"testcases/$1/$i.out"
  done
}

median() {
  sort -n "$1" | awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'
}

# race TITLE ROUNDS OURS OTHER [BEFORE_EACH]: the two take turns, after one untimed round.
race() {
  local round side commands=("$3" "$4")
  for ((round = 0; round <= $2; round++)); do
    [[ $round -gt 1 ]] || rm -f "$scratch"/times-?
    for side in 0 1; do
      eval "${5:-}"
      if ! { time eval "${commands[side]}" >"$scratch/log" 2>&1; } 2>>"$scratch/times-$side"; then
        cat "$scratch/log"
        exit 1
      fi
    done
  done
  awk -v title="$1" -v ours="$(median "$scratch/times-0")" -v other="$(median "$scratch/times-1")" \
    'BEGIN { printf "%7.3f s %7.3f s %6.2f  %s\n", ours, other, ours / other, title }'
}

loop_with_cmp() {
  cargo build --quiet --release -p "$1"
  for input in "testcases/$1"/*.in; do
    "target/release/$1" <"$input" | cmp - "${input%.in}.out" || return
  done
}

part_small() {
  add_sum thousand 1000
  add_sum single 1
  race '1000 small cases, beside a loop with cmp' 15 'scripts/check.sh thousand' 'loop_with_cmp thousand'
  if command -v oj >/dev/null; then
    race '1000 small cases, beside oj test' 3 'scripts/check.sh thousand' \
      'oj test -c target/release/thousand -d testcases/thousand'
  else
    echo 'For the row beside oj test: pip install online-judge-tools'
  fi
  race 'one small case, beside cargo build and cmp' 51 'scripts/check.sh single' 'loop_with_cmp single'
  race 'one edit, beside cargo build' 41 'scripts/check.sh single' 'cargo build --release -p single' \
    'echo "// edited" >>problems/single/src/main.rs'
}

part_large() {
  for name in right wrong; do
    add_problem "$name" ''
    cp problems/subsets/src/main.rs "problems/$name/src/"
    echo 20 >"testcases/$name/1.in"
  done
  gzip -dc testcases/subsets/largest.out.gz >testcases/right/1.out
  sed '1000000s/$/ 21/' testcases/right/1.out >testcases/wrong/1.out
  race 'the output of subsets 20, beside cargo build and cmp' 31 'scripts/check.sh right' 'loop_with_cmp right'
  race 'the same with one wrong line, beside the right one' 31 '! scripts/check.sh wrong' 'scripts/check.sh right'
}

# peak_mib ARGS: the judge's memory in a check. GNU time would count cargo's too, so that is replayed.
peak_mib() {
  mkdir -p replay
  printf '#!/bin/sh\n"%s" "$@" | tee replay/messages\n' "$(command -v cargo)" >replay/cargo
  chmod +x replay/cargo
  scripts/check.sh "$@" --stored >/dev/null 2>&1 || true
  PATH=$PWD/replay:$PATH scripts/check.sh "$@" --stored >/dev/null || true
  printf '#!/bin/sh\ncat replay/messages\n' >replay/cargo
  PATH=$PWD/replay:$PATH env time -q -o replay/peak -f %M scripts/check.sh "$@" >replay/report || true
  echo $(($(cat replay/peak) / 1024))
}

part_memory() {
  local peak
  add_problem huge 'let lines = "123456789\n".repeat(1000); for _ in 0..25000 { print!("{lines}"); }'
  echo >testcases/huge/1.in
  scripts/run.sh huge </dev/null 2>/dev/null | sed '24000000s/9/0/' >testcases/huge/1.out
  peak=$(peak_mib huge)
  grep -q 'line 24000000' replay/report
  echo "$peak MiB of memory to find one wrong line in 250 MB"

  add_problem idle ''
  printf 'n: 1..=3e6\n[1..=1e9; n]\n' >testcases/idle/input.spec
  echo 1 1 >testcases/idle/1.in
  : >testcases/idle/1.out
  peak=$(peak_mib idle --jobs 1)
  grep -q 'extremes' replay/report
  echo "$peak MiB of memory to generate and validate extremes of up to 31 MiB, on one core"
}

part_stress() {
  for name in by-spec by-generator; do
    add_problem "$name" 'input! { a: [u64] } println!("{}", a.iter().sum::<u64>());'
    cp "problems/$name/src/main.rs" "testcases/$name/brute.rs"
  done
  printf 'n: 1..=100\n[1..=100; n]\n' >testcases/by-spec/input.spec
  cp scripts/judge/templates/generator.rs testcases/by-generator/
  race '2000 stress runs from a spec, beside from generator.rs' 3 \
    'scripts/stress.sh by-spec --seed 0 --runs 2000' 'scripts/stress.sh by-generator --seed 0 --runs 2000'
}

part_specs() {
  add_problem million 'input! { a: [u64] } println!("{}", a.len());'
  add_problem by-hand 'use std::io::Write; let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let mut random = 1_u64; for _ in 0..1000000 { random = random.wrapping_mul(6364136223846793005) + 1;
    write!(out, "{} ", (random >> 32) % 1000000000 + 1).unwrap(); }'
  add_problem deaf ''
  printf 'n: 1..=1e6\n[1..=1e9; n]\n' | tee testcases/deaf/input.spec >testcases/million/input.spec
  cargo build --quiet --release -p by-hand -p million
  race 'generating 10^6 integers, beside a generator in Rust' 11 \
    'scripts/stress.sh million --print --size max >testcases/deaf/1.in' 'target/release/by-hand >numbers'
  : >testcases/deaf/1.out
  cp -r testcases/deaf testcases/unread
  rm testcases/unread/input.spec
  add_problem unread ''
  race 'a check that validates them, beside one that does not and input!' 21 'scripts/check.sh deaf --stored' \
    'scripts/check.sh unread && target/release/million <testcases/deaf/1.in'
  echo 1 5 >testcases/million/1.in
  echo 1 >testcases/million/1.out
  race 'a check with cached extremes, beside one without and the bare runs' 7 'scripts/check.sh million --jobs 1' \
    'scripts/check.sh million --stored && for input in target/judge-*/extremes/million.*/*.in; do target/release/million <"$input"; done'
}

part_talk() {
  local talk='let mut lines = std::io::stdin().lines(); for _ in 0..100000 {'
  add_problem asker "$talk println!(\"?\"); lines.next(); }"
  add_problem answerer "$talk lines.next(); println!(\"!\"); }"
  cp problems/answerer/src/main.rs testcases/asker/interactor.rs
  printf '[package.metadata.judge]\ntime-limit-ms = 20000\n' >>problems/asker/Cargo.toml
  echo >testcases/asker/1.in
  cargo build --quiet --release -p asker -p answerer
  mkfifo loop
  race '10^5 exchanges, beside two programs joined by pipes' 3 'scripts/check.sh asker' \
    'target/release/asker <loop | target/release/answerer >loop'
}

# Waits for the last line of a watch's next report.
next_verdict() {
  local line
  while read -r line <&3; do
    [[ $line != *' passed, '* ]] || return 0
  done
  return 1
}

cpu_ticks() {
  awk '{ print $14 + $15 }' "/proc/$1/stat"
}

part_watch() {
  local watcher ticks
  add_sum watched 1
  add_sum plain 1
  mkfifo reports
  scripts/check.sh watched --watch >reports 2>/dev/null &
  watcher=$!
  exec 3<reports
  next_verdict
  race 'a save to its verdict under --watch, beside a plain check' 41 \
    'echo "// edited" >>problems/watched/src/main.rs && next_verdict' \
    'echo "// edited" >>problems/plain/src/main.rs && scripts/check.sh plain'
  if [[ -d /proc/$watcher ]]; then
    ticks=$(cpu_ticks "$watcher")
    sleep 10
    echo "$(($(cpu_ticks "$watcher") - ticks)) clock ticks of CPU in ten idle seconds"
  fi
  kill "$watcher"
  exec 3<&-
}

# add_library NAME MODULES: a library of 3.5 KB to a module, and a problem that uses one function.
add_library() {
  mkdir -p "$1/src"
  printf '[package]\nname = "%s"\nedition = "2024"\n' "$1" >"$1/Cargo.toml"
  awk -v modules="$2" 'BEGIN { for (m = 0; m < modules; m++) {
    printf "pub mod m%d {\nuse crate::m%d::Tree as Other;\npub struct Tree<T>(pub Vec<T>);\nimpl<T: Ord + Copy> Tree<T> {\n", m, m / 2
    for (f = 0; f < 20; f++) printf "/// Merges two trees.\npub fn f%d(&self, other: &Other<T>) -> Vec<T> { let mut all = self.0.clone(); all.extend(other.0.iter().copied()); all.sort(); all.truncate(%2d); all }\n", f, f
    print "}\n}" } }' >"$1/src/lib.rs"
  add_problem "uses-$1" "let tree = $1::m0::Tree(vec![1]); println!(\"{}\", tree.f1(&tree)[0]);"
  echo "$1.path = '../../$1'" >>"problems/uses-$1/Cargo.toml"
  echo 1 | tee "testcases/uses-$1/1.in" >"testcases/uses-$1/1.out"
}

part_library() {
  add_library large 200
  add_library double 400
  # An export remembers an unchanged library, so each round changes both.
  local edit='echo "// edited" | tee -a large/src/lib.rs >>double/src/lib.rs'
  race 'an export from a 700 KB library, rustc included, beside building that' 5 'scripts/export.sh uses-large' \
    'cargo build --release -p large' "$edit"
  race 'an export from 1400 KB, beside from 700 KB' 5 'scripts/export.sh uses-double' 'scripts/export.sh uses-large' \
    "$edit"
}

# guide_program NAME NUMBER [SED_SCRIPT]: the guide's program with that number, edited.
guide_program() {
  add_problem "$1" ''
  awk -v wanted="$2" '/^```$/ { inside = 0 } inside && count == wanted; /^```rust$/ { inside = 1; count++ }' \
    docs/enumeration.md | sed "${3:-}" >"problems/$1/src/main.rs"
  cargo build --quiet --release -p "$1"
}

part_guide() {
  local number=0 problem input
  for problem in subsets:20 'combinations:25 18' permutations:9 n-queens:12; do
    input=${problem#*:} problem=${problem%:*} number=$((number + 1))
    guide_program "plain-$problem" "$number"
    cargo build --quiet --release -p "$problem"
    race "$problem $input: the guide's plain program, beside the solution" 3 \
      "echo $input | target/release/plain-$problem >out" "echo $input | target/release/$problem >out"
  done
  guide_program unpruned 2 '/Prune/d'
  race 'combinations 25 23 without pruning, beside with it' 3 'echo 25 23 | target/release/unpruned' \
    'echo 25 23 | target/release/plain-combinations'
  guide_program masks 5
  race 'n-queens 12 plain, beside with bit masks' 3 'echo 12 | target/release/plain-n-queens >out' \
    'echo 12 | target/release/masks >out'
  race 'n-queens 12 with bit masks, beside the solution' 3 'echo 12 | target/release/masks >out' \
    'echo 12 | target/release/n-queens >out'
}

# race_pasted NAME BODY_OF_MAIN
race_pasted() {
  add_problem "$1" "$2"
  cargo build --quiet --release -p "$1"
  cp "problems/$1/src/main.rs" lone.rs
  scripts/export.sh lone.rs >pasted.rs 2>/dev/null
  rustc --edition 2021 -C opt-level=3 -C overflow-checks pasted.rs
  race "$1 as it is pasted, beside with the real crates" 7 './pasted <numbers' "target/release/$1 <numbers"
}

# race_export NAME
race_export() {
  scripts/export.sh "$1" --judge codeforces --stored >pasted.rs 2>/dev/null
  race "an export of $1, beside bare rustc on the result and its cases" 5 \
    "scripts/export.sh $1 --judge codeforces --stored" \
    "rustc --edition 2024 -O -C overflow-checks pasted.rs && for input in testcases/$1/*.in; do ./pasted <\$input; done" \
    "echo '// edited' >>problems/$1/src/main.rs"
}

part_export() {
  local sum='.map(|picked| std::hint::black_box(picked)[0]).sum::<u64>()'
  race_export special-lock
  race_export abc150-c-count-order
  add_problem mistyped 'input! { n: u8 } println!("{}", (0..n).sortd().join(" "));'
  echo 1 | tee testcases/mistyped/1.in >testcases/mistyped/1.out
  race 'an export with a compile error, beside cargo check' 5 '! scripts/export.sh mistyped' '! cargo check -p mistyped'
  rm -r problems/mistyped testcases/mistyped

  awk 'BEGIN { srand(1); for (i = 0; i < 1000000; i++) print int(rand() * 1e9) }' >numbers
  race_pasted input-lines 'input! { a: [u64; 1000000] } println!("{}", a.iter().sum::<u64>());'
  race_pasted permutations-10 "println!(\"{}\", (0..10).permutations(10)$sum);"
  tr '\n' ' ' <numbers >line
  mv line numbers
  race_pasted input-one-line 'input! { a: [u64; 1000000] } println!("{}", a.iter().sum::<u64>());'
}

part_cold() {
  enter_copy cold
  race 'the first check.sh, beside a cold cargo build' 3 scripts/check.sh \
    'cargo build --release --workspace' 'rm -rf target scripts/judge/target'
}

part_many() {
  for count in 23 2500; do
    mkdir "$scratch/of-$count"
    cp -R "$scratch"/warm/{Cargo.*,scripts} "$scratch/of-$count"
    cd "$scratch/of-$count"
    for ((number = 1; number <= count; number++)); do
      add_sum "sum-$number" 1
    done
    cargo generate-lockfile --quiet --offline
  done
  cd "$scratch"
  local among=('of-2500/scripts/check.sh sum-1' 'of-23/scripts/check.sh sum-1')
  race 'one edit among 2500 problems, beside among 23' 21 "${among[@]}" \
    'echo "// edited" | tee -a of-*/problems/sum-1/src/main.rs >/dev/null'
  race 'the same with nothing to rebuild' 21 "${among[@]}"
}

# As the workflow runs: on files with new times, and with only its cached folders left of target/.
part_push() {
  mkdir "$scratch/pushed"
  cp -R "$scratch"/warm/{Cargo.*,scripts} "$scratch/pushed"
  cd "$scratch/pushed"
  for ((number = 1; number <= 500; number++)); do
    add_sum "sum-$number" 3
  done
  race 'one change among 500 problems, beside judging all afresh' 1 \
    'scripts/check.sh --skip-untouched --remember passes' 'scripts/check.sh --skip-untouched' \
    'echo "// edited" >>problems/sum-1/src/main.rs; touch problems/*/src/main.rs
     rm -rf target/judge-* target/release/sum-* target/release/deps/[!l]*'
}

echo '     ours    beside  ratio'
enter_copy warm
for part in "$@"; do
  cd "$scratch/warm"
  "part_$part"
done
