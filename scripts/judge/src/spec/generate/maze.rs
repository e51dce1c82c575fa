//! Grids of walls and free cells.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Maze {
    /// One corridor that winds from the first row to the last.
    Snake,
    /// The same, from the first column to the last.
    UprightSnake,
    Chequered,
    /// One cell in twenty is a wall.
    Scattered,
    /// Only the last cell is walled in, so that a search for it fails late.
    ShutCorner,
}

impl Maze {
    pub(super) fn has_wall(
        self,
        [row, column]: [usize; 2],
        [height, width]: [usize; 2],
        random: &mut Rng,
    ) -> bool {
        match self {
            Self::Snake => {
                let gap = if row % 4 == 1 || row + 1 == height {
                    width - 1
                } else {
                    0
                };
                row % 2 == 1 && column != gap
            }
            Self::UprightSnake => Self::Snake.has_wall([column, row], [width, height], random),
            Self::Chequered => (row + column) % 2 == 1,
            Self::Scattered => random.u8(..20) == 0,
            Self::ShutCorner => row + column + 3 == height + width,
        }
    }
}

/// The free cell and the wall, as statements usually spell them.
pub fn materials(set: &[u8]) -> [u8; 2] {
    let wall = if set.contains(&b'#') {
        b'#'
    } else {
        set[set.len() - 1]
    };
    let others = set.iter().copied().filter(|&byte| byte != wall);
    [
        others.min_by_key(|&byte| byte != b'.').unwrap_or(wall),
        wall,
    ]
}
