//! The canvas: its panes, the camera that they share, and what is painted in each.

use super::pointer::Spot;
use super::{Mode, Session};
use crate::lesson::{Question, Reply, Run};
use crate::scene::{Board, Marks, Palette, Point, Rect, Scene, Surface, View};
use crate::search::Node;

const CAPTION_HEIGHT: f64 = 30.0;

/// What the page adds to a picture.
pub struct Style<'a> {
    /// The theme.
    pub palette: &'a Palette,
    /// How far the step has eased in, from 0 to 1.
    pub ease: f64,
    /// The dictionary's word for a tag.
    pub word: &'a dyn Fn(&str) -> String,
    /// Headings for two runs side by side.
    pub captions: &'a [String],
}

impl Session {
    /// Sets the canvas's size in CSS pixels, and the device pixels in each.
    pub fn resize(&mut self, size: Point, pixel_ratio: f64) {
        (self.canvas, self.pixel_ratio) = (size, pixel_ratio);
    }

    /// Zooms about a point of the canvas.
    pub fn zoom(&mut self, at: Point, factor: f64) {
        self.camera.zoom(&self.view(self.pane_at(at)), at, factor);
    }

    /// Zooms about the inspected node, or else the current one, or else the middle.
    pub fn zoom_on_focus(&mut self, factor: f64) {
        let (pane, node) = self.pointed().or(self.current()).unzip();
        let view = self.view(pane.unwrap_or(0));
        let centre = node
            .and_then(|node| self.centre_of((pane?, node)))
            .filter(|&at| view.area.contains(at));
        self.camera.zoom(&view, centre.unwrap_or(view.area.centre()), factor);
    }

    /// Drags the board by some pixels.
    pub fn pan(&mut self, at: Point, by: Point) {
        self.camera.pan(&self.view(self.pane_at(at)), by.x, by.y);
    }

    /// Shows the whole board.
    pub fn fit(&mut self) {
        self.camera = crate::scene::Camera::default();
    }

    /// Where on the canvas a node is.
    fn centre_of(&self, (pane, node): Spot) -> Option<Point> {
        self.board(pane).centre(node).map(|centre| self.view(pane).to_screen(centre))
    }

    fn current(&self) -> Option<Spot> {
        self.runs().enumerate().find_map(|(pane, run)| Some((pane, run.now().beat()?.subject())))
    }

    pub(super) fn reveal_current(&mut self) {
        if let Some(spot) =
            self.question().and_then(|question| Some((0, question.about?))).or(self.current())
        {
            self.reveal(spot);
        }
    }

    /// Zooms in on where a mistake first goes wrong, if the value there is too small to read.
    pub(super) fn close_in_on_fault(&mut self) {
        let Some(rival) = &self.rival else { return };
        let fault = rival.finding.as_ref().and_then(|finding| finding.node.or(finding.crash_site));
        let board = self.board(1);
        if let Some((node, centre)) = fault.and_then(|node| Some((node, board.centre(node)?))) {
            let scale = board.legible_scale(rival.side.run.last().value(node).unwrap_or(0));
            self.camera.close_in(centre, scale);
        }
    }

    /// Pans to a node that is off screen.
    pub(super) fn reveal(&mut self, (pane, node): Spot) {
        let view = self.view(pane);
        let inner = view.area.grown(-view.scale.x.min(view.scale.y).min(40.0) / 2.0);
        if let Some(centre) =
            self.board(pane).centre(node).filter(|&centre| !inner.contains(view.to_screen(centre)))
        {
            self.camera.centre_on(&view, centre);
        }
    }

    pub(super) fn board(&self, pane: usize) -> &Board {
        self.runs().nth(pane).unwrap_or(&self.side.run).board(self.mode == Mode::Predict)
    }

    /// Two runs are side by side, or stacked where the canvas is narrow.
    fn pane(&self, pane: usize) -> Rect {
        let Point { x: width, y: height } = self.canvas;
        let index = pane as f64;
        let whole = match self.rival {
            None => return Rect { x: 0.0, y: 0.0, width, height },
            Some(_) if width < 560.0 => {
                Rect { x: 0.0, y: index * height / 2.0, width, height: height / 2.0 }
            }
            Some(_) => Rect { x: index * width / 2.0, y: 0.0, width: width / 2.0, height },
        };
        Rect { y: whole.y + CAPTION_HEIGHT, height: whole.height - CAPTION_HEIGHT, ..whole }
    }

    pub(super) fn pane_at(&self, at: Point) -> usize {
        usize::from(self.rival.is_some() && self.pane(1).contains(at))
    }

    pub(super) fn view(&self, pane: usize) -> View {
        let board = self.board(pane);
        self.camera.view(
            board.extent(),
            board.comfortable_scale(),
            board.area_in(self.pane(pane)),
            self.pixel_ratio,
        )
    }

    /// Paints the whole canvas.
    pub fn paint(&self, surface: &mut dyn Surface, style: &Style) {
        let palette = style.palette;
        surface.fill(
            Rect { x: 0.0, y: 0.0, width: self.canvas.x, height: self.canvas.y },
            0.0,
            palette.paper,
        );
        for (pane, run) in self.runs().enumerate() {
            let mut tags = run.now().tags();
            let singled = self.singled(pane, palette, &mut tags);
            let words: Vec<_> = tags.iter().map(|&(node, tag)| (node, (style.word)(tag))).collect();
            let differs = |node| run.now().differs(node, self.side.run.last().value(node));
            let compared =
                pane == 1 && self.rival.as_ref().is_some_and(super::Rival::compares_values);
            let marks = Marks {
                tags: words.iter().map(|(node, word)| (*node, word.as_str())).collect(),
                singled,
                differs: compared.then_some(&differs),
                ease: style.ease,
                ..self.marks(pane, run)
            };
            let view = self.view(pane);
            let (board, picture, darkest) = (self.board(pane), run.now(), run.last().darkest());
            Scene { board, picture, darkest, marks, view, palette }.paint(surface);

            if let Some(caption) = style.captions.get(pane).filter(|_| self.rival.is_some()) {
                let rect = self.pane(pane);
                if rect.x > 0.0 {
                    surface.fill(Rect { x: rect.x - 1.0, width: 1.0, ..rect }, 0.0, palette.empty);
                }
                let top = (view.origin.y.max(view.area.y) - view.area.y + rect.y
                    - CAPTION_HEIGHT * 0.35)
                    .max(0.0);
                let colours = if self.mode == Mode::Race {
                    [palette.pointed; 2]
                } else {
                    [palette.route, palette.wrong]
                };
                surface.text(
                    caption,
                    Point { x: rect.centre().x, y: top },
                    (rect.width / 24.0).clamp(13.0, 19.0),
                    colours[pane],
                );
            }
        }
    }

    /// The node of an open question, or the first wrong value once it has been written.
    fn singled(
        &self,
        pane: usize,
        palette: &Palette,
        tags: &mut Vec<(Node, &'static str)>,
    ) -> Option<(Node, crate::scene::Colour)> {
        if let Some(node) = self.question().and_then(|question| question.about) {
            tags.push((node, "asked"));
            return Some((node, palette.pointed));
        }
        let finding = self
            .rival
            .as_ref()?
            .finding
            .as_ref()
            .filter(|finding| finding.position <= Some(self.position()))?;
        // A wrong value may be written over later.
        let wrong = self.runs().nth(1)?.now();
        let still = |&node: &Node| wrong.differs(node, self.side.run.last().value(node));
        let node = finding.node.filter(still).or(finding.crash_site)?;
        if pane == 1 {
            tags.push((node, "first-wrong"));
            return Some((node, palette.wrong));
        }
        (self.exists((0, node)) && self.side.run.now().place(node) == wrong.place(node))
            .then_some((node, palette.route))
    }

    fn marks(&self, pane: usize, run: &Run) -> Marks<'_> {
        // The current node is the parent that such a question asks for.
        let telling = matches!(
            self.question(),
            Some(Question { about: Some(_), answer: Reply::Node(_), .. })
        );
        let beat = run.now().beat().filter(|_| !telling);
        let pointed =
            self.pointed().map(|(_, node)| node).filter(|&node| self.exists((pane, node)));
        let dragged_to =
            self.pointer.dragging().filter(|&(dragged, _)| dragged == pane).map(|(_, at)| at);
        Marks {
            current: beat.map(|beat| beat.current),
            previous: self.previous.filter(|_| pane == 0),
            fresh: beat.and_then(|beat| beat.fresh),
            arrows: beat.iter().flat_map(|beat| beat.arrows).flatten().collect(),
            pointed,
            related: pointed
                .filter(|_| self.may_inspect())
                .map_or(vec![], |node| run.now().inspect(node).1),
            dragged: self
                .pointer
                .grabbed
                .zip(dragged_to.or_else(|| self.centre_of((pane, pointed?)))),
            ..Marks::default()
        }
    }

    /// Not while a stroke would have it flicker, nor where it would show the order of the queue.
    pub(super) fn may_inspect(&self) -> bool {
        self.mode != Mode::Predict && self.pointer.dragging().is_none()
    }
}
