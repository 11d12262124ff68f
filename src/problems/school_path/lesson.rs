use std::marker::PhantomData;

use super::table::{Recurrence, Step, Table};
use crate::lesson::{Beat, Lesson, Question, Reply, Stride};
use crate::message::{Message, Place, messages};
use crate::scene::{Axes, Board, GridBoard, Look};
use crate::search::{Cell, Grid, Node, Shape};

messages! {
    home();
    puddle(node: Place);
    fill(node: Place, above: Int, left: Int, value: Int);
    preset(node: Place, value: Int);
    routes(answer: Int);
    ask_fill(node: Place);
    is_unfilled(node: Place);
    is_sum(node: Place, above: Int, left: Int, value: Int, exact: Text);
}

/// The exact count is worked out on every frame that shows it, so only for a cell this near home.
const EXACT_CELLS: u32 = 40_000;

pub(super) fn board(shape: Shape) -> GridBoard {
    GridBoard { shape, axes: Axes::Xy }
}

pub(super) fn tags(shape: Shape) -> Vec<(Node, &'static str)> {
    vec![(shape.first(), "home"), (shape.last(), "school")]
}

/// The routes to a cell with no modulus, in digits. A big-number library would add a tenth to the wasm.
fn exact_count(grid: &Grid, to: Cell) -> Option<String> {
    const BASE: u64 = 10u64.pow(18);
    if (to.row + 1) * (to.column + 1) > EXACT_CELLS {
        return None;
    }
    // One row of the table, with a column of zeros before it. Each count is its digits in `BASE`, lowest first.
    let mut ways = vec![vec![]; to.column as usize + 2];
    ways[1].push(1);
    for cell in (Shape { rows: to.row + 1, columns: to.column + 1 }).cells() {
        let [left, sum] = ways[cell.column as usize..].first_chunk_mut()?;
        sum.resize(sum.len().max(left.len()), 0);
        let mut carry = 0;
        for (digit, addend) in sum.iter_mut().zip(left.iter().chain(std::iter::repeat(&0))) {
            let total = *digit + addend + carry;
            (*digit, carry) = (total % BASE, total / BASE);
        }
        sum.extend((carry > 0).then_some(carry));
        if grid[cell] == Grid::BLOCKED {
            sum.clear();
        }
    }
    let mut digits = ways.pop()?;
    let highest = digits.pop().unwrap_or(0).to_string();
    Some(digits.iter().rev().fold(highest, |text, digit| format!("{text}{digit:018}")))
}

pub(super) struct TableLesson<R>(PhantomData<R>);

impl<R> TableLesson<R> {
    pub fn new() -> Self {
        Self(PhantomData)
    }
}

fn place_of(table: &Table<impl Recurrence>, cell: Cell) -> Place {
    let shape = table.grid().shape();
    board(shape).place(shape.node(cell))
}

impl<R: Recurrence> Lesson for TableLesson<R> {
    type Solver = Table<R>;

    fn answer(&self, table: &Table<R>) -> String {
        table.routes().to_string()
    }

    fn conclusion(&self, table: &Table<R>) -> Message {
        say::routes(table.routes())
    }

    fn board(&self, table: &Table<R>, _: bool) -> Board {
        Board::Grid(board(table.grid().shape()))
    }

    fn place(&self, table: &Table<R>, node: Node) -> Place {
        board(table.grid().shape()).place(node)
    }

    #[inline]
    fn look(&self, table: &Table<R>, node: Node) -> Look {
        match self.value(table, node) {
            _ if table.grid().nodes()[node as usize] == Grid::BLOCKED => Look::Solid,
            None => Look::Empty,
            Some(0) => Look::Swept,
            Some(ways) => Look::Done(ways.unsigned_abs().ilog2()),
        }
    }

    fn darkest(&self, table: &Table<R>) -> u32 {
        // No count is above 2^(moves to school).
        let shape = table.grid().shape();
        ((shape.rows + shape.columns) * 2 / 3).min(30)
    }

    #[inline]
    fn value(&self, table: &Table<R>, node: Node) -> Option<i64> {
        table.ways(table.grid().shape().cell(node)?).map(i64::from)
    }

    fn tags(&self, table: &Table<R>) -> Vec<(Node, &'static str)> {
        tags(table.grid().shape())
    }

    fn beat(&self, table: &Table<R>, step: Step) -> Beat {
        let shape = table.grid().shape();
        let (kind, cell) = match step {
            Step::Home => ("start", Cell::default()),
            Step::Puddle(cell) => ("puddle", cell),
            Step::Fill(cell) => ("fill", cell),
            Step::Preset(cell) => ("preset", cell),
        };
        let node = shape.node(cell);
        let adds =
            |inside: bool, from: Node| (inside && step == Step::Fill(cell)).then_some((from, node));
        Beat {
            kind,
            stride: if cell.column + 1 == shape.columns { Stride::Layer } else { Stride::Node },
            current: node,
            fresh: Some(node),
            arrows: [adds(cell.row > 0, node - shape.stride()), adds(cell.column > 0, node - 1)],
        }
    }

    fn narrate(&self, table: &Table<R>, step: Step) -> Message {
        let ways = |cell| table.ways(cell).unwrap_or(0);
        match step {
            Step::Home => say::home(),
            Step::Puddle(cell) => say::puddle(place_of(table, cell)),
            Step::Preset(cell) => say::preset(place_of(table, cell), ways(cell)),
            Step::Fill(cell) => {
                let (above, left) = table.summands(cell);
                say::fill(place_of(table, cell), above, left, ways(cell))
            }
        }
    }

    fn question(&self, table: &Table<R>, step: Step) -> Option<Question> {
        let (Step::Fill(cell) | Step::Puddle(cell)) = step else { return None };
        Some(Question {
            ask: say::ask_fill(place_of(table, cell)),
            about: Some(table.grid().shape().node(cell)),
            answer: Reply::Number(table.ways(cell)?.into()),
            why: self.narrate(table, step),
        })
    }

    fn inspect(&self, table: &Table<R>, node: Node) -> (Message, Vec<Node>) {
        let cell = table.grid().shape().cell(node).unwrap_or_default();
        let (place, step) = (place_of(table, cell), table.step_for(cell));
        match (step, table.ways(cell)) {
            (Step::Puddle(_), _) | (Step::Home | Step::Preset(_), Some(_)) => {
                (self.narrate(table, step), vec![])
            }
            (_, None) => (say::is_unfilled(place), vec![]),
            (Step::Fill(_), Some(ways)) => {
                let (above, left) = table.summands(cell);
                let exact = exact_count(table.grid(), cell).unwrap_or_default();
                let summands =
                    self.beat(table, step).arrows.into_iter().flatten().map(|(from, _)| from);
                (say::is_sum(place, above, left, ways, exact), summands.collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, Grid, Shape, exact_count};

    #[test]
    fn an_exact_count_is_a_binomial_coefficient() {
        let mut grid = Grid::filled(Shape { rows: 63, columns: 63 }, Grid::OPEN);
        let mut routes = 1u128;
        for n in 1..=62u32 {
            routes = routes * u128::from(4 * n - 2) / u128::from(n);
            assert_eq!(exact_count(&grid, Cell { row: n, column: n }), Some(routes.to_string()));
        }
        grid[Cell { row: 0, column: 1 }] = Grid::BLOCKED;
        assert_eq!(
            exact_count(&grid, Cell { row: 62, column: 62 }),
            Some((routes / 2).to_string())
        );
    }
}
