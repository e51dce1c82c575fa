//! Equal pairs: each number pairs with the equal ones before it. It takes O(n).

use std::collections::HashMap;

fn main() {
    proconio::input! { n: usize, a: [u64; n] }
    let mut seen = HashMap::new();
    let mut pairs = 0_u64;
    for number in a {
        let earlier = seen.entry(number).or_insert(0);
        pairs += *earlier;
        *earlier += 1;
    }
    println!("{pairs}");
}
