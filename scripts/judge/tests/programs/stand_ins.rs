//! Logs what the crates that have stand-ins do on seeded inputs. It is run with the real crates,
//! and as an export.

#![allow(deprecated, unstable_name_collisions, clippy::type_complexity, clippy::suspicious_map)]

use itertools::*;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::{self, Readable, RuntimeReadable, Source, auto::AutoSource};
use proconio::{fastout, input, read_value};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::BufRead;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn list(&mut self) -> Vec<usize> {
        (0..self.below(7)).map(|_| self.below(4)).collect()
    }
}

/// Equal if the first numbers are, so that the second tells how a tie fell.
#[derive(Clone, Debug, Eq)]
struct Tied(usize, #[allow(dead_code)] usize);

impl PartialEq for Tied {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Ord for Tied {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Tied {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Compilers differ in where `stringify!` puts spaces.
fn label(code: &str) -> String {
    code.split_whitespace().collect()
}

fn iterators(seed: u64) -> Vec<String> {
    let mut random = Random(seed);
    let (a, b, k) = (random.list(), random.list(), random.below(5));
    let pulls = Cell::new(0);
    let it = || a.iter().map(|&x| (x, pulls.set(pulls.get() + 1)).0);
    let pairs = || it().enumerate();
    let other = || b.iter().copied();
    let tied = || a.iter().enumerate().map(|(place, &key)| Tied(key, place));
    let counted_key = |x: &usize| x + pulls.replace(pulls.get() + 1) % 2;
    let mut log = vec![];
    // A value, and how many items were read for it.
    macro_rules! values {
        ($($value:expr,)*) => {$(
            let value = format!("{:?}", $value);
            log.push(format!("{} on {a:?} {b:?} {k}: {value}, read {}", label(stringify!($value)), pulls.take()));
        )*};
    }
    // Each item of an iterator with how many were read by then, its count, and a fold.
    macro_rules! lazy {
        ($($iterator:expr,)*) => {$(
            values! { $iterator.map(|x| (x, pulls.get())).take(200).collect::<Vec<_>>(), }
            log.push(format!("{:?}", ($iterator.count(), $iterator.skip(1).count(), $iterator.skip(k).last())));
            pulls.take();
        )*};
    }
    // The items alone, where the real crate reads a clone or the whole.
    macro_rules! items {
        ($($iterator:expr,)*) => {$(
            let mut folded = vec![];
            $iterator.for_each(|x| folded.push(x));
            log.push(format!("{}: {:?} {folded:?}", label(stringify!($iterator)), Vec::from_iter($iterator)));
            pulls.take();
        )*};
    }

    // Before each item, how many more are promised.
    macro_rules! hints {
        ($($iterator:expr,)*) => {$(
            let mut items = $iterator;
            let hints: Vec<_> = std::iter::from_fn(|| Some((items.size_hint(), items.next()?).0)).collect();
            log.push(format!("{}: {hints:?}", label(stringify!($iterator))));
        )*};
    }

    lazy! {
        it().combinations(k), it().permutations(k), it().combinations_with_replacement(k),
        it().powerset(), it().array_combinations::<2>(), it().tuple_combinations::<(_, _, _)>(),
        it().unique(), it().unique().rev(), it().unique_by(|x| x % 2),
        it().dedup(), it().dedup_with_count(), it().dedup_by(|x, y| x <= y),
        it().tuple_windows::<(_, _, _)>(), it().tuples::<(_, _)>(), it().positions(|x| x > 1).rev(),
        iproduct!(it(), other(), 0..k), it().zip_eq(&a), izip!(it(), &b, 0..k, &a,), chain!(it(), other(), [k]),
    }
    items! {
        // How far `zip` reads from the back depends on the compiler.
        izip!(it(), &b, 0..k).rev(),
        it().tuple_combinations::<(_, _)>(), it().circular_tuple_windows::<(_, _, _, _)>(),
        other().map(|x| 0..x).multi_cartesian_product(), iproduct!(), iproduct!(&a, &b).skip(k),
        it().sorted(), pairs().sorted_by_key(|x| x.1), it().sorted_unstable_by(|x, y| y.cmp(x)),
        tied().k_smallest(k), tied().k_largest(k), [tied().take(2), tied().take(k), tied().take(9)].into_iter().kmerge(),
        (0..).combinations(k).take(5), (0..).permutations(k).take(5), (0..).powerset().take(5), iproduct!(0.., 0..k).take(5),
    }
    hints! {
        other().combinations(k), other().permutations(k), other().combinations_with_replacement(k), other().powerset(),
        other().tuple_combinations::<(_, _)>(), other().tuple_windows::<(_, _)>(), iproduct!(other(), 0..k),
        other().take(3).map(|x| 0..x).multi_cartesian_product(),
    }
    values! {
        it().collect_tuple::<(_, _)>(), it().next_tuple::<(_, _, _)>(), it().join(", "),
        format!("{:02b}|{}", it().format(" "), pairs().format_with("-", |x, show| show(&x.1))),
        BTreeMap::from_iter(it().counts()), BTreeMap::from_iter(it().zip(0..).into_group_map()),
        it().all_equal(), it().all_unique(), it().contains(&k), it().find_position(|&x| x > 1),
        it().position_max(), it().position_min_by_key(|x| x % 2), it().map(|x| vec![x; x]).concat(),
        tied().minmax(), it().map(|x| (x as f64 - 1.0).sqrt()).minmax(), other().minmax_by_key(counted_key),
        it().partition_map::<Vec<_>, Vec<_>, _, _, _>(|x| if x > 1 { Either::Left(x) } else { Either::Right(x) }),
        (0..100_000).combinations(3).count(), (0..20).permutations(15).count(),
        { let mut picks: Permutations<_> = other().permutations(2); picks.next(); (picks.clone().next(), picks.nth(k)) },
        it().chunks(k + 1).into_iter().map(|chunk| chunk.map(|x| (x, pulls.get())).collect_vec()).collect_vec(),
        it().chunks(k + 1).into_iter().map(|mut chunk| (chunk.next(), pulls.get())).collect_vec(),
    }
    values! {
        it().chunk_by(|x| x / 2).into_iter().map(|(key, run)| (key, run.collect_vec(), pulls.get())).collect_vec(),
        it().group_by(|x| x / 2).into_iter().map(|(key, mut run)| (key, run.nth(k % 2))).collect_vec(),
        other().chunks(k + 1).into_iter().map(|chunk| chunk.sum::<usize>()).collect_vec(),
        (0..).chunks(k + 1).into_iter().take(3).map(|mut chunk| chunk.next()).collect_vec(),
        // Runs that are held, and read out of order.
        other().chunk_by(|&x| x).into_iter().collect_vec().into_iter().rev().map(|(_, run)| run.count()).collect_vec(),
        other().chunks(k + 1).into_iter().collect_vec().into_iter().rev().map(Vec::from_iter).collect_vec(),
    }
    log
}

struct Point(i64, i64);

impl Readable for Point {
    type Output = i64;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        input! { from source, x: i64, y: i64 }
        let point = Point(x, y);
        point.0 * point.1
    }
}

struct SumOf(usize);

impl RuntimeReadable for SumOf {
    type Output = u32;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u32 {
        (0..self.0).map(|_| u32::read(source)).sum()
    }
}

fn reading(seed: u64) -> Vec<String> {
    let mut random = Random(seed);
    let gaps = [" ", "  ", "\n", "\r\n", "\t", " \n\n ", "\u{3000}", "\u{b}"];
    let mut text = String::from("語é -1.5e3 +7 ");
    for _ in 0..150 {
        text += gaps[random.below(gaps.len())];
        text += ["1", "2", "3"][random.below(3)];
    }
    let mut source = AutoSource::from(text.as_str());
    input! {
        from &mut source,
        word: Chars, real: f64, signed: Isize1, n: usize, mut m: i32, _: u8, from: char, with: String,
        list: [u64; n + 1], empty: [u8; m - 9], grid: [[Usize1; n]; m], jagged: [[i8]; 2], counted: [proconio::marker::Bytes],
        (x, mut y): (u8, i128), (): (), one: (u8), nested: [(Bytes, [u8; n], (std::primitive::u8, [u8]),); 2],
        point: Point, sum: with SumOf(n), path: std::string::String,
    }
    (m, y) = (m + 1, y - 1);
    let values =
        (read_value!(from &mut source, [u8; 2]), read_value!(from &mut source, with SumOf(2)));
    let token = source.next_token_unwrap().to_string();
    let rest = std::iter::from_fn(|| source.next_token().map(str::len)).count();
    let mut once = source::once::OnceSource::new(&b" 5\n\n"[..]);
    let ends = (once.is_empty(), read_value!(from &mut once, u8), once.is_empty());
    vec![
        format!("{:?}", (word, real, signed, n, m, from, with, list, empty)),
        format!("{:?}", (grid, jagged, counted, x, y, one, nested)),
        format!("{:?}", (point, sum, path, values, token, rest, ends)),
    ]
}

fn numbers(seed: u64) -> String {
    use num::integer::{self, Roots};
    let mut random = Random(seed);
    let (a, b) = (random.below(200) as i64 - 100, [-6, -1, 4, 9][random.below(4)]);
    let mut sets = petgraph::unionfind::UnionFind::<usize>::new(8);
    let joined: Vec<_> = (0..6).map(|_| sets.union(random.below(8), random.below(8))).collect();
    let divided =
        [integer::gcd, integer::lcm, integer::div_floor, integer::mod_floor, integer::div_ceil]
            .map(|function| function(a, b));
    let roots = (
        (u128::MAX >> (seed % 100)).sqrt(),
        (a * a * a - 1).cbrt(),
        num::pow(b, random.below(9)),
        num::abs(a),
    );
    format!("{divided:?} {roots:?} {joined:?} {:?}", sets.into_labeling())
}

fn overtake() {
    println!("unbuffered");
}

#[fastout]
fn main() {
    input! { seeds: [u64] }
    for seed in seeds {
        println!("{}\n{}\n{}", iterators(seed).join("\n"), reading(seed).join("\n"), numbers(seed));
    }
    overtake();
    let mut rest = source::once::OnceSource::new(std::io::stdin().lock());
    println!("{} {}", rest.is_empty(), proconio::is_stdin_empty());
}
