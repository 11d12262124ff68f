//! The cheapest route between two cells of a weighted grid, by any of seven searches.

mod editing;
mod examples;
mod finder;
mod lesson;
mod telling;
mod text;

pub use finder::Finder;

use std::rc::Rc;

use crate::edit::{Edit, Field, Gesture};
use crate::input::Refusal;
use crate::lesson::Stride;
use crate::message::{Message, messages};
use crate::problem::{About, Method, MethodOf, MistakeOf, Problem};
use crate::scene::{Axes, GridBoard, Look};
use crate::search::{Cell, Grid, Heuristic, Rank, Route, Search, WeightedGrid};

messages! {
    start_on_wall();
    goal_on_wall();
    ignores_weights(method: Text);
    ignores_diagonals(method: Text);
    takes_first_route();
    ignores_cost_so_far();
    overestimates();
}

/// The highest weight.
const HEAVIEST: u8 = 9;

/// A grid of weights, two ends, and the rules of movement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pathfinding {
    /// Shared with every search and checkpoint, and with the copies that differ in a setting.
    grid: Rc<Grid>,
    /// Whether any weight is above 1.
    weighted: bool,
    /// Where the route starts. On a wall there is no route.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// Whether there are eight directions.
    pub diagonals: bool,
    /// For A* and greedy search. `None` is the tightest that never guesses too high.
    pub heuristic: Option<Heuristic>,
    /// What the weight tool paints.
    brush: u8,
}

impl Pathfinding {
    /// From the top left to the bottom right, with no diagonals. A cell is a wall, 0, or its weight.
    pub fn new(grid: Grid) -> Self {
        let shape = grid.shape();
        Self {
            weighted: is_weighted(&grid),
            grid: grid.into(),
            start: Cell::default(),
            goal: Cell { row: shape.rows - 1, column: shape.columns - 1 },
            diagonals: false,
            heuristic: None,
            brush: 5,
        }
    }

    /// The walls and weights.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A*, which finds the cheapest route unless its heuristic can guess too high.
    ///
    /// ```
    /// use chageun::problems::pathfinding::Pathfinding;
    /// use chageun::search::STRAIGHT;
    /// use chageun::solver::Solver;
    ///
    /// let map = &Pathfinding::read("2 3\n191\n121")?[0];
    /// assert_eq!(map.a_star().finished().cost(), Some(4 * STRAIGHT));
    /// # Ok::<(), chageun::input::Refusal>(())
    /// ```
    pub fn a_star(&self) -> Finder {
        Finder::BestFirst(self.route(Rank::Sum(self.guide())))
    }

    /// Dijkstra's algorithm, which finds the cheapest route.
    pub fn dijkstra(&self) -> Finder {
        Finder::BestFirst(self.route(Rank::Cost))
    }

    /// Greedy best-first search, which finds some route.
    pub fn greedy(&self) -> Finder {
        Finder::BestFirst(self.route(Rank::Estimate(self.guide())))
    }

    /// Breadth-first search, which finds a route of fewest moves.
    pub fn bfs(&self) -> Finder {
        Finder::BreadthFirst(self.route(Rank::Cost))
    }

    /// Breadth-first search from both ends, which finds a route of fewest moves.
    pub fn bidirectional(&self) -> Finder {
        Finder::Bidirectional(self.route(Rank::Cost))
    }

    /// Depth-first search, which finds some route.
    pub fn dfs(&self) -> Finder {
        Finder::DepthFirst(self.route(Rank::Cost))
    }

    /// Jump point search, which finds the cheapest route. It is not for a grid with weights above 1.
    fn jump_point(&self) -> Finder {
        Finder::JumpPoint(self.route(Rank::Sum(Heuristic::tightest(self.diagonals))))
    }

    fn board(&self) -> GridBoard {
        GridBoard { shape: self.grid.shape(), axes: Axes::XyFromZero }
    }

    fn guide(&self) -> Heuristic {
        self.heuristic.unwrap_or(Heuristic::tightest(self.diagonals))
    }

    fn route<S: Search<Graph = WeightedGrid>>(&self, rank: Rank) -> Route<S> {
        let shape = self.grid.shape();
        let graph =
            WeightedGrid::new(self.grid.clone(), shape.node(self.goal), self.diagonals, rank);
        Route::new(graph, shape.node(self.start))
    }
}

fn is_weighted(grid: &Grid) -> bool {
    crate::lanes::highest(grid.nodes()) > Grid::OPEN
}

const fn ranked(id: &'static str) -> Method {
    Method { id, strides: &[("neighbour", Stride::Step), ("node", Stride::Node)] }
}

impl Problem for Pathfinding {
    const ABOUT: &About = &About {
        id: "pathfinding",
        number: None,
        samples: &[],
        examples: examples::ALL,
        generators: &["random", "terrain", "perfect-maze", "spiral", "open"],
        tools: &[
            ("wall", Gesture::Paint),
            ("weight", Gesture::Paint),
            ("erase", Gesture::Paint),
            ("start", Gesture::Paint),
            ("goal", Gesture::Paint),
        ],
        legend: &[
            ("wall", Look::Solid),
            ("done", Look::Done(1)),
            ("waiting", Look::Waiting),
            ("route", Look::Route),
            ("from-goal", lesson::FROM_GOAL),
            ("jumped", Look::Swept),
        ],
    };
    const METHODS: &[MethodOf<Self>] = &[
        (ranked("a-star"), |map| lesson::run(map, map.a_star())),
        (ranked("dijkstra"), |map| lesson::run(map, map.dijkstra())),
        (ranked("greedy"), |map| lesson::run(map, map.greedy())),
        (ranked("jump-point"), |map| lesson::run(map, map.jump_point())),
        (Method::BFS, |map| lesson::run(map, map.bfs())),
        (Method { id: "bidirectional", ..Method::BFS }, |map| {
            lesson::run(map, map.bidirectional())
        }),
        (Method::DFS, |map| lesson::run(map, map.dfs())),
    ];
    const MISTAKES: &[MistakeOf<Self>] = &[];

    fn samples(text: &str) -> Result<Vec<Self>, Refusal> {
        Self::read(text)
    }

    /// The corners of a Moving AI map are nearly always out of bounds.
    fn shown(text: &str) -> Result<Vec<Self>, Refusal> {
        let mut samples = Self::read(text)?;
        if text::is_moving_ai(text) {
            samples.iter_mut().for_each(Self::free_ends);
        }
        Ok(samples)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.apply(edit)
    }

    fn fields(&self) -> Vec<Field> {
        self.settings()
    }

    fn broken_rules(&self, _: &str) -> Vec<Message> {
        let walled = |cell| self.grid[cell] == Grid::BLOCKED;
        let start = walled(self.start).then(say::start_on_wall);
        start.into_iter().chain(walled(self.goal).then(say::goal_on_wall)).collect()
    }

    fn bytes(&self) -> usize {
        self.grid.nodes().len()
    }

    fn offers(&self, method: &str) -> bool {
        method != "jump-point" || !self.weighted
    }

    fn caveat(&self, method: &str) -> Option<Message> {
        match method {
            "bfs" | "bidirectional" if self.weighted => Some(say::ignores_weights(method)),
            "bfs" | "bidirectional" if self.diagonals => Some(say::ignores_diagonals(method)),
            "dfs" => Some(say::takes_first_route()),
            "greedy" => Some(say::ignores_cost_so_far()),
            "a-star" if self.diagonals && self.guide() == Heuristic::Manhattan => {
                Some(say::overestimates())
            }
            _ => None,
        }
    }

    fn uses(method: &str, id: &str) -> bool {
        match id {
            "heuristic" => matches!(method, "a-star" | "greedy"),
            "from-goal" => method == "bidirectional",
            "jumped" => method == "jump-point",
            _ => true,
        }
    }
}
