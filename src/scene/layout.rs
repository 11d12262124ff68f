use std::ops::Range;

use super::{Point, View};
use crate::search::{Direction, Node};

const NONE: u32 = u32::MAX;
/// The distance between levels, in units of a node's room.
pub(super) const LEVEL: f64 = 1.3;

/// One node's position. Seats are sorted by level, then from left to right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub node: Node,
    /// The parent's seat.
    above: u32,
    x: f32,
}

/// A forest with parents above their children: each leaf has a column, and a parent is centred.
///
/// Built in O(nodes) with no recursion. Edges between two levels never cross, which is what lets
/// the painter find the visible ones by binary search.
#[derive(Debug)]
pub struct Layout {
    seats: Vec<Seat>,
    seat_of: Vec<u32>,
    /// Where each level starts in `seats`, and then where the last ends.
    levels: Vec<u32>,
    columns: f64,
    /// How much wider than high a node is.
    pub(super) aspect: f64,
}

impl Layout {
    /// `nodes` are each node and its parent, in breadth-first order. Labels have up to `digits` digits.
    pub fn new(nodes: &[(Node, Option<Node>)], digits: usize) -> Self {
        let highest = nodes.iter().map(|&(node, _)| node as usize).max().unwrap_or(0);
        let mut seat_of = vec![NONE; highest + 1];
        let mut seats = Vec::with_capacity(nodes.len());
        let mut levels = vec![0];
        for (index, &(node, parent)) in (0..).zip(nodes) {
            seat_of[node as usize] = index;
            let above = parent.map_or(NONE, |parent| seat_of[parent as usize]);
            if above != NONE && above >= levels[levels.len() - 1] {
                levels.push(index);
            }
            seats.push(Seat { node, above, x: 0.0 });
        }
        levels.push(seats.len() as u32);
        let columns = spread(&mut seats).max(1).into();
        Self { seats, seat_of, levels, columns, aspect: (0.4 + 0.17 * digits as f64).max(1.0) }
    }

    pub(super) fn extent(&self) -> Point {
        Point { x: self.columns * self.aspect, y: self.depth() as f64 * LEVEL }
    }

    /// How many levels there are.
    pub(super) fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub(super) fn level(&self, level: usize) -> &[Seat] {
        &self.seats[self.span(level)]
    }

    pub(super) fn above(&self, seat: Seat) -> Option<Seat> {
        self.seats.get(seat.above as usize).copied()
    }

    pub(super) fn position(&self, seat: Seat, level: usize) -> Point {
        Point { x: f64::from(seat.x) * self.aspect, y: (level as f64 + 0.5) * LEVEL }
    }

    pub(super) fn centre(&self, node: Node) -> Option<Point> {
        let (seat, level) = self.find(node)?;
        Some(self.position(self.seats[seat], level))
    }

    /// A node's width and height on screen.
    pub(super) fn node_size(&self, view: &View) -> Point {
        let unit = view.scale.x.min(view.scale.y);
        Point { x: unit * (self.aspect - 0.28), y: unit * 0.72 }
    }

    pub(super) fn under(&self, view: &View, at: Point) -> Option<Node> {
        let point = view.to_board(at);
        let level = ((point.y / LEVEL) as usize).min(self.depth() - 1);
        let seat = self.nearest(level, point.x / self.aspect)?;
        let (centre, size) = (view.to_screen(self.position(seat, level)), self.node_size(view));
        let near = |distance: f64, size: f64| distance.abs() <= (size * 0.6).max(8.0);
        (near(at.x - centre.x, size.x) && near(at.y - centre.y, size.y)).then_some(seat.node)
    }

    pub(super) fn beside(&self, node: Option<Node>, direction: Direction) -> Node {
        let Some((index, level)) = node.and_then(|node| self.find(node)) else {
            return self.seats.first().map_or(0, |seat| seat.node);
        };
        let (seat, span) = (self.seats[index], self.span(level));
        let next = match direction {
            Direction::Left => (index > span.start).then(|| self.seats[index - 1]),
            Direction::Right => (index + 1 < span.end).then(|| self.seats[index + 1]),
            Direction::Up => self.above(seat),
            Direction::Down if level + 1 < self.depth() => self.nearest(level + 1, seat.x.into()),
            Direction::Down => None,
        };
        next.unwrap_or(seat).node
    }

    fn span(&self, level: usize) -> Range<usize> {
        self.levels[level] as usize..self.levels[level + 1] as usize
    }

    /// A node's seat and level.
    fn find(&self, node: Node) -> Option<(usize, usize)> {
        let seat = *self.seat_of.get(node as usize).filter(|&&seat| seat != NONE)?;
        Some((seat as usize, self.levels.partition_point(|&start| start <= seat) - 1))
    }

    fn nearest(&self, level: usize, column: f64) -> Option<Seat> {
        let seats = self.level(level);
        let after = seats.partition_point(|seat| f64::from(seat.x) < column);
        let gap = |seat: &Seat| (f64::from(seat.x) - column).abs();
        let candidates = seats[after.saturating_sub(1)..].iter().take(2);
        candidates.min_by(|a, b| gap(a).total_cmp(&gap(b))).copied()
    }
}

/// Gives each seat its `x`, and returns the number of columns.
fn spread(seats: &mut [Seat]) -> u32 {
    let mut room = vec![0u32; seats.len()];
    for (index, seat) in seats.iter().enumerate().rev() {
        room[index] = room[index].max(1);
        if seat.above != NONE {
            room[seat.above as usize] += room[index];
        }
    }

    // Going down, `room` turns from a subtree's width into the first column still free in it.
    let mut columns = 0;
    for (index, seat) in seats.iter_mut().enumerate() {
        let width = room[index];
        let free = room.get_mut(seat.above as usize).unwrap_or(&mut columns);
        let left = std::mem::replace(free, *free + width);
        (room[index], seat.x) = (left, left as f32 + 0.5);
    }

    let mut end = seats.len();
    while end > 0 && seats[end - 1].above != NONE {
        let last = seats[end - 1];
        end -= seats[..end].iter().rev().take_while(|seat| seat.above == last.above).count();
        seats[last.above as usize].x = seats[end].x.midpoint(last.x);
    }
    columns
}
