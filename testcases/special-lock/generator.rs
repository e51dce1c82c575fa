//! Two rows of one length, up to 29.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(1..=1 + size * 28 / 100);
    for _ in 0..2 {
        println!("{:0n$b}", fastrand::u32(..1 << n));
    }
}
