//! Up to 28 animals, which reaches both methods of brute.rs.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(3..=3 + size / 4);
    let words: String = (0..n).map(|_| ['o', 'x'][fastrand::usize(..2)]).collect();
    println!("{n}\n{words}");
}
