//! Generates grids.

use super::generator::{Generator, Made};
use super::maze::{Maze, materials};
use super::pattern::Pattern;
use crate::spec::resolved::Grid;

impl Generator<'_> {
    pub fn grid(&mut self, grid: &Grid) -> Made {
        let start = self.text.len();
        let height = self.count(grid.rows)?;
        let mut width = 0;
        self.each_round(grid.rows, height, &mut |this, row| {
            let row_start = this.text.len();
            match this.chooser.recipe.maze.filter(|_| this.chooser.slack == 0) {
                Some(maze) => this.maze_row(grid, maze, row, height)?,
                None => this.chars(grid.columns, &grid.set, None)?,
            }
            this.state.trace_word(grid.rows, &this.text[row_start..]);
            width = this.text.len() - row_start;
            this.text.push(b'\n');
            Ok(())
        })?;

        let cells = height * width;
        if cells < grid.once.len() {
            return Err(self.dead_end(grid.rows, "have room for the characters after `once`"));
        }
        let rows_are_random = matches!(
            self.chooser.patterns[grid.columns],
            Pattern::Random | Pattern::Small(_) | Pattern::Edgy
        );
        let mut taken = Vec::new();
        for (place, allowed) in &grid.cells {
            let cell = self.state.cell(place, [height, width]);
            let cell = cell.ok_or(self.dead_end(grid.rows, "have the cell after `at`"))?;
            let byte = &mut self.text[start + cell + cell / width];
            if !allowed.contains(byte) {
                *byte = allowed[0];
            }
            taken.push(cell);
        }
        for (index, &(byte, slot)) in grid.once.iter().enumerate() {
            // Opposite corners make the longest way.
            let pattern = if rows_are_random && self.chooser.recipe.maze.is_none() {
                Pattern::Random
            } else {
                [Pattern::Least, Pattern::Greatest][index % 2]
            };
            let wanted = self.pick(slot, cells, pattern);
            let cell = first_free(wanted, cells, &taken)
                .ok_or(self.dead_end(grid.rows, "have room for the characters after `once`"))?;
            taken.push(cell);
            self.text[start + cell + cell / width] = byte;
        }
        if let Some(some) = &grid.some
            && !self.text[start..].iter().any(|byte| some.contains(byte))
        {
            let free = first_free(cells / 2, cells, &taken);
            let cell = free.ok_or(self.dead_end(grid.rows, "have one of these characters"))?;
            self.text[start + cell + cell / width] = some[0];
        }
        Ok(())
    }

    fn maze_row(&mut self, grid: &Grid, maze: Maze, row: usize, height: usize) -> Made {
        let width = self.count(grid.columns)?;
        let materials = materials(&grid.set);
        self.each_round(grid.columns, width, &mut |this, column| {
            let is_wall = maze.has_wall([row, column], [height, width], &mut this.chooser.random);
            this.text.push(materials[usize::from(is_wall)]);
            Ok(())
        })
    }
}

/// From `wanted` on, and around.
fn first_free(wanted: usize, cells: usize, taken: &[usize]) -> Option<usize> {
    (wanted..cells)
        .chain(0..wanted)
        .find(|cell| !taken.contains(cell))
}
