//! The words for the searches that rank their frontier by g, h or f.

use super::Finder;
use crate::lesson::{Question, Reply};
use crate::message::{Message, decimal, messages};
use crate::scene::GridBoard;
use crate::search::{Cost, Found, Graph, Node, Rank, STRAIGHT, Status, Step};

// A `score` is an equation such as "f = g + h = 3 + 4 = 7", whose first letter is `rank`.
messages! {
    rank_start(node: Place, score: Text);
    rank_dequeue(node: Place, rank: Text, score: Text);
    rank_enqueue(from: Place, to: Place, toll: Text, score: Text);
    rank_jump(from: Place, to: Place, toll: Text, score: Text);
    rank_relax(from: Place, to: Place, score: Text);
    rank_no_cheaper(from: Place, to: Place, cost: Text);
    rank_closed(from: Place, to: Place);
    jump_fails(from: Place, direction: Text);
    rank_arrive(node: Place, cost: Text);
    rank_trace(node: Place, cost: Text);
    ask_least(rank: Text);
    why_least(node: Place, rank: Text, score: Text);
    is_ranked_root(node: Place, score: Text);
    is_ranked(node: Place, score: Text, parent: Place, position: Int);
    is_closed(node: Place, score: Text, parent: Place);
}

/// A best-first search's state, with the names of its cells.
pub(super) struct Ranked<'a> {
    pub finder: &'a Finder,
    pub board: GridBoard,
}

fn number(cost: Cost) -> String {
    decimal(cost as i64, STRAIGHT, 2)
}

impl Ranked<'_> {
    fn rank(&self) -> &'static str {
        match self.finder.graph().rank() {
            Rank::Cost => "g",
            Rank::Sum(_) => "f",
            Rank::Estimate(_) => "h",
        }
    }

    fn score(&self, node: Node) -> String {
        let graph = self.finder.graph();
        let [g, h, priority] =
            [graph.cost(node), graph.estimate(node), graph.priority(node)].map(number);
        match graph.rank() {
            Rank::Sum(_) => format!("f = g + h = {g} + {h} = {priority}"),
            _ => format!("{} = {priority}", self.rank()),
        }
    }

    /// The arrow that points from one cell towards another.
    fn direction(&self, from: Node, to: Node) -> &'static str {
        let stride = self.board.shape.stride();
        let way = |from: u32, to: u32| (to.cmp(&from) as i8 + 1) as usize;
        [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]][way(from / stride, to / stride)]
            [way(from % stride, to % stride)]
    }

    /// `None` where the words that every search shares will do.
    pub fn narrate(&self, step: Step) -> Option<Message> {
        let (graph, place) = (self.finder.graph(), |node| self.board.place(node));
        let (cost, jumps) =
            (|node| number(graph.cost(node)), matches!(self.finder, Finder::JumpPoint(_)));
        Some(match step {
            Step::Start { node } => say::rank_start(place(node), self.score(node)),
            Step::Dequeue { node, .. } => {
                say::rank_dequeue(place(node), self.rank(), self.score(node))
            }
            Step::Probe { from, to, found } => {
                let (here, there) = (place(from), place(to));
                let toll = || number(graph.cost(to) - graph.cost(from));
                match found {
                    Found::Blocked if jumps => say::jump_fails(here, self.direction(from, to)),
                    Found::New if jumps => say::rank_jump(here, there, toll(), self.score(to)),
                    Found::New => say::rank_enqueue(here, there, toll(), self.score(to)),
                    Found::Cheaper => say::rank_relax(here, there, self.score(to)),
                    Found::Seen if graph.status(to) == Status::Done => {
                        say::rank_closed(here, there)
                    }
                    Found::Seen if !matches!(graph.rank(), Rank::Estimate(_)) => {
                        say::rank_no_cheaper(here, there, cost(to))
                    }
                    _ => return None,
                }
            }
            Step::Arrive { node } => say::rank_arrive(place(node), cost(node)),
            Step::Trace { node } => say::rank_trace(place(node), cost(node)),
            Step::Retreat { .. } => return None,
        })
    }

    /// Asks which cell leaves the queue next, unless it is the start.
    pub fn question(&self, step: Step) -> Option<Question> {
        let (Step::Dequeue { node, .. } | Step::Arrive { node }) = step else { return None };
        (node != self.finder.root()).then(|| Question {
            ask: say::ask_least(self.rank()),
            about: None,
            answer: Reply::Node(node),
            why: say::why_least(self.board.place(node), self.rank(), self.score(node)),
        })
    }

    /// What to say of a reached cell.
    pub fn inspect(&self, node: Node) -> Message {
        let (graph, place, score) = (self.finder.graph(), self.board.place(node), self.score(node));
        let Some(parent) = graph.parent(node).map(|parent| self.board.place(parent)) else {
            return say::is_ranked_root(place, score);
        };
        match self.finder.waiting().iter().position(|&other| other == node) {
            Some(ahead) => say::is_ranked(place, score, parent, ahead + 1),
            None => say::is_closed(place, score, parent),
        }
    }
}
