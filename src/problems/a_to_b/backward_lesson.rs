use super::backward::{Backward, Step};
use crate::lesson::{Beat, Lesson, Question, Reply, Stride};
use crate::message::{Message, Place, messages};
use crate::scene::{Board, Layout, Look};
use crate::search::Node;

messages! {
    from_b(b: Int, a: Int);
    halve(from: Int, to: Int);
    strip(from: Int, to: Int);
    stuck(from: Int);
    came_down(a: Int, answer: Int);
    missed_a(last: Int, a: Int);
    ask_before(from: Int);
}

/// Node `n` is the number after `n` moves have been undone.
pub(super) struct BackwardLesson<const ANY_ODD: bool = false>;

/// How the number at a node came about.
fn origin(numbers: &[u64], node: usize, a: u64) -> Message {
    match numbers[..=node] {
        [.., from, to] if from % 2 == 0 => say::halve(from, to),
        [.., from, to] => say::strip(from, to),
        _ => say::from_b(numbers[0], a),
    }
}

impl<const ANY_ODD: bool> Lesson for BackwardLesson<ANY_ODD> {
    type Solver = Backward<ANY_ODD>;

    fn answer(&self, walk: &Self::Solver) -> String {
        walk.length().map_or(-1, |length| length as i64).to_string()
    }

    fn conclusion(&self, walk: &Self::Solver) -> Message {
        let (a, last) = (walk.pair().a, walk.numbers().last().copied().unwrap_or(0));
        walk.length().map_or_else(|| say::missed_a(last, a), |length| say::came_down(a, length))
    }

    fn board(&self, walk: &Self::Solver, _: bool) -> Board {
        let nodes: Vec<_> = (0..walk.numbers().len().max(1) as Node)
            .map(|node| (node, node.checked_sub(1)))
            .collect();
        Board::Tree(Layout::new(&nodes, walk.pair().b.ilog10() as usize + 1))
    }

    fn place(&self, walk: &Self::Solver, node: Node) -> Place {
        Place::Node(*walk.numbers().get(node as usize).unwrap_or(&walk.pair().b) as i64)
    }

    fn look(&self, walk: &Self::Solver, node: Node) -> Look {
        match walk.numbers().get(node as usize) {
            None if node == 0 => Look::Empty,
            None => Look::Hidden,
            Some(_) if walk.length().is_some() => Look::Route,
            Some(&number) if number < walk.pair().a => Look::Cut,
            Some(_) => Look::Done(node),
        }
    }

    fn darkest(&self, walk: &Self::Solver) -> u32 {
        walk.numbers().len() as u32
    }

    fn value(&self, walk: &Self::Solver, node: Node) -> Option<i64> {
        walk.numbers().get(node as usize).map(|_| i64::from(node) + 1)
    }

    fn tags(&self, _: &Self::Solver) -> Vec<(Node, &'static str)> {
        vec![(0, "b")]
    }

    fn beat(&self, walk: &Self::Solver, step: Step) -> Beat {
        let node = walk.numbers().len() as Node - 1;
        let undone = |kind| Beat {
            fresh: Some(node),
            arrows: [Some((node - 1, node)), None],
            ..Beat::at(kind, Stride::Node, node)
        };
        match step {
            Step::Start => Beat::at("start", Stride::Node, node),
            Step::Halve => undone("halve"),
            Step::Strip => undone("strip"),
            Step::Stuck => Beat::at("stuck", Stride::Node, node),
        }
    }

    fn narrate(&self, walk: &Self::Solver, step: Step) -> Message {
        let (numbers, last) = (walk.numbers(), walk.numbers().len() - 1);
        if step == Step::Stuck {
            say::stuck(numbers[last])
        } else {
            origin(numbers, last, walk.pair().a)
        }
    }

    fn question(&self, walk: &Self::Solver, step: Step) -> Option<Question> {
        let (&[.., from, to], Step::Halve | Step::Strip) = (walk.numbers(), step) else {
            return None;
        };
        let (ask, why) = (say::ask_before(from), self.narrate(walk, step));
        Some(Question { ask, about: None, answer: Reply::Number(to as i64), why })
    }

    fn inspect(&self, walk: &Self::Solver, node: Node) -> (Message, Vec<Node>) {
        let pair = walk.pair();
        let numbers = if walk.numbers().is_empty() { &[pair.b] } else { walk.numbers() };
        (origin(numbers, node as usize, pair.a), (0..node).collect())
    }

    /// The right walk is the same until it is stuck, so whatever lies past its end is wrong.
    fn differs(&self, walk: &Self::Solver, node: Node, right: Option<i64>) -> bool {
        self.value(walk, node).is_some() && right.is_none()
    }

    fn parent(&self, _: &Self::Solver, node: Node) -> Option<Node> {
        node.checked_sub(1)
    }
}
