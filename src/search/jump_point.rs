use super::{BestFirst, Cost, Found, Graph, Moves, Node, WeightedGrid};

/// Jump point search: A* that passes over every cell at which no cheapest route has to turn.
///
/// Where all weights are 1, many routes differ only in the order of their moves. It follows just the
/// one that goes diagonally first, or with no diagonals, vertically first. It needs such weights, and
/// a heuristic that never guesses too high. One step is one jump, which may scan O(cells).
///
/// ```
/// use chageun::search::{Grid, Heuristic, JumpPoint, Rank, Route, Shape, WeightedGrid};
/// use chageun::solver::Solver;
///
/// let shape = Shape { rows: 50, columns: 80 };
/// let rank = Rank::Sum(Heuristic::Octile);
/// let graph = WeightedGrid::new(Grid::filled(shape, 1).into(), shape.last(), true, rank);
/// let route = Route::<JumpPoint>::new(graph, shape.first()).finished();
/// assert_eq!((route.length(), route.graph().tally().closed), (Some(80), 3));
/// ```
pub type JumpPoint = BestFirst<Jumps>;

/// In a straight line to the next cell at which a route may turn.
#[derive(Clone, Debug)]
pub struct Jumps;

impl Moves for Jumps {
    fn slots(graph: &WeightedGrid, from: Node) -> u8 {
        let all = if graph.has_diagonals() { 0xff } else { 0x0f };
        let Some(heading) = graph.heading(from) else { return all };
        let mut slots = 1 << heading;
        if let Some([first, second]) = branches(graph, heading) {
            return slots | 1 << first | 1 << second;
        }
        let (right, left) = ((heading + 1) % 4, (heading + 3) % 4);
        for (side, diagonal) in [(right, 4 + heading), (left, 4 + left)] {
            if is_forced(graph, from, heading, side) {
                slots |= 1 << side | 1 << diagonal;
            }
        }
        slots & all
    }

    #[inline(never)]
    fn follow(graph: &mut WeightedGrid, from: Node, slot: u32) -> (Node, Found) {
        match jump(graph, from, slot) {
            Ok((to, cells)) => {
                let cost = graph.cost(from) + cells * graph.toll(to, slot);
                (to, graph.relax(to, slot, cost, true))
            }
            Err(obstacle) => (obstacle, Found::Blocked),
        }
    }
}

/// The two directions into which a route may turn at any cell, if it is still on its first leg.
#[inline(always)]
fn branches(graph: &WeightedGrid, heading: u32) -> Option<[u32; 2]> {
    match heading {
        4.. => Some([heading % 4, (heading + 1) % 4]),
        1 | 3 if !graph.has_diagonals() => Some([0, 2]),
        _ => None,
    }
}

/// Whether a wall has just ended on one side, so that the way round it is through this cell.
#[inline(always)]
fn is_forced(graph: &WeightedGrid, node: Node, heading: u32, side: u32) -> bool {
    let beside = graph.neighbour(node, side);
    graph.is_open(beside)
        && !graph.is_open(graph.neighbour(beside, WeightedGrid::opposite(heading)))
}

/// The next jump point and how many cells away it is, or else the cell that could not be entered.
///
/// A branch has no branches of its own, so this calls itself one level deep at most.
fn jump(graph: &mut WeightedGrid, from: Node, heading: u32) -> Result<(Node, Cost), Node> {
    let branches = branches(graph, heading);
    let (mut node, mut cells) = (from, 0);
    while graph.allows(node, heading) {
        node = graph.neighbour(node, heading);
        cells += 1;
        graph.sweep(node);
        let is_jump_point = graph.is_goal(node)
            || match branches {
                Some(branches) => branches.iter().any(|&way| jump(graph, node, way).is_ok()),
                None => [1, 3].iter().any(|by| is_forced(graph, node, heading, (heading + by) % 4)),
            };
        if is_jump_point {
            return Ok((node, cells));
        }
    }
    Err(graph.neighbour(node, heading))
}
