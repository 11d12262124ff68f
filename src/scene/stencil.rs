//! The drawing that cells and tree nodes share.

use super::palette::blend;
use super::{Board, Colour, Look, Palette, Pen, Point, Rect, Scene, Shader, Surface, weights};
use crate::message::decimal;
use crate::search::Node;

/// Smaller text cannot be read.
pub(super) const SMALLEST_TEXT: f64 = 7.0;
/// A digit's width, as a share of the font size.
pub(super) const DIGIT: f64 = 0.62;

/// From this many pixels a node, it has room for three lines.
const ROOMY: f64 = 38.0;

/// Whether an edge is so near level that, drawn straight, it would run through its child's siblings.
pub(super) fn is_flat(from: Point, to: Point) -> bool {
    (from.x - to.x).abs() > 3.5 * (from.y - to.y).abs()
}

/// The shape of a node at the present zoom.
pub(super) struct Stencil<'a> {
    pub scene: &'a Scene<'a>,
    pub shader: &'a Shader<'a>,
    pub size: Point,
    pub radius: f64,
    /// How far from a node's middle an arrow starts and stops, as a share of its height.
    pub reach: f64,
}

impl Stencil<'_> {
    pub fn centre(&self, node: Node) -> Option<Point> {
        self.scene.board.centre(node).map(|point| self.scene.view.to_screen(point))
    }

    pub fn rect(&self, centre: Point) -> Rect {
        Rect::around(centre, self.size.x, self.size.y)
    }

    fn colour(&self, node: Node) -> Colour {
        let Scene { palette, marks, picture, .. } = self.scene;
        let look = picture.look(node);
        let wrong = look != Look::Solid && self.scene.differs(node);
        let colour = if wrong { palette.wrong_fill } else { self.shader.colour(look) };
        let colour = weights::tinted(colour, weights::of(*picture, node), palette);
        if marks.fresh == Some(node) { blend(palette.empty, colour, marks.ease) } else { colour }
    }

    /// Draws a node with a number in it. Each state has a shape of its own as well as a colour.
    pub fn node(&self, surface: &mut dyn Surface, node: Node, centre: Point, number: Option<i64>) {
        let (palette, rect) = (self.scene.palette, self.rect(centre));
        let (look, colour) = (self.scene.picture.look(node), self.colour(node));
        surface.fill(rect, self.radius, colour);

        let mut ink = if look == Look::Cut { palette.muted } else { Palette::ink_on(colour) };
        let thin = (self.size.y * 0.035).clamp(1.0, 2.0);
        if self.scene.differs(node) {
            ink = palette.wrong;
            let corner = centre.moved(self.size.x / 2.0, -self.size.y / 2.0);
            let inset = (self.size.y * 0.11 + self.radius * 0.3).min(14.0);
            self.cross(surface, corner.moved(-inset, inset), (self.size.y * 0.06).min(4.0));
        }
        match look {
            Look::Waiting => {
                let pen = Pen { colour: blend(colour, ink, 0.55), width: thin, dashed: true };
                surface.outline(rect.grown(-thin / 2.0), self.radius, pen);
            }
            Look::Best => surface.outline(
                rect.grown(-3.0 * thin),
                self.radius / 2.0,
                Pen::solid(ink, thin * 0.7),
            ),
            Look::Cut => {
                surface.outline(rect, self.radius, Pen::solid(palette.edge, 1.0));
                self.cross(surface, centre.moved(0.0, -self.size.y / 2.0), self.size.y * 0.12);
            }
            _ => {}
        }
        let picture = self.scene.picture;
        if let Some(workings) = picture.workings(node).filter(|_| self.size.y >= ROOMY) {
            let line = (self.size.y * 0.19).clamp(9.0, 17.0);
            for ((name, value), row) in workings.into_iter().zip([-1.0f64, 0.0, 1.0]) {
                let at = centre.moved(0.0, row * self.size.y * 0.3);
                let size = line * (1.35 - 0.35 * row.abs());
                self.number(surface, &format!("{name} "), value, at, size, ink);
            }
        } else if let Some(number) = number {
            let size = (self.size.y * 0.42).clamp(9.5, 28.0).min(self.size.y * 0.62);
            self.number(surface, "", number, centre, size, ink);
        }
        weights::label(surface, weights::of(picture, node), rect, ink, number.is_some());
    }

    /// Writes a value no larger than `size`, with as many decimals as can be read.
    fn number(
        &self,
        surface: &mut dyn Surface,
        name: &str,
        value: i64,
        at: Point,
        size: f64,
        ink: Colour,
    ) {
        // Workings that share a small node all keep to one decimal.
        let most = if name.is_empty() || self.size.y >= 2.6 * ROOMY { 2 } else { 1 };
        for (places, smallest) in [(most, size * 0.8), (1, size * 0.7), (0, 0.0)] {
            let text = name.to_owned() + &decimal(value, self.scene.picture.unit(), places);
            let size = size.min(self.size.x * 0.88 / (DIGIT * text.len() as f64));
            if size >= smallest.max(SMALLEST_TEXT) {
                return surface.text(&text, at, size, ink);
            }
        }
    }

    fn cross(&self, surface: &mut dyn Surface, at: Point, arm: f64) {
        let stroke = |way: f64| (at.moved(-arm, -arm * way), at.moved(arm, arm * way));
        surface.lines(
            &[stroke(1.0), stroke(-1.0)],
            Pen::solid(self.scene.palette.wrong, (arm * 0.45).clamp(1.0, 2.0)),
        );
    }

    /// Never so small that it is lost when zoomed out.
    pub fn ring(&self, surface: &mut dyn Surface, centre: Point, colour: Colour, weight: f64) {
        let rect = Rect::around(centre, self.size.x.max(9.0), self.size.y.max(9.0));
        let width = (self.size.y * 0.075).clamp(2.0, 4.5) * weight;
        surface.outline(rect, self.radius.max(2.0), Pen::solid(colour, width));
    }

    fn arrow(&self, surface: &mut dyn Surface, from: Point, to: Point, colour: Colour, ease: f64) {
        let length = from.distance(to);
        let inset = self.size.y * self.reach / length;
        if self.size.y < 12.0 || inset >= 0.5 {
            return;
        }
        let tail = from.towards(to, inset);
        let tip = tail.towards(from.towards(to, 1.0 - inset), ease);
        let barb = (self.size.y * 0.13).clamp(3.0, 8.0) / length;
        let (x, y) = ((from.x - to.x) * barb, (from.y - to.y) * barb);
        let strokes = [(tail, tip), (tip, tip.moved(x + y, y - x)), (tip, tip.moved(x - y, y + x))];
        let width = (self.size.y * 0.06).clamp(1.5, 3.5);
        surface.lines(&strokes, Pen::solid(self.scene.palette.paper, width + 2.0));
        surface.lines(&strokes, Pen::solid(colour, width));
    }

    /// Draws the scene's marks over its nodes.
    pub fn marks(&self, surface: &mut dyn Surface) {
        let Scene { marks, palette, .. } = self.scene;
        let visible = |node| self.visible(node);

        if self.size.y >= 9.0 {
            for centre in marks.related.iter().filter_map(|&node| visible(node)) {
                self.ring(surface, centre, palette.pointed, 0.6);
            }
        }
        if let Some(centre) = marks.current.and_then(visible) {
            let from = marks.previous.and_then(visible).unwrap_or(centre);
            self.ring(surface, from.towards(centre, marks.ease), palette.current, 1.0);
        }
        if let Some((node, colour)) = marks.singled
            && let Some(centre) = visible(node)
        {
            self.ring(surface, centre, colour, 1.1);
        }
        if let Some(centre) = marks.pointed.and_then(visible) {
            self.ring(surface, centre, palette.pointed, 1.0);
        }
        for &(from, to) in &marks.arrows {
            if let (Some(from), Some(to)) = (self.centre(from), self.centre(to)) {
                // On a tree's flat edge, the arrow keeps to the part that drops to the child.
                let (from, to) = match self.scene.board {
                    Board::Tree(_) if is_flat(from, to) && from.y < to.y => {
                        (Point { x: to.x, ..from }, to)
                    }
                    Board::Tree(_) if is_flat(from, to) => (from, Point { x: from.x, ..to }),
                    _ => (from, to),
                };
                self.arrow(surface, from, to, palette.current, marks.ease);
            }
        }
        if let Some((node, to)) = marks.dragged
            && let Some(from) = self.centre(node)
        {
            surface.lines(&[(from, to)], Pen { colour: palette.pointed, width: 2.5, dashed: true });
        }
    }

    /// The middle of a node that is on screen.
    pub fn visible(&self, node: Node) -> Option<Point> {
        self.centre(node).filter(|&centre| self.scene.view.area.grown(self.size.x).contains(centre))
    }
}
