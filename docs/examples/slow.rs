//! Equal pairs, by trying each pair. It is right, and takes O(n^2).

fn main() {
    proconio::input! { n: usize, a: [u64; n] }
    let mut pairs = 0;
    for j in 0..n {
        pairs += a[..j].iter().filter(|&&earlier| earlier == a[j]).count();
    }
    println!("{pairs}");
}
