//! The inputs that a program is checked on.

use rand::RngExt;

use super::ROOT;
use crate::check::forests::{self, grown, renamed, scrambled, under};
use crate::check::{Case, Ruling, Suite};
use crate::edit::{Random, seeded};
use crate::search::{Forest, ForestGraph, Node};

/// The number is N, and pairs are edges.
pub(super) const SUITE: &Suite = &Suite {
    seconds: 1,
    megabytes: 256,
    signature: &[],
    read: |text| Case::read(text, 1, 0),
    print: |case| Some(case.print(&[&case.numbers[..1]])),
    cases,
    simplifications: |case| forests::fewer_nodes(case, ROOT, parents),
    // Every slow program runs out of time on a large tree, so that does not single out `quadratic`.
    costs: &[("deep-recursion", &[Ruling::Crash])],
};

const MOST: u32 = 100_000;

fn parents(case: &Case) -> Vec<Node> {
    let tree = Forest { size: case.numbers[0], edges: case.pairs.clone() };
    let mut parents = vec![0; tree.size as usize + 1];
    for (node, parent) in ForestGraph::new(&tree, None).hanging_from(&[ROOT]) {
        parents[node as usize] = parent.unwrap_or(0);
    }
    parents
}

/// Writes the edges that a test picks the other way round.
fn flipped(mut case: Case, is_flipped: &mut dyn FnMut(usize) -> bool) -> Case {
    for (index, edge) in case.pairs.iter_mut().enumerate() {
        if is_flipped(index) {
            *edge = (edge.1, edge.0);
        }
    }
    case
}

/// The same shape under node 1, with nothing to be learnt from numbers, order or direction.
fn disguised(case: Case, random: &mut Random) -> Case {
    flipped(scrambled(case, 1, random), &mut |_| random.random_ratio(1, 2))
}

fn chain(size: u32) -> Case {
    under(size, &mut |node| node - 1)
}

fn cases() -> Vec<Case> {
    let random = &mut seeded(6);
    let mut cases = vec![chain(2), flipped(chain(2), &mut |_| true)];
    for edges in [[(1, 2), (1, 3)], [(1, 2), (2, 3)], [(1, 3), (3, 2)]] {
        for mask in 0..8 {
            let mut tree = Case { numbers: [3, 0, 0], pairs: edges.to_vec() };
            tree.pairs.rotate_left(mask >> 2);
            cases.push(flipped(tree, &mut |index| mask >> index & 1 == 1));
        }
    }
    for round in 0..48 {
        let size = 4 + round / 3;
        cases.push(disguised(grown(size, [size, 3, 2][round as usize % 3], random), random));
    }
    // Large, but shallow: a search that recurses gets through these.
    for (size, reach) in [(30, 1), (100, 100), (101, 2), (300, 5), (1_000, 1_000), (3_000, 100)] {
        cases.push(disguised(grown(size, reach, random), random));
    }
    cases.extend([chain(1_100), disguised(chain(30_000), random), chain(MOST)]);
    // Each edge comes before the one that joins it to the root.
    let mut upwards =
        renamed(chain(MOST), &|node| if node == ROOT { ROOT } else { MOST + 2 - node });
    upwards.pairs.reverse();
    cases.push(flipped(upwards, &mut |_| true));
    cases.push(under(MOST, &mut |_| ROOT));
    cases.push(disguised(under(MOST, &mut |node| (node - 1).min(2)), random));
    cases.push(disguised(grown(MOST, MOST, random), random));
    cases
}
