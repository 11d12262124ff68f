//! What a state looks like. Painting costs what is on screen, whatever the size of the input.

mod board;
mod camera;
mod grid;
mod layout;
mod palette;
mod raster;
mod stencil;
mod surface;
mod tags;
mod tree;
mod weights;

pub use board::{Axes, Board, GridBoard};
pub use camera::{Camera, Point, Rect, View};
pub use layout::Layout;
pub use palette::{Colour, Palette, Shader};
pub use surface::{Pen, Surface};

use std::borrow::Cow;

use crate::search::Node;

/// What a cell or node shows of its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// It does not exist yet.
    Hidden,
    /// Nothing has happened to it.
    Empty,
    /// A wall, a puddle, waste.
    Solid,
    /// Passed over by a scan.
    Swept,
    /// A branch that was cut off.
    Cut,
    /// In the frontier.
    Waiting,
    /// Finished, with a shade from 0 to [`Scene::darkest`].
    Done(u32),
    /// On the route.
    Route,
    /// In one of several groups.
    Group(u32),
    /// In the winning group.
    Best,
}

/// Three named numbers, from the top of a node to its bottom.
pub type Workings = [(&'static str, i64); 3];

/// A solver's state, as far as a painter needs it.
pub trait Picture {
    /// How a node looks.
    fn look(&self, node: Node) -> Look;
    /// The colours of `base + offset` for each offset: [`Self::look`] for a whole row in one call.
    fn colours(&self, base: Node, offsets: &[u32], shader: &Shader, out: &mut [Colour]);
    /// What the node is called.
    fn place(&self, node: Node) -> crate::message::Place;
    /// The number written on it.
    fn value(&self, node: Node) -> Option<i64>;
    /// The node from which it was reached.
    fn parent(&self, node: Node) -> Option<Node>;
    /// The value that stands for 1.
    fn unit(&self) -> u64;
    /// What is written on it in place of its value, where there is room.
    fn workings(&self, node: Node) -> Option<Workings>;
    /// Each cell's weight, on a grid where some are above 1.
    fn weights(&self) -> Option<&[u8]>;
    /// The queue or stack.
    fn frontier(&self) -> Cow<'_, [Node]>;
    /// The part of the route that has been traced, or the first [`LONGEST_THREAD`] nodes of it.
    fn route(&self) -> Vec<Node>;
}

/// A route longer than this is dense enough to show without being followed node by node.
pub const LONGEST_THREAD: usize = 50_000;

/// What is drawn over the state.
#[derive(Default)]
pub struct Marks<'a> {
    /// The node being worked on.
    pub current: Option<Node>,
    /// The one before it, from which the ring slides.
    pub previous: Option<Node>,
    /// The node that this step reached or filled.
    pub fresh: Option<Node>,
    /// What this step looks at.
    pub arrows: Vec<(Node, Node)>,
    /// How far the step has eased in, from 0 to 1.
    pub ease: f64,
    /// Words on nodes, such as "Start".
    pub tags: Vec<(Node, &'a str)>,
    /// Under the pointer or the keyboard's cursor.
    pub pointed: Option<Node>,
    /// The nodes that explain the pointed one.
    pub related: Vec<Node>,
    /// A ring of its own colour, for a question's node or the first wrong value.
    pub singled: Option<(Node, Colour)>,
    /// A node that is being dragged, and where it is now.
    pub dragged: Option<(Node, Point)>,
    /// Whether a node's value is wrong.
    pub differs: Option<&'a dyn Fn(Node) -> bool>,
}

/// One side of the canvas.
pub struct Scene<'a> {
    /// Where things are.
    pub board: &'a Board,
    /// What state they are in.
    pub picture: &'a dyn Picture,
    /// The shade that the finished run's darkest node has.
    pub darkest: u32,
    /// What is drawn over them.
    pub marks: Marks<'a>,
    /// Which part is on screen.
    pub view: View,
    /// The theme.
    pub palette: &'a Palette,
}

impl Scene<'_> {
    /// Paints the scene into its view.
    pub fn paint(&self, surface: &mut dyn Surface) {
        let shader = Shader::new(self.palette, self.darkest);
        match self.board {
            Board::Grid(board) => grid::paint(self, *board, &shader, surface),
            Board::Tree(layout) => tree::paint(self, layout, &shader, surface),
        }
    }

    fn differs(&self, node: Node) -> bool {
        self.marks.differs.is_some_and(|differs| differs(node))
    }
}
