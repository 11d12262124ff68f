//! Cases whose first number counts nodes, whose other numbers are nodes, and whose pairs are edges.

use std::ops::Range;

use rand::RngExt;

use super::case::{Case, Simplification, spans};
use crate::edit::Random;
use crate::edit::shapes::shuffle;
use crate::search::Node;

/// The forest in which each node after the first has the given parent, or none for 0.
pub fn under(size: u32, parent: &mut dyn FnMut(Node) -> Node) -> Case {
    let edges = (2..=size).map(|node| (parent(node), node));
    Case { numbers: [size, 0, 0], pairs: edges.filter(|edge| edge.0 != 0).collect() }
}

/// A random tree in which a parent is at most `reach` before its child: the less, the deeper.
pub fn grown(size: u32, reach: u32, random: &mut Random) -> Case {
    under(size, &mut |node| node - random.random_range(1..=reach.min(node - 1)))
}

/// Gives each node a new number.
pub fn renamed(mut case: Case, name: &dyn Fn(Node) -> Node) -> Case {
    case.pairs.iter_mut().for_each(|edge| *edge = (name(edge.0), name(edge.1)));
    case.numbers[1..].iter_mut().filter(|node| **node != 0).for_each(|node| *node = name(*node));
    case
}

/// The same shape with its edges in any order, and any numbers on all but the first `fixed` nodes.
pub fn scrambled(mut case: Case, fixed: usize, random: &mut Random) -> Case {
    let mut names: Vec<Node> = (1..=case.numbers[0]).collect();
    shuffle(&mut names[fixed..], random);
    shuffle(&mut case.pairs, random);
    renamed(case, &|node| names[node as usize - 1])
}

/// Takes out nodes, but none that the case names. Their children move up, and the rest are renumbered.
fn remove(case: &mut Case, gone: &Range<Node>, mut parents: Vec<Node>) {
    let [size, asked @ ..] = case.numbers;
    let stays = |node: Node| !gone.contains(&node) || asked.contains(&node);
    for edge in &mut case.pairs {
        let (above, child) = if parents[edge.1 as usize] == edge.0 {
            (&mut edge.0, edge.1)
        } else {
            (&mut edge.1, edge.0)
        };
        if !stays(child) {
            *above = 0;
        }
    }
    case.pairs.retain_mut(|edge| {
        for end in [&mut edge.0, &mut edge.1] {
            let mut passed = *end;
            while !stays(*end) {
                *end = parents[*end as usize];
            }
            // Each removed node is climbed through once, however many children hang below it.
            while passed != *end {
                passed = std::mem::replace(&mut parents[passed as usize], *end);
            }
            if *end == 0 {
                return false;
            }
        }
        true
    });
    let mut names = vec![0];
    for node in 1..=size {
        names.push(names[node as usize - 1] + Node::from(stays(node)));
    }
    case.numbers[0] = names[size as usize];
    *case = renamed(std::mem::take(case), &|node| names[node as usize]);
}

/// Fewer nodes, keeping the first `fixed`. `parents` gives each node's parent by index, or 0.
pub fn fewer_nodes(
    case: &Case,
    fixed: u32,
    parents: fn(&Case) -> Vec<Node>,
) -> Vec<Simplification> {
    let way = |span: Range<u32>| -> Simplification {
        let gone = span.start + fixed + 1..span.end + fixed + 1;
        Box::new(move |case| remove(case, &gone, parents(case)))
    };
    spans(case.numbers[0] - fixed).into_iter().map(way).collect()
}
