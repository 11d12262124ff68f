use super::Node;

/// A first-in, first-out queue that can push without a branch, and be read as one slice.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    slots: Vec<Node>,
    head: usize,
    tail: usize,
    /// How many nodes have been dropped from the front of `slots`.
    dropped: usize,
}

impl Queue {
    /// Makes room for `count` calls of [`Self::push_if`].
    #[inline(always)]
    pub fn reserve(&mut self, count: usize) {
        if self.tail + count > self.slots.len() {
            self.slots = compacted(std::mem::take(&mut self.slots), self.head..self.tail, count);
            self.dropped += self.head;
            self.tail -= self.head;
            self.head = 0;
        }
    }

    /// Always writes, since in a random maze a branch on `wanted` cannot be predicted.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, node: Node) {
        self.slots[self.tail] = node;
        self.tail += usize::from(wanted);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        if self.head == self.tail {
            return None;
        }
        self.head += 1;
        Some(self.slots[self.head - 1])
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    pub fn waiting(&self) -> &[Node] {
        &self.slots[self.head..self.tail]
    }

    /// How many nodes were ever pushed.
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
