//! An n up to 16, and any m.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(0..=1 + size * 15 / 100);
    println!("{n} {}", fastrand::usize(0..=n));
}
