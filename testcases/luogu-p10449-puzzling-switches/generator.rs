//! Boards a few presses from all on, since a random one is nearly always -1.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    println!("{size}");
    for _ in 0..size {
        let mut rows = [0b11111_u32; 5];
        for _ in 0..fastrand::usize(..=9) {
            let (row, column) = (fastrand::usize(..5), fastrand::usize(..5));
            rows[row] ^= ((0b101 << column) >> 1) & 0b11111;
            for near in row.saturating_sub(1)..=(row + 1).min(4) {
                rows[near] ^= 1 << column;
            }
        }
        if fastrand::u8(..5) == 0 {
            rows[fastrand::usize(..5)] ^= 1 << fastrand::usize(..5);
        }
        for row in rows {
            println!("{row:05b}");
        }
        println!();
    }
}
