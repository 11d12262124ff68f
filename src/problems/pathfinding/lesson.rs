//! What the page shows of any of the searches.

use std::borrow::Cow;

use super::telling::Ranked;
use super::{Finder, Pathfinding};
use crate::lesson::telling::{self, Telling};
use crate::lesson::{Beat, Lesson, Meter, Question, Run};
use crate::message::{Message, Place, decimal, messages};
use crate::scene::{Board, GridBoard, LONGEST_THREAD, Look, Workings};
use crate::search::{Cost, Found, Graph, Node, Order, Rank, STRAIGHT, Status, Step};
use crate::solver::Solver;

messages! {
    route_found(cost: Text, moves: Int, expanded: Int);
    no_route(expanded: Int);
    start_from_goal(node: Place);
    halves_joined(moves: Int);
    is_unseen_weight(node: Place, weight: Int);
    is_jumped(node: Place);
    cuts_corner(from: Place, to: Place);
}

/// A finished cell of the search that began at the goal.
pub(super) const FROM_GOAL: Look = Look::Group(1);

pub(super) fn run(map: &Pathfinding, finder: Finder) -> Run {
    let lesson = PathLesson { board: map.board(), order: finder.order(), weighted: map.weighted };
    Run::new(lesson, finder)
}

/// A cell's value is its priority, or for a search that has none, its number of moves.
struct PathLesson {
    board: GridBoard,
    order: Order,
    weighted: bool,
}

fn shade(cost: Cost) -> u32 {
    (cost >> STRAIGHT.ilog2()) as u32
}

fn is_reached(finder: &Finder, node: Node) -> bool {
    !matches!(finder.graph().status(node), Status::Blocked | Status::Unseen)
}

impl PathLesson {
    /// The words that every search shares.
    fn telling<'a>(&'a self, finder: &'a Finder) -> Telling<'a> {
        let graph = finder.graph();
        let place = |node| self.board.shape.cell(node).map(|_| self.board.place(node));
        let moves = |node| (graph.cost(node) / STRAIGHT) as i64;
        Telling::of(graph, self.order, finder.frontier(), place, moves)
    }

    fn ranked<'a>(&self, finder: &'a Finder) -> Option<Ranked<'a>> {
        (self.order == Order::Priority).then_some(Ranked { finder, board: self.board })
    }
}

impl Lesson for PathLesson {
    type Solver = Finder;
    const UNIT: u64 = STRAIGHT;

    fn order(&self) -> Option<Order> {
        Some(self.order)
    }

    fn answer(&self, finder: &Finder) -> String {
        finder.cost().map_or("-1".into(), |cost| decimal(cost as i64, STRAIGHT, 6))
    }

    fn conclusion(&self, finder: &Finder) -> Message {
        match finder.cost() {
            Some(_) => {
                say::route_found(self.answer(finder), finder.length() - 1, finder.expanded())
            }
            None => say::no_route(finder.expanded()),
        }
    }

    fn board(&self, _: &Finder, _: bool) -> Board {
        Board::Grid(self.board)
    }

    fn place(&self, _: &Finder, node: Node) -> Place {
        self.board.place(node)
    }

    #[inline]
    fn look(&self, finder: &Finder, node: Node) -> Look {
        let graph = finder.graph();
        if node as usize >= graph.nodes() {
            return Look::Hidden;
        }
        match graph.status(node) {
            Status::Blocked => Look::Solid,
            Status::Unseen if graph.is_swept(node) => Look::Swept,
            Status::Unseen => Look::Empty,
            Status::Waiting => Look::Waiting,
            Status::Done if graph.is_from_goal(node) => FROM_GOAL,
            Status::Done => Look::Done(shade(graph.cost(node))),
            Status::OnRoute => Look::Route,
        }
    }

    fn darkest(&self, finder: &Finder) -> u32 {
        shade(finder.graph().tally().dearest)
    }

    fn value(&self, finder: &Finder, node: Node) -> Option<i64> {
        is_reached(finder, node).then(|| finder.graph().priority(node) as i64)
    }

    fn workings(&self, finder: &Finder, node: Node) -> Option<Workings> {
        let graph = finder.graph();
        if !is_reached(finder, node) || graph.rank() == Rank::Cost {
            return None;
        }
        let (g, h) = (graph.cost(node) as i64, graph.estimate(node) as i64);
        Some(match graph.rank() {
            Rank::Estimate(_) => [("g", g), ("h", h), ("f", g + h)],
            _ => [("g", g), ("f", g + h), ("h", h)],
        })
    }

    fn weights<'a>(&self, finder: &'a Finder) -> Option<&'a [u8]> {
        self.weighted.then(|| finder.graph().weights())
    }

    fn frontier<'a>(&self, finder: &'a Finder) -> Cow<'a, [Node]> {
        finder.waiting()
    }

    fn tags(&self, finder: &Finder) -> Vec<(Node, &'static str)> {
        vec![(finder.root(), "start"), (finder.graph().goal(), "goal")]
    }

    fn beat(&self, _: &Finder, step: Step) -> Beat {
        telling::beat(self.order, step)
    }

    fn narrate(&self, finder: &Finder, step: Step) -> Message {
        let (graph, place) = (finder.graph(), |node| self.board.place(node));
        if let Some(message) = self.ranked(finder).and_then(|ranked| ranked.narrate(step)) {
            return message;
        }
        match step {
            Step::Start { node } if graph.is_from_goal(node) => say::start_from_goal(place(node)),
            Step::Arrive { node } if graph.is_from_goal(node) => {
                say::halves_joined(graph.cost(node) / STRAIGHT)
            }
            Step::Probe { from, to, found: Found::Blocked } if graph.is_open(to) => {
                say::cuts_corner(place(from), place(to))
            }
            _ => self.telling(finder).narrate(step),
        }
    }

    fn question(&self, finder: &Finder, step: Step) -> Option<Question> {
        match (self.ranked(finder), step) {
            (Some(ranked), _) => ranked.question(step),
            // Joining the two halves takes nothing from the queue.
            (_, Step::Arrive { node }) if finder.graph().is_from_goal(node) => None,
            _ => self.telling(finder).question(step),
        }
    }

    fn inspect(&self, finder: &Finder, node: Node) -> (Message, Vec<Node>) {
        let (graph, place) = (finder.graph(), self.board.place(node));
        let (shared, back) = self.telling(finder).inspect(node);
        let message = match (graph.status(node), self.ranked(finder)) {
            (Status::Unseen, _) if graph.is_swept(node) => say::is_jumped(place),
            (Status::Unseen, _) if self.weighted => {
                say::is_unseen_weight(place, graph.weights()[node as usize])
            }
            (Status::Blocked | Status::Unseen, _) | (_, None) => shared,
            (_, Some(ranked)) => ranked.inspect(node),
        };
        (message, back)
    }

    fn parent(&self, finder: &Finder, node: Node) -> Option<Node> {
        finder.graph().parent(node)
    }

    fn route(&self, finder: &Finder) -> Vec<Node> {
        let (graph, length) = (finder.graph(), finder.length() as usize);
        graph.ancestry(graph.goal()).take(length.min(LONGEST_THREAD)).collect()
    }

    fn meters(&self, finder: &Finder) -> Vec<Meter> {
        let mut meters = vec![
            Meter { id: "expanded", value: finder.expanded().into() },
            Meter { id: "largest-frontier", value: finder.graph().tally().most_waiting.into() },
        ];
        let cost = finder.cost().map(|cost| cost as f64 / STRAIGHT as f64);
        meters.extend(cost.map(|value| Meter { id: "route-cost", value }));
        meters
    }
}
