//! Paths between tiles: the link that the game draws, and the longer route that explains a refusal.

use super::{Board, Cell, Pair, Square};
use std::collections::{HashMap, VecDeque};

/// The two ends of a path, with its corners between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<Cell>);

impl Path {
    /// Keeps only the points where the direction changes.
    fn through(points: &[Cell]) -> Path {
        let mut kept: Vec<Cell> = Vec::with_capacity(points.len());
        for &point in points {
            match kept[..] {
                [.., last] if last == point => {}
                [.., a, ref mut b] if in_line(a, *b, point) => *b = point,
                _ => kept.push(point),
            }
        }
        Path(kept)
    }

    pub fn points(&self) -> &[Cell] {
        &self.0
    }

    pub fn turns(&self) -> usize {
        self.0.len().saturating_sub(2)
    }

    pub fn length(&self) -> i32 {
        self.0.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }
}

fn in_line(a: Cell, b: Cell, c: Cell) -> bool {
    (a.row() == b.row() && b.row() == c.row()) || (a.col() == b.col() && b.col() == c.col())
}

impl Board {
    /// The path of at most two turns between two cells: the fewest turns, then the shortest.
    pub fn link(&self, Pair(a, b): Pair) -> Option<Path> {
        // Any such path is a crossbar along one row or column, with a stem to each end.
        let by_row = (-1..=self.rows()).map(|row| [a, Cell::new(row, a.col()), Cell::new(row, b.col()), b]);
        let by_col = (-1..=self.cols()).map(|col| [a, Cell::new(a.row(), col), Cell::new(b.row(), col), b]);
        by_row
            .chain(by_col)
            .filter(|points| points.windows(2).all(|leg| self.is_clear(leg[0], leg[1], Pair(a, b))))
            .map(|points| Path::through(&points))
            .min_by_key(|path| (path.turns(), path.length()))
    }

    fn is_clear(&self, from: Cell, to: Cell, ends: Pair) -> bool {
        let (down, right) = ((to.row() - from.row()).signum(), (to.col() - from.col()).signum());
        (1..=from.distance(to))
            .map(|step| from.offset(down * step, right * step))
            .all(|cell| ends.cells().contains(&cell) || self.square(cell) == Square::Empty)
    }

    /// A path with the fewest turns, however many that is.
    pub fn route(&self, Pair(start, goal): Pair) -> Option<Path> {
        let mut corner_before = HashMap::from([(start, start)]);
        let mut corners = VecDeque::from([start]);
        while let Some(corner) = corners.pop_front() {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let mut cell = corner.offset(down, right);
                while self.square(cell) == Square::Empty {
                    corner_before.entry(cell).or_insert_with(|| {
                        corners.push_back(cell);
                        corner
                    });
                    cell = cell.offset(down, right);
                }
                if cell == goal {
                    let back = std::iter::successors(Some(corner), |at| (*at != start).then(|| corner_before[at]));
                    let mut points: Vec<Cell> = std::iter::once(goal).chain(back).collect();
                    points.reverse();
                    return Some(Path::through(&points));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners(grid: &str, numbers: [i32; 4], find: fn(&Board, Pair) -> Option<Path>) -> Option<Vec<String>> {
        let path = find(&Board::from_grid(grid).unwrap(), Pair::from_numbers(numbers))?;
        Some(path.points().iter().map(Cell::to_string).collect())
    }

    #[test]
    fn a_link_takes_the_fewest_turns_and_then_the_shortest_way() {
        assert_eq!(corners("1 . .\n2 2 1", [1, 1, 2, 3], Board::link).unwrap(), ["1 1", "1 3", "2 3"]);
        assert_eq!(corners(". . .\n2 . 2\n1 # 1", [3, 1, 3, 3], Board::link).unwrap(), ["3 1", "4 1", "4 3", "3 3"]);
    }

    #[test]
    fn a_route_may_take_the_turns_that_a_link_may_not() {
        assert_eq!(corners("1 2\n2 1", [1, 1, 2, 2], Board::link), None);
        assert_eq!(corners("1 2\n2 1", [1, 1, 2, 2], Board::route).unwrap().len(), 2 + 3);
    }
}
