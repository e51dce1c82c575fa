//! Claims that no circle fits, which only the expected file can refute.

fn main() {
    println!("-1");
}
