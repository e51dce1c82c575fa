//! An n up to 10.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    println!("{}", fastrand::usize(1..=1 + size * 9 / 100));
}
