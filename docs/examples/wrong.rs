//! Equal pairs, wrongly: it counts only the pairs that are neighbours after sorting.

fn main() {
    proconio::input! { n: usize, mut a: [u64; n] }
    a.sort_unstable();
    println!("{}", a.windows(2).filter(|pair| pair[0] == pair[1]).count());
}
