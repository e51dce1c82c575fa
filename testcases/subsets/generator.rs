//! An n up to 14.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    println!("{}", fastrand::usize(0..=1 + size * 13 / 100));
}
