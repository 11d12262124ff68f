use super::{Layout, Point, Rect, View};
use crate::message::Place;
use crate::search::{Cell, Direction, Node, Shape};

/// How a problem writes a cell's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    /// (row, column), from 1.
    RowColumn,
    /// (x, y), from 1.
    Xy,
    /// (x, y), from 0.
    XyFromZero,
}

/// A grid and its coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct GridBoard {
    pub shape: Shape,
    pub axes: Axes,
}

impl GridBoard {
    /// The number of the first row and column.
    pub fn first_number(self) -> i64 {
        i64::from(self.axes != Axes::XyFromZero)
    }

    /// A node's coordinates. Those of the border are one past the edge.
    pub fn place(self, node: Node) -> Place {
        let number = |padded: u32| i64::from(padded) - 1 + self.first_number();
        let (row, column) =
            (number(node / self.shape.stride()), number(node % self.shape.stride()));
        match self.axes {
            Axes::RowColumn => Place::Cell(row, column),
            Axes::Xy | Axes::XyFromZero => Place::Cell(column, row),
        }
    }

    /// The node at two coordinates, if they are inside.
    pub fn node(self, first: i64, second: i64) -> Option<Node> {
        let index = |number: i64| u32::try_from(number.checked_sub(self.first_number())?).ok();
        let (row, column) =
            if self.axes == Axes::RowColumn { (first, second) } else { (second, first) };
        let cell = Cell { row: index(row)?, column: index(column)? };
        self.shape.contains(cell).then(|| self.shape.node(cell))
    }

    fn under(self, point: Point) -> Option<Node> {
        let cell = Cell { row: point.y as u32, column: point.x as u32 };
        (point.x >= 0.0 && point.y >= 0.0 && self.shape.contains(cell))
            .then(|| self.shape.node(cell))
    }

    /// Every cell that the line between two points of the board crosses, each sharing a side with the last.
    pub fn line(self, from: Point, to: Point) -> impl Iterator<Item = Node> {
        let cell = |point: Point| (point.x.floor() as i64, point.y.floor() as i64);
        line_drawing::WalkGrid::new(cell(from), cell(to))
            .filter_map(move |(x, y)| self.under(Point { x: x as f64, y: y as f64 }))
    }
}

/// Where each cell or node is, in units of one cell or one node's room.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Board {
    Grid(GridBoard),
    Tree(Layout),
}

impl Board {
    /// Its size.
    pub fn extent(&self) -> Point {
        match self {
            Self::Grid(GridBoard { shape, .. }) => {
                Point { x: shape.columns.into(), y: shape.rows.into() }
            }
            Self::Tree(layout) => layout.extent(),
        }
    }

    /// The scales at which neither axis looks squeezed.
    pub fn comfortable_scale(&self) -> Point {
        let extent = self.extent();
        match self {
            Self::Grid(_) => Point { x: 12.0 / extent.x, y: 12.0 / extent.y },
            Self::Tree(_) => Point { x: 64.0, y: 72.0 },
        }
    }

    /// The least scale at which a node that holds `value` can be read.
    pub fn legible_scale(&self, value: i64) -> f64 {
        match self {
            Self::Grid(_) => 10.0 + 7.0 * value.to_string().len() as f64,
            Self::Tree(_) => 32.0,
        }
    }

    /// The part of a pane that is left for the board, after its margins and rulers.
    pub fn area_in(&self, pane: Rect) -> Rect {
        let margin = (pane.width * 0.015).clamp(4.0, 14.0);
        let (left, top) = match self {
            Self::Grid(board) => (14.0 + 7.5 * f64::from(board.shape.rows.ilog10()), 16.0),
            Self::Tree(_) => (0.0, 0.0),
        };
        let Rect { x, y, width, height } = pane.grown(-margin);
        Rect {
            x: x + left,
            y: y + top,
            width: (width - left).max(1.0),
            height: (height - top).max(1.0),
        }
    }

    /// The middle of a node.
    pub fn centre(&self, node: Node) -> Option<Point> {
        match self {
            Self::Grid(GridBoard { shape, .. }) => {
                ((node as usize) < shape.nodes()).then(|| Point {
                    x: f64::from(node % shape.stride()) - 0.5,
                    y: f64::from(node / shape.stride()) - 0.5,
                })
            }
            Self::Tree(layout) => layout.centre(node),
        }
    }

    /// Whether the node is one that the user can point at.
    pub fn has(&self, node: Node) -> bool {
        match self {
            Self::Grid(board) => board.shape.cell(node).is_some(),
            Self::Tree(layout) => layout.centre(node).is_some(),
        }
    }

    /// The node at a place on screen.
    pub fn under(&self, view: &View, at: Point) -> Option<Node> {
        match self {
            _ if !view.area.contains(at) => None,
            Self::Grid(board) => board.under(view.to_board(at)),
            Self::Tree(layout) => layout.under(view, at),
        }
    }

    /// The node that an arrow key leads to, or the first node if there is none to start from.
    pub fn beside(&self, node: Option<Node>, direction: Direction) -> Node {
        match (self, node) {
            (Self::Grid(board), None) => board.shape.first(),
            (Self::Grid(board), Some(node)) => {
                let next = node.wrapping_add(direction.offset(board.shape));
                if self.has(next) { next } else { node }
            }
            (Self::Tree(layout), node) => layout.beside(node, direction),
        }
    }
}
