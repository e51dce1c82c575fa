//! An M up to 10, and any N.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let m = fastrand::usize(1..=1 + size * 9 / 100);
    println!("{} {m}", fastrand::usize(1..=m));
}
