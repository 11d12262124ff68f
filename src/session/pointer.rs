//! What the pointer and the keyboard's cursor do on the canvas.

use std::rc::Rc;

use super::Session;
use crate::edit::{Edit, Gesture};
use crate::input::Refusal;
use crate::lesson::{Question, Reply};
use crate::problem::Puzzle;
use crate::scene::{Board, Look, Point};
use crate::search::{Direction, Node};

/// A press that moves fewer pixels than this is a tap.
const SLOP: f64 = 5.0;

/// A node in the left or upper pane (0), or the other (1).
pub(super) type Spot = (usize, Node);

#[derive(Clone, Default)]
pub(super) struct Pointer {
    /// What the pointer is over. It hides the cursor until the pointer leaves it.
    hovered: Option<Spot>,
    /// Where the keyboard or a tap last was.
    cursor: Option<Spot>,
    /// A node on its way to another parent.
    pub grabbed: Option<Node>,
    press: Option<Press>,
    /// The keyboard's stroke, and the revision that it led to. It goes on while nothing else happens.
    keyed: Option<(Stroke, u32)>,
}

#[derive(Clone)]
struct Press {
    pane: usize,
    start: Point,
    last: Point,
    moved: bool,
    /// `None` pans.
    stroke: Option<Stroke>,
}

/// A stroke is always applied whole to the input as it was at the press.
#[derive(Clone)]
struct Stroke {
    before: Rc<dyn Puzzle>,
    nodes: Vec<Node>,
    applied: usize,
}

impl Pointer {
    /// Drops what the old tool was in the middle of.
    pub fn change_tool(&mut self) {
        (self.grabbed, self.keyed) = (None, None);
    }

    /// The grabbed node's pane, and where it is being dragged.
    pub fn dragging(&self) -> Option<(usize, Point)> {
        self.press.as_ref().filter(|press| press.moved).map(|press| (press.pane, press.last))
    }
}

impl Session {
    /// The node that is inspected.
    pub(super) fn pointed(&self) -> Option<Spot> {
        [self.pointer.hovered, self.pointer.cursor]
            .into_iter()
            .flatten()
            .find(|&spot| self.exists(spot))
    }

    pub(super) fn exists(&self, (pane, node): Spot) -> bool {
        self.runs()
            .nth(pane)
            .is_some_and(|run| self.board(pane).has(node) && run.now().look(node) != Look::Hidden)
    }

    fn under(&self, at: Point) -> Option<Spot> {
        let pane = self.pane_at(at);
        Some((pane, self.board(pane).under(&self.view(pane), at)?))
            .filter(|&spot| self.exists(spot))
    }

    /// Points at a node that a panel lists, or at none.
    pub fn point_at(&mut self, node: Option<Node>) {
        self.pointer.hovered = node.map(|node| (0, node));
    }

    /// Starts a gesture. With `panning` it only moves the board, whatever the tool.
    pub fn press(&mut self, at: Point, panning: bool) {
        self.cancel();
        self.hold_end();
        let replying = matches!(self.question(), Some(Question { answer: Reply::Node(_), .. }));
        let gesture = if panning || replying { Gesture::Look } else { self.tool.1 };
        let stroke = (gesture == Gesture::Paint).then(|| Stroke {
            before: self.puzzle().clone(),
            nodes: vec![],
            applied: 0,
        });
        self.pointer.grabbed =
            self.under(at).filter(|_| gesture == Gesture::Drag).map(|(_, node)| node);
        self.pointer.press =
            Some(Press { pane: self.pane_at(at), start: at, last: at, moved: panning, stroke });
        self.move_to(at);
    }

    /// Follows the pointer, pressed or not. Returns whether the picture changes.
    pub fn move_to(&mut self, at: Point) -> bool {
        let pressed = self.drag_to(at);
        let hovered = self.under(at);
        std::mem::replace(&mut self.pointer.hovered, hovered) != hovered || pressed
    }

    /// Draws or pans, and returns whether there is a press to do that with.
    fn drag_to(&mut self, at: Point) -> bool {
        let Some(mut press) = self.pointer.press.take() else { return false };
        press.moved |= press.start.distance(at) > SLOP;

        let (view, board) = (self.view(press.pane), self.board(press.pane));
        if let (Some(stroke), Board::Grid(grid)) = (&mut press.stroke, board) {
            let area = view.area.grown(view.scale.x.min(view.scale.y) / 2.0);
            let on_screen = |&node: &Node| {
                board.centre(node).is_some_and(|centre| area.contains(view.to_screen(centre)))
            };
            let last = stroke.nodes.last().copied();
            let line = grid.line(view.to_board(press.last), view.to_board(at));
            stroke.nodes.extend(line.filter(on_screen).skip_while(|&node| Some(node) == last));
        } else if press.moved && self.pointer.grabbed.is_none() {
            self.camera.pan(&view, at.x - press.last.x, at.y - press.last.y);
        }
        press.last = at;
        self.pointer.press = Some(press);
        true
    }

    /// Solves once for all the moves since the last frame.
    pub(super) fn apply_stroke(&mut self) {
        let Some(Press { stroke: Some(stroke), .. }) = &mut self.pointer.press else { return };
        if std::mem::replace(&mut stroke.applied, stroke.nodes.len()) < stroke.nodes.len() {
            let edited =
                stroke.before.edited(Edit::Stroke { tool: self.tool.0, nodes: &stroke.nodes });
            self.history.amend(edited.ok().flatten().unwrap_or_else(|| stroke.before.clone()));
            self.input_changed();
        }
    }

    /// Ends a gesture.
    pub fn release(&mut self) -> Result<(), Refusal> {
        self.apply_stroke();
        let Some(press) = self.pointer.press.take() else { return Ok(()) };
        let spot = self.under(press.last);
        match (press.stroke, self.pointer.grabbed.take()) {
            (Some(Stroke { before, .. }), _) if !Rc::ptr_eq(&before, self.puzzle()) => {
                self.samples.clear();
                self.history.record(before);
            }
            (None, Some(node)) if press.moved => {
                let onto = spot.map(|(_, onto)| onto);
                if onto != Some(node) && self.view(press.pane).area.contains(press.last) {
                    self.edit(Edit::Drop { node, onto })?;
                }
            }
            (None, _) if !press.moved => {
                self.pointer.cursor =
                    spot.filter(|_| self.tool.1 != Gesture::Tap && self.question().is_none());
                self.tap(spot.map(|(_, node)| node))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Abandons a gesture, and takes back what it painted.
    pub fn cancel(&mut self) {
        self.pointer.grabbed = None;
        if let Some(Press { stroke: Some(stroke), .. }) = self.pointer.press.take() {
            self.history.amend(stroke.before);
            self.input_changed();
        }
    }

    /// Drops the cursor and whatever it holds.
    pub fn let_go(&mut self) {
        self.cancel();
        self.pointer = Pointer::default();
    }

    fn tap(&mut self, node: Option<Node>) -> Result<(), Refusal> {
        let replied = node.is_some_and(|node| self.reply_with(node));
        if replied || self.question().is_some() || self.tool.1 != Gesture::Tap {
            return Ok(());
        }
        self.edit(Edit::Tap { tool: self.tool.0, node })
    }

    /// Moves the cursor. With `painting`, the tool is drawn from where it was to where it goes.
    pub fn move_cursor(&mut self, direction: Direction, painting: bool) -> Result<(), Refusal> {
        let from = self.pointer.cursor.filter(|&spot| self.exists(spot));
        let pane = from.map_or(0, |(pane, _)| pane);
        let step = |&node: &Node| {
            Some(self.board(pane).beside(Some(node), direction)).filter(|&next| next != node)
        };
        let first = self.board(pane).beside(from.map(|(_, node)| node), direction);
        let Some(to) =
            std::iter::successors(Some(first), step).find(|&node| self.exists((pane, node)))
        else {
            return Ok(());
        };
        (self.pointer.cursor, self.pointer.hovered) = (Some((pane, to)), None);
        self.reveal((pane, to));
        let keyed = self.pointer.keyed.take();
        let Some((_, from)) = from.filter(|_| painting && self.tool.1 == Gesture::Paint) else {
            return Ok(());
        };
        let going_on = keyed.filter(|(stroke, revision)| {
            *revision == self.revision && stroke.nodes.last() == Some(&from)
        });
        let mut stroke = going_on.map_or_else(
            || Stroke { before: self.puzzle().clone(), nodes: vec![from], applied: 0 },
            |(stroke, _)| stroke,
        );
        stroke.nodes.push(to);
        let edited =
            stroke.before.edited(Edit::Stroke { tool: self.tool.0, nodes: &stroke.nodes })?;
        let puzzle = edited.unwrap_or_else(|| stroke.before.clone());
        if !Rc::ptr_eq(&puzzle, self.puzzle()) {
            self.samples.clear();
            // The whole stroke is one entry for undo.
            self.replace(puzzle, Rc::ptr_eq(&stroke.before, self.puzzle()));
        }
        self.pointer.keyed = Some((stroke, self.revision));
        Ok(())
    }

    /// Uses the tool at the cursor, or replies with it. `on_nothing` is a click beside every node.
    pub fn use_cursor(&mut self, on_nothing: bool) -> Result<(), Refusal> {
        self.settle();
        let Some((_, cursor)) = self.pointer.cursor.filter(|&spot| self.exists(spot)) else {
            return self.move_cursor(Direction::Right, false);
        };
        let target = (!on_nothing).then_some(cursor);
        match (self.tool.1, self.pointer.grabbed.take()) {
            _ if self.reply_with(cursor) => Ok(()),
            (Gesture::Paint, _) => self.edit(Edit::Stroke { tool: self.tool.0, nodes: &[cursor] }),
            (Gesture::Drag, Some(node)) if target != Some(node) => {
                self.edit(Edit::Drop { node, onto: target })
            }
            (Gesture::Drag, None) => {
                self.pointer.grabbed = target;
                Ok(())
            }
            _ => self.tap(target),
        }
    }
}
