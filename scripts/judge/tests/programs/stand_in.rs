//! Logs what proconio reads from seeded inputs. It is run with the real crate, and as an export.

use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::{self, Readable, RuntimeReadable, Source, auto::AutoSource};
use proconio::{fastout, input, read_value};
use std::io::BufRead;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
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
    let values = (
        read_value!(from &mut source, [u8; 2]),
        read_value!(from &mut source, with SumOf(2)),
    );
    let token = source.next_token_unwrap().to_string();
    let rest = std::iter::from_fn(|| source.next_token().map(str::len)).count();
    let mut once = source::once::OnceSource::new(&b" 5\n\n"[..]);
    let ends = (
        once.is_empty(),
        read_value!(from &mut once, u8),
        once.is_empty(),
    );
    vec![
        format!("{:?}", (word, real, signed, n, m, from, with, list, empty)),
        format!("{:?}", (grid, jagged, counted, x, y, one, nested)),
        format!("{:?}", (point, sum, path, values, token, rest, ends)),
    ]
}

fn overtake() {
    println!("unbuffered");
}

#[fastout]
fn main() {
    input! { seeds: [u64] }
    for seed in seeds {
        println!("{}", reading(seed).join("\n"));
    }
    overtake();
    let mut rest = source::once::OnceSource::new(std::io::stdin().lock());
    println!("{} {}", rest.is_empty(), proconio::is_stdin_empty());
}
