//! Each node's parent, when node 1 is the root.

mod cases;
mod mistakes;
mod text;

use std::borrow::Borrow;

use crate::check::Suite;
use crate::edit::forest::{self, Rooted};
use crate::edit::{Edit, Field, Gesture, Role, seeded, shapes};
use crate::input::Refusal;
use crate::lesson::{Question, Reply, Run, SearchLesson};
use crate::message::{Message, messages};
use crate::problem::{About, Method, MethodOf, MistakeOf, Problem, range_rule};
use crate::scene::{Layout, Look};
use crate::search::{
    BreadthFirst, DepthFirst, Forest, ForestGraph, Found, Graph, Node, Route, Search, Step,
};

messages! {
    root_stays();
    ask_parent(node: Int);
    why_parent(node: Int, parent: Int);
}

const ROOT: Node = 1;

/// A tree whose edges have no direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeParents {
    /// Connected.
    pub tree: Forest,
}

impl TreeParents {
    /// The search `S` from node 1, in O(nodes). The parents that it leaves in the graph are the answer.
    ///
    /// ```
    /// use chageun::problems::tree_parents::TreeParents;
    /// use chageun::search::{BreadthFirst, Graph};
    /// use chageun::solver::Solver;
    ///
    /// let tree = &TreeParents::read("3\n2 3\n1 2")?[0];
    /// assert_eq!(tree.search::<BreadthFirst<_>>().finished().graph().parent(3), Some(2));
    /// # Ok::<(), chageun::input::Refusal>(())
    /// ```
    pub fn search<S: Search<Graph = ForestGraph>>(&self) -> Route<S> {
        Route::new(self.graph(), ROOT)
    }

    fn graph(&self) -> ForestGraph {
        ForestGraph::new(&self.tree, None)
    }

    fn lesson<S: Search<Graph: Borrow<ForestGraph>>>(&self) -> SearchLesson<S> {
        let digits = self.tree.digits();
        let layout = move |graph: &S::Graph, veiled| {
            let mut nodes = graph.borrow().hanging_from(&[ROOT]);
            // Hung from its deepest node, the tree no longer shows each parent above its child.
            if veiled && let Some(&(deepest, _)) = nodes.last() {
                nodes = graph.borrow().hanging_from(&[deepest]);
            }
            Layout::new(&nodes, digits)
        };
        let mut lesson = SearchLesson::<S>::on_tree(layout, |_, node| node.into(), 0);
        lesson.tags = vec![(ROOT, "root")];
        lesson.value = Some(|graph, node| graph.parent(node).map(i64::from));
        lesson.table = Some((2..=self.tree.size, |graph| graph.borrow().parents()));
        lesson.question = Some(|step| {
            let Step::Probe { from, to, found: Found::New } = step else { return None };
            let (ask, why) = (say::ask_parent(to), say::why_parent(to, from));
            Some(Question { ask, about: Some(to), answer: Reply::Node(from), why })
        });
        lesson
    }
}

impl Problem for TreeParents {
    const ABOUT: &About = &About {
        id: "tree-parents",
        number: Some(11725),
        samples: &[
            "7\n1 6\n6 3\n3 5\n4 1\n2 4\n4 7",
            "12\n1 2\n1 3\n2 4\n3 5\n3 6\n4 7\n4 8\n5 9\n5 10\n6 11\n6 12",
        ],
        examples: &[(
            "shuffled",
            "13\n9 4\n7 1\n2 7\n12 5\n1 4\n5 7\n10 9\n3 1\n4 13\n8 3\n5 6\n11 9",
        )],
        generators: forest::GENERATORS,
        tools: &[("reparent", Gesture::Drag), ("add", Gesture::Tap), ("remove", Gesture::Tap)],
        legend: &[("done", Look::Done(1)), ("waiting", Look::Waiting)],
    };
    const METHODS: &[MethodOf<Self>] = &[
        (Method::BFS, |tree| Run::new(tree.lesson(), tree.search::<BreadthFirst<_>>())),
        (Method::DFS, |tree| Run::new(tree.lesson(), tree.search::<DepthFirst<_>>())),
    ];
    const MISTAKES: &[MistakeOf<Self>] = mistakes::ALL;
    const SUITE: Option<&Suite> = Some(cases::SUITE);

    fn samples(text: &str) -> Result<Vec<Self>, Refusal> {
        Self::read(text)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let hung = self.graph().hanging_from(&[ROOT]);
        let links: Vec<_> =
            hung.into_iter().filter_map(|(node, parent)| Some((parent?, node))).collect();
        let tree = Rooted::new(&mut self.tree, &links);
        match edit {
            Edit::Tap { tool: "add", node: parent @ Some(_) } => tree.add_node(parent)?,
            Edit::Tap { tool: "remove", node: Some(ROOT) } => return Err(say::root_stays().into()),
            Edit::Tap { tool: "remove", node: Some(gone) } => tree.remove(|node| node == gone)?,
            Edit::Drop { node, onto: onto @ Some(_) } => tree.reparent(node, onto)?,
            Edit::Set { value, .. } => tree.resize(value)?,
            Edit::Generate { shape, seed, .. } => {
                self.tree = shapes::tree(shape, self.tree.size, &mut seeded(seed));
            }
            Edit::Clear => self.tree = Forest { size: 2, edges: vec![(ROOT, 2)] },
            Edit::Tap { .. } | Edit::Drop { .. } | Edit::Stroke { .. } => {}
        }
        Ok(())
    }

    fn fields(&self) -> Vec<Field> {
        vec![Field::typed("nodes", Role::Size, self.tree.size)]
    }

    fn broken_rules(&self, _: &str) -> Vec<Message> {
        range_rule("N", self.tree.size, 2..=100_000).into_iter().collect()
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.tree.edges[..])
    }
}
