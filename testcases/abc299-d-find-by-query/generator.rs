//! The length and the hidden string, for the interactor.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(2..=1 + size * size);
    let share_of_ones = fastrand::f64();
    let middle: String =
        (2..n).map(|_| if fastrand::f64() < share_of_ones { '1' } else { '0' }).collect();
    println!("{n}\n0{middle}1");
}
