//! An n from 6 to 10.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    println!("{}", fastrand::usize(6..=6 + size * 4 / 100));
}
