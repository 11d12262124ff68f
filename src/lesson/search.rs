use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::telling::{self, Telling};
use super::{Beat, Lesson, Meter, Question};
use crate::input::Printer;
use crate::message::{Message, Place, messages};
use crate::scene::{Board, GridBoard, LONGEST_THREAD, Layout, Look};
use crate::search::{Graph, Lineage, Node, Order, Route, Search, Status, Step};

messages! {
    found(answer: Int);
    unreachable();
    filled(last: Int);
}

fn lines(numbers: &[Node]) -> String {
    let mut printer = Printer::default();
    printer.column(numbers);
    let mut text = printer.into_text();
    text.pop();
    text
}

/// Where a search's nodes are.
#[allow(clippy::type_complexity, reason = "each hook's signature is its documentation")]
enum Stage<G> {
    Grid(GridBoard),
    Tree { layout: Box<dyn Fn(&G, bool) -> Layout>, name: fn(&G, Node) -> i64 },
}

/// The lesson of a search from one root.
///
/// By default a node's value is its distance and the answer is the goal's. The public fields
/// are for the problems and mistakes that count something else.
#[allow(clippy::type_complexity, reason = "each hook's signature is its documentation")]
pub struct SearchLesson<S: Search> {
    stage: Stage<S::Graph>,
    /// The root's distance.
    first: i64,
    depths: OnceCell<Lineage>,
    /// Dictionary words to write on nodes.
    pub tags: Vec<(Node, &'static str)>,
    /// Whether a node's parent can change, as in backtracking.
    pub revisits: bool,
    /// Replaces the distance as a reached node's value.
    pub value: Option<fn(&S::Graph, Node) -> Option<i64>>,
    /// The answer, given the goal's value. `None` is printed as -1.
    pub result: fn(&S::Graph, Option<i64>) -> Option<i64>,
    /// Where set, these nodes' items of an array are the answer, one a line.
    pub table: Option<(RangeInclusive<Node>, fn(&S::Graph) -> &[Node])>,
    /// Replaces the comparison of a value with the right run's.
    pub differs: Option<fn(&S::Graph, Node, Option<i64>) -> bool>,
    /// Replaces the question about whose turn comes next.
    pub question: Option<fn(Step) -> Option<Question>>,
    /// Costs other than the steps and the frontier.
    pub meters: fn(&Route<S>) -> Vec<Meter>,
}

impl<S: Search> SearchLesson<S> {
    /// A search of a grid, whose first cell is at distance 1.
    pub fn on_grid(board: GridBoard) -> Self {
        Self::new(Stage::Grid(board), 1)
    }

    /// A search of a tree, whose root is at distance `first`. `layout` is told whether to be veiled.
    pub fn on_tree(
        layout: impl Fn(&S::Graph, bool) -> Layout + 'static,
        name: fn(&S::Graph, Node) -> i64,
        first: i64,
    ) -> Self {
        Self::new(Stage::Tree { layout: Box::new(layout), name }, first)
    }

    fn new(stage: Stage<S::Graph>, first: i64) -> Self {
        Self {
            stage,
            first,
            depths: OnceCell::new(),
            tags: vec![],
            revisits: false,
            value: None,
            result: |_, goal| goal,
            table: None,
            differs: None,
            question: None,
            meters: |_| vec![],
        }
    }

    #[inline]
    fn depth(&self, graph: &S::Graph, node: Node) -> u32 {
        self.depths.get_or_init(|| Lineage::new(graph.nodes())).depth(graph, node)
    }

    fn outcome(&self, route: &Route<S>) -> Option<i64> {
        let goal = match self.value {
            Some(value) => route.search().arrived().and_then(|goal| value(route.graph(), goal)),
            None => route.length().map(|length| self.first + i64::from(length) - 1),
        };
        (self.result)(route.graph(), goal)
    }
}

impl<S: Search + 'static> SearchLesson<S> {
    fn telling<'a>(&'a self, route: &'a Route<S>) -> Telling<'a> {
        let place = |node| match self.stage {
            Stage::Grid(board) if board.shape.cell(node).is_none() => None,
            _ => Some(self.place(route, node)),
        };
        Telling::new(route.search(), place, |node| self.value(route, node).unwrap_or(0))
    }
}

impl<S: Search + 'static> Lesson for SearchLesson<S> {
    type Solver = Route<S>;
    const ORDER: Option<Order> = Some(S::ORDER);

    fn answer(&self, route: &Route<S>) -> String {
        match &self.table {
            Some((nodes, array)) => lines(&array(route.graph())[*nodes.start() as usize..]),
            None => self.outcome(route).unwrap_or(-1).to_string(),
        }
    }

    fn conclusion(&self, route: &Route<S>) -> Message {
        match &self.table {
            Some((nodes, _)) => say::filled(*nodes.end()),
            None => self.outcome(route).map_or_else(say::unreachable, say::found),
        }
    }

    fn board(&self, route: &Route<S>, veiled: bool) -> Board {
        match &self.stage {
            Stage::Grid(board) => Board::Grid(*board),
            Stage::Tree { layout, .. } => Board::Tree(layout(route.graph(), veiled)),
        }
    }

    fn place(&self, route: &Route<S>, node: Node) -> Place {
        match &self.stage {
            Stage::Grid(board) => board.place(node),
            Stage::Tree { name, .. } => Place::Node(name(route.graph(), node)),
        }
    }

    #[inline]
    fn look(&self, route: &Route<S>, node: Node) -> Look {
        let graph = route.graph();
        if node as usize >= graph.nodes() {
            return Look::Hidden;
        }
        match graph.status(node) {
            Status::Blocked if matches!(self.stage, Stage::Grid(_)) => Look::Solid,
            Status::Blocked => Look::Cut,
            Status::Unseen => Look::Empty,
            Status::Waiting => Look::Waiting,
            Status::Done => Look::Done(self.depth(graph, node)),
            Status::OnRoute => Look::Route,
        }
    }

    fn darkest(&self, route: &Route<S>) -> u32 {
        route.search().deepest()
    }

    #[inline]
    fn value(&self, route: &Route<S>, node: Node) -> Option<i64> {
        let graph = route.graph();
        match self.value {
            _ if node as usize >= graph.nodes() => None,
            Some(value) => value(graph, node),
            None if matches!(graph.status(node), Status::Blocked | Status::Unseen) => None,
            None => Some(self.first + i64::from(self.depth(graph, node))),
        }
    }

    fn tags(&self, _: &Route<S>) -> Vec<(Node, &'static str)> {
        self.tags.clone()
    }

    fn beat(&self, _: &Route<S>, step: Step) -> Beat {
        telling::beat(S::ORDER, step)
    }

    fn narrate(&self, route: &Route<S>, step: Step) -> Message {
        self.telling(route).narrate(step)
    }

    fn question(&self, route: &Route<S>, step: Step) -> Option<Question> {
        self.question.map_or_else(|| self.telling(route).question(step), |question| question(step))
    }

    fn inspect(&self, route: &Route<S>, node: Node) -> (Message, Vec<Node>) {
        self.telling(route).inspect(node)
    }

    fn differs(&self, route: &Route<S>, node: Node, right: Option<i64>) -> bool {
        match self.differs {
            Some(differs) => differs(route.graph(), node, right),
            None => super::unequal(self.value(route, node), right),
        }
    }

    fn parent(&self, route: &Route<S>, node: Node) -> Option<Node> {
        route.graph().parent(node)
    }

    fn route(&self, route: &Route<S>) -> Vec<Node> {
        let length = (route.length().unwrap_or(0) as usize).min(LONGEST_THREAD);
        route
            .search()
            .arrived()
            .map_or(vec![], |goal| route.graph().ancestry(goal).take(length).collect())
    }

    fn table(&self) -> Option<RangeInclusive<Node>> {
        self.table.as_ref().map(|(nodes, _)| nodes.clone())
    }

    fn meters(&self, route: &Route<S>) -> Vec<Meter> {
        (self.meters)(route)
    }

    fn moved(&self) {
        if let Some(depths) = self.depths.get().filter(|_| self.revisits) {
            depths.forget();
        }
    }
}
