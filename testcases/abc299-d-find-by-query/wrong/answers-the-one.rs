//! Bisects rightly, then names the position of the 1, not of the 0 before it.

use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    let (mut zero, mut one) = (1, n);
    while one - zero > 1 {
        let middle = (zero + one) / 2;
        println!("? {middle}");
        input_interactive! { digit: u8 }
        *(if digit == 0 { &mut zero } else { &mut one }) = middle;
    }
    println!("! {one}");
}
