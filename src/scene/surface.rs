use super::{Colour, Point, Rect};

/// How an outline or line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    /// An unbroken line.
    pub fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }
}

/// Something to paint on, in CSS pixels.
pub trait Surface {
    /// Limits what follows to a rectangle, or lifts the limit.
    fn clip(&mut self, area: Option<Rect>);
    /// Fills a rounded rectangle.
    fn fill(&mut self, rect: Rect, radius: f64, colour: Colour);
    /// Outlines a rounded rectangle.
    fn outline(&mut self, rect: Rect, radius: f64, pen: Pen);
    /// Draws straight lines.
    fn lines(&mut self, lines: &[(Point, Point)], pen: Pen);
    /// Writes text around a point.
    fn text(&mut self, text: &str, centre: Point, size: f64, colour: Colour);
    /// Stretches rows of `width` pixels over a rectangle, without smoothing.
    fn pixels(&mut self, pixels: &[Colour], width: usize, rect: Rect);
}
