#!/usr/bin/env bash
# Measures the judge beside the plain ways to do the same, on copies of this workspace.
# shellcheck disable=SC2016 # The timed commands are expanded when they run.
set -euo pipefail

all_parts=(small large memory stress stand-ins cold many)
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
  race 'one edit, beside cargo build' 101 'scripts/check.sh single' 'cargo build --release -p single' \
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

# The peak of GNU time covers the children too, so a script stands in for cargo and replays it.
part_memory() {
  add_problem huge 'let lines = "123456789\n".repeat(1000); for _ in 0..25000 { print!("{lines}"); }'
  echo >testcases/huge/1.in
  scripts/run.sh huge </dev/null 2>/dev/null | sed '24000000s/9/0/' >testcases/huge/1.out
  mkdir replay
  cargo build --quiet --release -p huge --message-format=json >replay/messages
  printf '#!/bin/sh\ncat replay/messages\n' >replay/cargo
  chmod +x replay/cargo
  PATH=$PWD/replay:$PATH env time -q -o replay/peak -f %M scripts/check.sh huge >replay/report || true
  grep -q 'line 24000000' replay/report
  echo "$(($(cat replay/peak) / 1024)) MiB of memory to find one wrong line in 250 MB"
}

loop_of_stress() {
  for ((seed = 0; seed < 1000; seed++)); do
    "$generator" "$seed" $((seed % 100 + 1)) >input
    "$brute" <input >answer
    target/release/special-lock <input | cmp - answer || return
  done
}

part_stress() {
  scripts/stress.sh special-lock --runs 1 >/dev/null 2>&1
  generator=$(echo target/release/special-lock-generator-????????)
  brute=$(echo target/release/special-lock-brute-????????)
  race '1000 stress runs, beside a loop' 5 'scripts/stress.sh special-lock --seed 0 --runs 1000' loop_of_stress
}

# race_stand_in NAME BODY_OF_MAIN
race_stand_in() {
  add_problem "$1" "$2"
  cargo build --quiet --release -p "$1"
  cp "problems/$1/src/main.rs" lone.rs
  scripts/export.sh lone.rs >pasted.rs 2>/dev/null
  rustc --edition 2021 -C opt-level=3 -C overflow-checks pasted.rs
  race "stand-in for $1, beside the real crate" 21 './pasted <numbers' "target/release/$1 <numbers"
}

part_stand-ins() {
  local sum='.map(|picked| std::hint::black_box(picked)[0]).sum::<u64>()'
  awk 'BEGIN { srand(1); for (i = 0; i < 1000000; i++) print int(rand() * 1e9) }' >numbers
  race_stand_in input-lines 'input! { a: [u64; 1000000] } println!("{}", a.iter().sum::<u64>());'
  race_stand_in permutations-10 "println!(\"{}\", (0..10).permutations(10)$sum);"
  race_stand_in combinations-24-12 "println!(\"{}\", (0..24).combinations(12)$sum);"
  tr '\n' ' ' <numbers >line
  mv line numbers
  race_stand_in input-one-line 'input! { a: [u64; 1000000] } println!("{}", a.iter().sum::<u64>());'
}

part_cold() {
  enter_copy cold
  race 'the first check.sh, beside a cold cargo build' 3 scripts/check.sh \
    'cargo build --release --workspace' 'rm -rf target scripts/judge/target'
}

part_many() {
  for count in 23 50 500; do
    enter_copy "of-$count"
    rm -rf problems/* testcases/*
    for ((number = 1; number <= count; number++)); do
      add_sum "sum-$number" 3
    done
  done
  cd "$scratch"
  race 'one problem among 500, beside among 23' 21 'of-500/scripts/check.sh sum-1' 'of-23/scripts/check.sh sum-1'
  race 'the same for cargo build alone' 21 '(cd of-500 && cargo build --release -p sum-1)' \
    '(cd of-23 && cargo build --release -p sum-1)'
  race '500 built problems, beside 50' 7 of-500/scripts/check.sh of-50/scripts/check.sh
}

echo '     ours    beside  ratio'
enter_copy warm
for part in "$@"; do
  cd "$scratch/warm"
  "part_$part"
done
