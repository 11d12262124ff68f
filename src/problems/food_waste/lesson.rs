use std::cell::OnceCell;
use std::marker::PhantomData;

use super::clumps::{Clump, Clumps, Step};
use crate::lesson::telling::{self, Telling};
use crate::lesson::{Beat, Lesson, Question, Stride};
use crate::message::{Message, Place, messages};
use crate::scene::{Axes, Board, GridBoard, Look};
use crate::search::{Graph, Lineage, Node, Order, Search, Status};

messages! {
    scan_bare(node: Place);
    scan_counted(node: Place);
    measure(node: Place, size: Int, best: Int);
    largest(answer: Int, clumps: Int);
    is_in_clump(node: Place, root: Place, size: Int);
}

pub(super) struct ClumpLesson<S> {
    /// Each reached cell's index in the list of clumps.
    labels: OnceCell<Lineage>,
    /// How many cells of each clump the program fails to count.
    uncounted: u32,
    search: PhantomData<S>,
}

fn board(clumps: &Clumps<impl Search>) -> GridBoard {
    GridBoard { shape: clumps.shape(), axes: Axes::RowColumn }
}

impl<S: Search> ClumpLesson<S> {
    pub fn new(uncounted: u32) -> Self {
        Self { labels: OnceCell::new(), uncounted, search: PhantomData }
    }

    /// The clump being filled has the index that it will have when measured.
    #[inline]
    fn index(&self, clumps: &Clumps<S>, node: Node) -> u32 {
        let graph = clumps.search().graph();
        let of_root = |root| clumps.measured().partition_point(|clump| clump.root < root) as u32;
        self.labels.get_or_init(|| Lineage::new(graph.nodes())).label(graph, node, of_root)
    }

    fn measured(&self, clumps: &Clumps<S>, node: Node) -> Option<Clump> {
        let done = clumps.search().graph().status(node) == Status::Done;
        done.then(|| clumps.measured().get(self.index(clumps, node) as usize).copied())?
    }

    fn size(&self, clump: Option<Clump>) -> i64 {
        clump.map_or(0, |clump| (clump.size - self.uncounted).into())
    }

    fn telling<'a>(&'a self, clumps: &'a Clumps<S>) -> Telling<'a> {
        let place = |node| clumps.shape().cell(node).map(|_| board(clumps).place(node));
        Telling::new(clumps.search(), place, |_| {
            i64::from(clumps.size_so_far()) - i64::from(self.uncounted)
        })
    }
}

impl<S: Search + 'static> Lesson for ClumpLesson<S> {
    type Solver = Clumps<S>;
    const ORDER: Option<Order> = Some(S::ORDER);

    fn answer(&self, clumps: &Clumps<S>) -> String {
        self.size(clumps.largest()).to_string()
    }

    fn conclusion(&self, clumps: &Clumps<S>) -> Message {
        say::largest(self.size(clumps.largest()), clumps.measured().len())
    }

    fn board(&self, clumps: &Clumps<S>, _: bool) -> Board {
        Board::Grid(board(clumps))
    }

    fn place(&self, clumps: &Clumps<S>, node: Node) -> Place {
        board(clumps).place(node)
    }

    #[inline]
    fn look(&self, clumps: &Clumps<S>, node: Node) -> Look {
        match clumps.search().graph().status(node) {
            Status::Blocked if clumps.has_scanned(node) => Look::Swept,
            Status::Blocked => Look::Empty,
            Status::Unseen => Look::Solid,
            Status::Waiting => Look::Waiting,
            Status::Done | Status::OnRoute => match self.index(clumps, node) {
                index
                    if clumps
                        .measured()
                        .get(index as usize)
                        .is_some_and(|&c| Some(c) == clumps.largest()) =>
                {
                    Look::Best
                }
                index => Look::Group(index),
            },
        }
    }

    fn darkest(&self, _: &Clumps<S>) -> u32 {
        0
    }

    fn value(&self, clumps: &Clumps<S>, node: Node) -> Option<i64> {
        self.measured(clumps, node).map(|clump| self.size(Some(clump)))
    }

    fn tags(&self, clumps: &Clumps<S>) -> Vec<(Node, &'static str)> {
        clumps.largest().map(|clump| (clump.root, "largest")).into_iter().collect()
    }

    fn beat(&self, _: &Clumps<S>, step: Step) -> Beat {
        match step {
            Step::Scan(node) => Beat::at("scan", Stride::Node, node),
            Step::Fill(step) => telling::beat(S::ORDER, step),
            Step::Measure(clump) => Beat::at("measure", Stride::Whole, clump.root),
        }
    }

    fn narrate(&self, clumps: &Clumps<S>, step: Step) -> Message {
        let place = |node| board(clumps).place(node);
        match step {
            Step::Scan(node) if clumps.search().graph().status(node) == Status::Blocked => {
                say::scan_bare(place(node))
            }
            Step::Scan(node) => say::scan_counted(place(node)),
            Step::Fill(step) => self.telling(clumps).narrate(step),
            Step::Measure(clump) => {
                say::measure(place(clump.root), self.size(Some(clump)), self.size(clumps.largest()))
            }
        }
    }

    fn question(&self, clumps: &Clumps<S>, step: Step) -> Option<Question> {
        let Step::Fill(step) = step else { return None };
        self.telling(clumps).question(step)
    }

    fn inspect(&self, clumps: &Clumps<S>, node: Node) -> (Message, Vec<Node>) {
        let (message, route) = self.telling(clumps).inspect(node);
        let place = |node| board(clumps).place(node);
        let in_clump =
            |clump: Clump| say::is_in_clump(place(node), place(clump.root), self.size(Some(clump)));
        (self.measured(clumps, node).map_or(message, in_clump), route)
    }
}
