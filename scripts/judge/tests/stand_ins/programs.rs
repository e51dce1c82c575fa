// Programs that use every stand-in. The export tests also export this file, so it needs only std.

use super::iterators::*;
use super::reading::marker::{Bytes, Chars, Isize1, Usize1};
use super::reading::source::{self, Readable, RuntimeReadable, Source, auto::AutoSource};
use super::reading::{input, read_value};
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

pub fn iterators(seed: u64) -> Vec<String> {
    let mut random = Random(seed);
    let (a, b, k) = (random.list(), random.list(), random.below(5));
    let pulls = Cell::new(0);
    let it = || a.iter().map(|&x| (x, pulls.set(pulls.get() + 1)).0);
    let pairs = || it().enumerate();
    let other = || b.iter().copied();
    let counted_key = |x: &usize| x + pulls.replace(pulls.get() + 1) % 2;
    let mut log = vec![];
    // A value, and how many items were read for it.
    macro_rules! values {
        ($($value:expr,)*) => {$(
            let value = format!("{:?}", $value);
            log.push(format!("{} on {a:?} {b:?} {k}: {value}, read {}", stringify!($value), pulls.take()));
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
            log.push(format!("{}: {:?} {folded:?}", stringify!($iterator), Vec::from_iter($iterator)));
            pulls.take();
        )*};
    }

    lazy! {
        it().combinations(k), it().permutations(k), it().combinations_with_replacement(k),
        it().powerset(), it().array_combinations::<2>(),
        it().unique(), it().unique().rev(), it().unique_by(|x| x % 2), it().duplicates(),
        it().dedup(), it().dedup_with_count(), it().dedup_by(|x, y| x <= y), it().dedup_by_with_count(|x, y| x <= y),
        it().coalesce(|x, y| if x < y { Ok(x + y) } else { Err((x, y)) }),
        it().tuple_windows::<(_,)>(), it().tuple_windows::<(_, _)>(), it().tuple_windows::<(_, _, _)>(),
        it().tuples::<(_, _)>(), it().positions(|x| x > 1), it().positions(|x| x > 1).rev(),
        it().cartesian_product(other()), iproduct!(it(), other(), 0..k),
        it().intersperse(9), it().interleave(other()), it().merge(other()),
        it().zip_eq(&a), it().zip_longest(other()), it().take_while_inclusive(|&x| x < 3), it().dropping(k),
        it().dropping_back(k), zip_eq(it(), &a),
        izip!(it()), izip!(it(), &b), izip!(it(), &b, 0..k, &a,).rev(),
        chain!(it(), other(), [k]), chain(it(), other()), enumerate(it()), rev(it()), zip(it(), &b), multizip((it(), &b, 0..k)),
    }
    items! {
        it().tuple_combinations::<(_, _)>(), it().tuple_combinations::<(_, _, _)>(),
        it().circular_tuple_windows::<(_, _)>(), it().circular_tuple_windows::<(_, _, _, _)>(),
        other().map(|x| 0..x).multi_cartesian_product(), repeat_n(&a, k.min(3)).multi_cartesian_product(),
        iproduct!(), iproduct!(it()), iproduct!(&a, &b).skip(k), iproduct!(&a, 0..k, &b, 0..2,),
        it().sorted(), it().sorted().rev(), it().sorted_unstable(), sorted(&a),
        pairs().sorted_by_key(|x| x.1), pairs().sorted_by(|x, y| y.1.cmp(&x.1)), pairs().sorted_by_cached_key(|x| x.1),
        it().sorted_unstable_by_key(|&x| 9 - x), it().sorted_unstable_by(|x, y| y.cmp(x)),
        it().k_smallest(k), it().k_largest(k), repeat_n(k, k).rev(), iterate(k, |x| x * 2).take(4),
        (0..).combinations(k).take(5), (0..).permutations(k).take(5), (0..).powerset().take(5),
        (0..).combinations_with_replacement(k).take(5), iproduct!(0.., 0..k).take(5),
        (0..).tuple_combinations::<(usize, usize)>().take(5),
    }
    values! {
        it().collect_vec(), it().collect_tuple::<(_, _)>(), it().next_tuple::<(_, _, _)>(), it().collect_array::<2>(),
        it().join(", "), join(it(), ""), format!("{:02b}|{:?}", it().format(" "), pairs().format("-")),
        format!("{:.2}", it().map(|x| x as f64 / 3.0).format(" ")),
        BTreeMap::from_iter(it().counts()), BTreeMap::from_iter(it().counts_by(|x| x % 2)),
        BTreeMap::from_iter(it().zip(0..).into_group_map()), BTreeMap::from_iter(pairs().into_group_map_by(|x| x.1)),
        it().all_equal(), it().all_unique(), it().contains(&k), a.iter().contains(&k), it().find_position(|&x| x > 1),
        it().position_max(), it().position_min(), it().position_max_by_key(|x| x % 2), it().position_min_by_key(|x| x % 2),
        it().position_max_by(|x, y| y.cmp(x)), it().position_min_by(|x, y| y.cmp(x)),
        it().max_set(), it().min_set(), sorted_unstable(it()).collect_vec(), assert_equal(it(), a.clone()),
        pairs().max_set_by_key(|x| x.1), pairs().min_set_by_key(|x| x.1),
        it().minmax(), it().minmax().into_option(), pairs().minmax_by_key(|x| x.1),
        other().max_set_by_key(counted_key), other().min_set_by_key(counted_key), other().chain([k, 2]).minmax_by_key(counted_key),
        it().map(|x| vec![x; x]).concat(), concat([a.clone(), b.clone()]),
        it().fold1(|x, y| x * 2 + y), it().sum1::<usize>(), it().product1::<usize>(),
        max(it()), min(it()), all(it(), |x| x > 0), any(it(), |x| x > 2), fold(it(), 1, |x, y| x * 3 + y), equal(&a, &b),
        { let columns: (Vec<_>, Vec<_>, Vec<_>) = multiunzip(pairs().map(|(i, x)| (i, x, k))); columns }, __std_iter::once(k).count(),
        { let mut rest = other(); (rest.take_while_ref(|&x| x < 2).count(), rest.next()) },
        (0..100_000).combinations(3).count(), (0..20).permutations(15).count(),
        { let mut picks = other().permutations(2); picks.next(); (picks.clone().next(), picks.nth(k)) },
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

pub fn reading(seed: u64) -> Vec<String> {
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
        list: [u64; n + 1], empty: [u8; m - 9], grid: [[Usize1; n]; m], jagged: [[i8]; 2], counted: [super::reading::marker::Bytes],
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

pub fn index_and_byte(text: &str) -> (usize, u8) {
    read_value!(from source::line::LineSource::from(text), (Usize1, u8))
}
