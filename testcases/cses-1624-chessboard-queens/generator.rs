//! A board with up to a third of its squares reserved.

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let mut squares = ['.'; 64];
    squares[..fastrand::usize(..=size / 5)].fill('*');
    fastrand::shuffle(&mut squares);
    for row in squares.chunks(8) {
        println!("{}", String::from_iter(row));
    }
}
