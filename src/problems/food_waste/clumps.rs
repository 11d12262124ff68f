use crate::search::{self, Graph, Node, Search, Shape, Status};
use crate::solver::{Solver, push};

/// Waste that is joined side to side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clump {
    /// The cell at which the scan found it.
    pub root: Node,
    /// How many cells it has.
    pub size: u32,
}

/// One step of the scan or of a flood fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The scan passes a cell that starts no clump.
    Scan(Node),
    /// A step of the fill.
    Fill(search::Step),
    /// The fill has ended.
    Measure(Clump),
}

/// Scans a floor row by row, and floods each clump that it meets.
#[derive(Clone, Debug)]
pub struct Clumps<S> {
    search: S,
    shape: Shape,
    /// The next cell to scan, and the node past the end of its row.
    scan: Node,
    row_end: Node,
    /// The root of the clump being filled.
    filling: Option<Node>,
    /// In the order found, which is also the order of their roots.
    measured: Vec<Clump>,
    cells_measured: usize,
    largest: Option<Clump>,
}

impl<S: Search> Iterator for Clumps<S> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if let Some(root) = self.filling {
            return Some(self.search.next().map_or_else(|| self.measure(root), Step::Fill));
        }
        self.scan_cell()
    }
}

impl<S: Search> Clumps<S> {
    #[inline(always)]
    fn scan_cell(&mut self) -> Option<Step> {
        if self.scan == self.row_end {
            if self.scan > self.shape.last() {
                return None;
            }
            self.row_end += self.shape.stride();
            self.scan = self.row_end - self.shape.columns;
        }
        let node = self.scan;
        self.scan += 1;
        if self.search.graph().status(node) != Status::Unseen {
            return Some(Step::Scan(node));
        }
        self.filling = Some(node);
        Some(Step::Fill(self.search.start(node)))
    }

    pub(super) fn new(graph: S::Graph, shape: Shape) -> Self {
        Self {
            search: S::new(graph),
            shape,
            scan: shape.first(),
            row_end: shape.first() + shape.columns,
            filling: None,
            measured: vec![],
            cells_measured: 0,
            largest: None,
        }
    }

    #[inline(always)]
    fn measure(&mut self, root: Node) -> Step {
        let clump = Clump { root, size: self.size_so_far() };
        self.filling = None;
        self.cells_measured = self.search.reached();
        push(&mut self.measured, clump);
        if self.largest.is_none_or(|largest| clump.size > largest.size) {
            self.largest = Some(clump);
        }
        Step::Measure(clump)
    }

    /// How many cells the fill in progress has reached.
    #[inline(always)]
    pub fn size_so_far(&self) -> u32 {
        (self.search.reached() - self.cells_measured) as u32
    }

    /// The clumps that have been filled.
    pub fn measured(&self) -> &[Clump] {
        &self.measured
    }

    /// The first of the largest among them.
    pub fn largest(&self) -> Option<Clump> {
        self.largest
    }

    /// The search that does the filling.
    pub fn search(&self) -> &S {
        &self.search
    }

    /// The floor's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether the scan has passed a cell.
    pub fn has_scanned(&self, node: Node) -> bool {
        node < self.scan
    }
}

impl<S: Search> Solver for Clumps<S> {
    fn bytes(&self) -> usize {
        self.search.bytes() + size_of_val(&self.measured[..])
    }

    fn frontier(&self) -> &[Node] {
        self.search.frontier()
    }

    /// A turn is a fill, or the scan up to the next cell that may start one.
    #[inline(always)]
    fn turns(&mut self, left: &mut u32) -> bool {
        while *left > 0 {
            if let Some(root) = self.filling {
                if !self.search.turns(left) {
                    break;
                }
                self.measure(root);
            } else {
                let skippable = self.search.graph().skippable(self.scan);
                let passed = skippable.min(self.row_end - self.scan).min(*left - 1);
                self.scan += passed;
                *left -= passed;
                if self.scan_cell().is_none() {
                    return true;
                }
            }
            *left -= 1;
        }
        false
    }
}
