use replace_with::replace_with_or_abort;

use super::{Found, Node};

/// A first-in, first-out queue that can push without a branch, and be read as one slice.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    slots: Vec<Node>,
    head: usize,
    tail: usize,
    /// Where the layer that is leaving ends, and how many layers have been opened.
    layer_end: usize,
    layers: u32,
    /// How many nodes have been dropped from the front of `slots`.
    dropped: usize,
}

impl Queue {
    /// Makes room for `count` more nodes.
    #[inline(always)]
    pub fn reserve(&mut self, count: usize) {
        if self.tail + count > self.slots.len() {
            let live = self.head..self.tail;
            replace_with_or_abort(&mut self.slots, |slots| compacted(slots, live, count));
            self.dropped += self.head;
            self.tail -= self.head;
            self.layer_end -= self.head;
            self.head = 0;
        }
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.reserve(1);
        self.slots[self.tail] = node;
        self.tail += 1;
    }

    /// Pushes the nodes that are new, into reserved room.
    ///
    /// It writes all four, since in a random maze a branch on each could not be predicted.
    #[inline(always)]
    pub fn push_new(&mut self, [a, b, c, d]: [(Node, Found); 4]) {
        let (room, mut pushed) = (&mut self.slots[self.tail..self.tail + 4], 0);
        let mut write = |(node, found)| {
            room[pushed] = node;
            pushed += usize::from(found == Found::New);
        };
        write(a);
        write(b);
        write(c);
        write(d);
        self.tail += pushed;
    }

    /// The oldest node, and whether it opens a layer: all that was pushed while the last one left.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Node, bool)> {
        let opens_layer = self.head == self.layer_end;
        if opens_layer {
            if self.head == self.tail {
                return None;
            }
            self.layer_end = self.tail;
            self.layers += 1;
        }
        self.head += 1;
        Some((self.slots[self.head - 1], opens_layer))
    }

    pub fn layers(&self) -> u32 {
        self.layers
    }

    #[inline(always)]
    pub fn waiting(&self) -> &[Node] {
        &self.slots[self.head..self.tail]
    }

    /// How many nodes were ever pushed.
    #[inline(always)]
    pub fn pushed(&self) -> usize {
        self.dropped + self.tail
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }
}

/// Moves the `live` nodes to the front, with enough room behind them to make the next move rare.
#[cold]
#[inline(never)]
fn compacted(mut slots: Vec<Node>, live: std::ops::Range<usize>, extra: usize) -> Vec<Node> {
    let wanted = (live.len() * 2 + extra).max(1024);
    slots.copy_within(live, 0);
    slots.resize(wanted.max(slots.len()), 0);
    slots
}
