//! The words for a search's steps. A problem's dictionary may reword any of them.

use super::{Beat, Question, Reply, Stride};
use crate::message::{Message, Place, messages};
use crate::search::{Found, Graph, Node, Order, Search, Status, Step};

messages! {
    start(node: Place, value: Int);
    start_call(node: Place, value: Int);
    dequeue(node: Place, value: Int);
    outside(from: Place);
    blocked(from: Place, to: Place);
    seen(from: Place, to: Place);
    enqueue(from: Place, to: Place, value: Int);
    descend(from: Place, to: Place, value: Int, depth: Int);
    meet(from: Place, to: Place);
    retreat(node: Place);
    arrive(node: Place, value: Int);
    trace(node: Place, value: Int);
    ask_dequeue();
    why_dequeue(node: Place);
    ask_descend(from: Place);
    why_descend(from: Place, to: Place);
    is_blocked(node: Place);
    is_unseen(node: Place);
    is_root(node: Place, value: Int);
    is_queued(node: Place, value: Int, parent: Place, position: Int);
    is_reached(node: Place, value: Int, parent: Place);
}

/// What a search's step touches.
#[inline]
pub fn beat(order: Order, step: Step) -> Beat {
    match step {
        Step::Start { node } => {
            Beat { fresh: Some(node), ..Beat::at("start", Stride::Layer, node) }
        }
        Step::Dequeue { node, opens_layer: true } => Beat::at("dequeue", Stride::Layer, node),
        Step::Dequeue { node, .. } => Beat::at("dequeue", Stride::Node, node),
        Step::Probe { from, to, found } => {
            let (kind, stride) = match (found, order) {
                (Found::Blocked, _) => ("blocked", Stride::Step),
                (Found::Seen, _) => ("seen", Stride::Step),
                (Found::Cheaper, _) => ("relax", Stride::Step),
                (Found::Met, _) => ("meet", Stride::Layer),
                (Found::New, Order::Stack) => ("descend", Stride::Node),
                (Found::New, _) => ("enqueue", Stride::Step),
            };
            let fresh = matches!(found, Found::New | Found::Cheaper).then_some(to);
            Beat { kind, stride, current: from, fresh, arrows: [Some((from, to)), None] }
        }
        Step::Retreat { node } => Beat::at("retreat", Stride::Node, node),
        Step::Arrive { node } => Beat::at("arrive", Stride::Whole, node),
        Step::Trace { node } => Beat::at("trace", Stride::Node, node),
    }
}

/// A search's state, with the names and numbers of its nodes.
///
/// It is the same type for every search, so that the wording is compiled once.
pub struct Telling<'a> {
    order: Order,
    frontier: &'a [Node],
    mark: Box<dyn Fn(Node) -> (Status, Option<Node>) + 'a>,
    place: Box<dyn Fn(Node) -> Option<Place> + 'a>,
    value: Box<dyn Fn(Node) -> i64 + 'a>,
}

impl<'a> Telling<'a> {
    /// `place` is `None` off the board.
    pub fn new<S: Search>(
        search: &'a S,
        place: impl Fn(Node) -> Option<Place> + 'a,
        value: impl Fn(Node) -> i64 + 'a,
    ) -> Self {
        Self::of(search.graph(), S::ORDER, search.frontier(), place, value)
    }

    /// The same, from a search's parts.
    pub fn of(
        graph: &'a impl Graph,
        order: Order,
        frontier: &'a [Node],
        place: impl Fn(Node) -> Option<Place> + 'a,
        value: impl Fn(Node) -> i64 + 'a,
    ) -> Self {
        let mark = Box::new(|node| (graph.status(node), graph.parent(node)));
        let (place, value) = (Box::new(place), Box::new(value));
        Self { order, frontier, mark, place, value }
    }

    fn name(&self, node: Node) -> Place {
        (self.place)(node).unwrap_or(Place::Node(0))
    }

    /// What to say of a step.
    pub fn narrate(&self, step: Step) -> Message {
        let (name, value) = (|node| self.name(node), &self.value);
        let stacked = self.order == Order::Stack;
        match step {
            Step::Start { node } if stacked => say::start_call(name(node), value(node)),
            Step::Start { node } => say::start(name(node), value(node)),
            Step::Dequeue { node, .. } => say::dequeue(name(node), value(node)),
            Step::Probe { from, to, found } => match (found, (self.place)(to)) {
                (_, None) => say::outside(name(from)),
                (Found::Blocked, Some(to)) => say::blocked(name(from), to),
                (Found::Seen, Some(to)) => say::seen(name(from), to),
                (Found::New, Some(place)) if stacked => {
                    say::descend(name(from), place, value(to), self.frontier.len())
                }
                (Found::Met, Some(to)) => say::meet(name(from), to),
                (Found::New | Found::Cheaper, Some(place)) => {
                    say::enqueue(name(from), place, value(to))
                }
            },
            Step::Retreat { node } => say::retreat(name(node)),
            Step::Arrive { node } => say::arrive(name(node), value(node)),
            Step::Trace { node } => say::trace(name(node), value(node)),
        }
    }

    /// Asks which node's turn comes next.
    pub fn question(&self, step: Step) -> Option<Question> {
        let (ask, why, node) = match (self.order, step) {
            (Order::Stack, Step::Probe { from, to, found: Found::New }) => {
                let from = self.name(from);
                (say::ask_descend(from), say::why_descend(from, self.name(to)), to)
            }
            (Order::Stack, _) => return None,
            // A root is alone in the queue, which leaves nothing to predict.
            (_, Step::Dequeue { node, .. } | Step::Arrive { node })
                if (self.mark)(node).1.is_some() =>
            {
                (say::ask_dequeue(), say::why_dequeue(self.name(node)), node)
            }
            _ => return None,
        };
        Some(Question { ask, about: None, answer: Reply::Node(node), why })
    }

    /// A node's state, and its route back to the root.
    pub fn inspect(&self, node: Node) -> (Message, Vec<Node>) {
        let name = self.name(node);
        let message = match (self.mark)(node) {
            (Status::Blocked, _) => return (say::is_blocked(name), vec![]),
            (Status::Unseen, _) => return (say::is_unseen(name), vec![]),
            (_, None) => say::is_root(name, (self.value)(node)),
            (Status::Waiting, Some(parent)) if self.order == Order::Queue => {
                let ahead = self.frontier.iter().take_while(|&&other| other != node).count();
                say::is_queued(name, (self.value)(node), self.name(parent), ahead + 1)
            }
            (_, Some(parent)) => say::is_reached(name, (self.value)(node), self.name(parent)),
        };
        let back = std::iter::successors(Some(node), |&node| (self.mark)(node).1);
        (message, back.take(crate::scene::LONGEST_THREAD).collect())
    }
}
