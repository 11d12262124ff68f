//! How many parent-child links lie between two people.

mod cases;
mod mistakes;
mod text;

use std::borrow::Borrow;

use crate::check::Suite;
use crate::edit::forest::{self, Rooted};
use crate::edit::{Edit, Field, Gesture, Role, seeded, shapes};
use crate::input::Refusal;
use crate::lesson::{Run, SearchLesson};
use crate::message::{Message, messages};
use crate::problem::{About, Method, MethodOf, MistakeOf, Problem, range_rule};
use crate::scene::{Layout, Look};
use crate::search::{BreadthFirst, Forest, ForestGraph, Node, Route, Search};

messages! {
    rule_two_people();
}

/// Families, and two people in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kinship {
    /// Each edge is a parent and a child. Nobody has two parents.
    pub family: Forest,
    /// The person to start from.
    pub from: Node,
    /// The person to reach.
    pub to: Node,
}

impl Kinship {
    /// Breadth-first search, in O(people). The answer is one less than the route's length.
    ///
    /// ```
    /// use chageun::problems::kinship::Kinship;
    /// use chageun::solver::Solver;
    ///
    /// let siblings = &Kinship::read("3\n2 3\n2\n1 2\n1 3")?[0];
    /// assert_eq!(siblings.search().finished().length(), Some(3));
    /// # Ok::<(), chageun::input::Refusal>(())
    /// ```
    pub fn search(&self) -> Route<BreadthFirst<ForestGraph>> {
        Route::new(self.graph(), self.from)
    }

    fn graph(&self) -> ForestGraph {
        ForestGraph::new(&self.family, Some(self.to))
    }

    fn lesson<S: Search<Graph: Borrow<ForestGraph>>>(&self) -> SearchLesson<S> {
        let mut is_eldest = vec![true; self.family.size as usize + 1];
        self.family.edges.iter().for_each(|&(_, child)| is_eldest[child as usize] = false);
        let digits = self.family.digits();
        let layout = move |graph: &S::Graph, _| {
            let eldest: Vec<_> =
                (1..is_eldest.len() as Node).filter(|&person| is_eldest[person as usize]).collect();
            Layout::new(&graph.borrow().hanging_from(&eldest), digits)
        };
        let mut lesson = SearchLesson::on_tree(layout, |_, person| person.into(), 0);
        lesson.tags = vec![(self.from, "from"), (self.to, "to")];
        lesson
    }
}

impl Problem for Kinship {
    const ABOUT: &About = &About {
        id: "kinship",
        number: Some(2644),
        samples: &[
            "9\n7 3\n7\n1 2\n1 3\n2 7\n2 8\n2 9\n4 5\n4 6",
            "9\n8 6\n7\n1 2\n1 3\n2 7\n2 8\n2 9\n4 5\n4 6",
        ],
        examples: &[(
            "cousins",
            "16\n11 9\n14\n1 2\n1 3\n1 4\n2 5\n2 6\n3 7\n4 8\n4 9\n5 10\n5 11\n7 12\n9 13\n14 15\n14 16",
        )],
        generators: forest::GENERATORS,
        tools: &[
            ("reparent", Gesture::Drag),
            ("add", Gesture::Tap),
            ("remove", Gesture::Tap),
            ("from", Gesture::Tap),
            ("to", Gesture::Tap),
        ],
        legend: &[("done", Look::Done(1)), ("waiting", Look::Waiting), ("route", Look::Route)],
    };
    const METHODS: &[MethodOf<Self>] = &[(Method::BFS, |kin| Run::new(kin.lesson(), kin.search()))];
    const MISTAKES: &[MistakeOf<Self>] = mistakes::ALL;
    const SUITE: Option<&Suite> = Some(cases::SUITE);

    fn samples(text: &str) -> Result<Vec<Self>, Refusal> {
        Self::read(text)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let links = self.family.edges.clone();
        let family = Rooted::new(&mut self.family, &links);
        match edit {
            Edit::Tap { tool: "add", node } => family.add_node(node)?,
            Edit::Tap { tool: "remove", node: Some(gone) } => {
                family.remove(|person| person == gone)?;
                for person in [&mut self.from, &mut self.to] {
                    *person -= Node::from(*person > gone);
                }
            }
            Edit::Tap { tool: "from", node: Some(person) } => self.from = person,
            Edit::Tap { tool: "to", node: Some(person) } => self.to = person,
            Edit::Drop { node, onto } => family.reparent(node, onto)?,
            Edit::Set { value, .. } => family.resize(value)?,
            Edit::Generate { shape, seed, .. } => {
                self.family = shapes::tree(shape, self.family.size, &mut seeded(seed));
                (self.from, self.to) = (2, self.family.size);
            }
            Edit::Clear => self.family.edges.clear(),
            Edit::Tap { .. } | Edit::Stroke { .. } => {}
        }
        (self.from, self.to) = (self.from.min(self.family.size), self.to.min(self.family.size));
        Ok(())
    }

    fn fields(&self) -> Vec<Field> {
        vec![Field::typed("people", Role::Size, self.family.size)]
    }

    fn broken_rules(&self, _: &str) -> Vec<Message> {
        let same = (self.from == self.to).then(say::rule_two_people);
        range_rule("n", self.family.size, 1..=100).into_iter().chain(same).collect()
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.family.edges[..])
    }
}
