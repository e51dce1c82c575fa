//! By symmetry, each ordered pair of towns is a leg in one path out of N.

use proconio::input;

fn main() {
    input! { n: usize, towns: [(f64, f64); n] }
    let mut total = 0.0;
    for (x1, y1) in &towns {
        for (x2, y2) in &towns {
            total += ((x1 - x2).powi(2) + (y1 - y2).powi(2)).sqrt();
        }
    }
    println!("{:.12}", total / n as f64);
}
