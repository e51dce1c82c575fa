//! The clocks: set nine clocks to twelve in the fewest moves.
//! <http://bailian.openjudge.cn/practice/2814/>
//!
//! The order of moves does not matter and four of one move cancel, so an answer is nine
//! counts from 0 to 3. After moves 1 to 3, each further move is the last that can turn
//! some clock, which forces its count: 64 candidates remain of 4^9.
//!
//! Time: O(4^3).

use itertools::{Itertools, iproduct};
use proconio::input;

const MOVES: [&str; 9] = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];
/// A move, counted from 0, and the clock that no move later in this list turns.
const FORCED: [(usize, u8); 6] = [(3, b'A'), (4, b'B'), (5, b'C'), (6, b'D'), (8, b'F'), (7, b'G')];

fn main() {
    input! { clocks: [usize; 9] }
    assert!(clocks.iter().all(|&clock| clock <= 3), "every clock must be from 0 to 3");
    let counts = iproduct!(0..4, 0..4, 0..4)
        .find_map(|(a, b, c)| force_the_rest(&clocks, [a, b, c, 0, 0, 0, 0, 0, 0]))
        .expect("every position has an answer");
    let mut moves = (0..9).flat_map(|index| vec![index + 1; counts[index]]);
    println!("{}", moves.join(" "));
}

/// Fills in the counts of moves 4 to 9, and keeps them if all clocks then show twelve.
fn force_the_rest(clocks: &[usize], mut counts: [usize; 9]) -> Option<[usize; 9]> {
    let shows = |clock: u8, counts: &[usize]| {
        let turning = (0..9).filter(|&index| MOVES[index].as_bytes().contains(&clock));
        turning.fold(clocks[usize::from(clock - b'A')], |sum, i| sum + counts[i]) % 4
    };
    for (index, clock) in FORCED {
        counts[index] = (4 - shows(clock, &counts)) % 4;
    }
    let solved = (b'A'..=b'I').all(|clock| shows(clock, &counts) == 0);
    solved.then_some(counts)
}
