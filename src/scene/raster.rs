use super::{Colour, Point, Rect, Surface};

/// Pixels that cover a rectangle of the screen. Zoomed out, a scene is one of these and one blit.
pub(super) struct Raster {
    pub pixels: Vec<Colour>,
    width: usize,
    height: usize,
    rect: Rect,
}

impl Raster {
    pub fn new(rect: Rect, width: usize, height: usize, background: Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { pixels: vec![background; width * height], width, height, rect }
    }

    fn locate(&self, point: Point) -> Point {
        Point {
            x: (point.x - self.rect.x) * self.width as f64 / self.rect.width,
            y: (point.y - self.rect.y) * self.height as f64 / self.rect.height,
        }
    }

    /// A square of `size` pixels around a point of the screen.
    pub fn dot(&mut self, centre: Point, size: usize, colour: Colour) {
        let corner = self.locate(centre).moved(0.5 - size as f64 / 2.0, 0.5 - size as f64 / 2.0);
        let span = |start: f64, limit: usize| {
            (start as usize).min(limit)..((start + size as f64) as usize).min(limit)
        };
        let columns = span(corner.x, self.width);
        for row in span(corner.y, self.height) {
            self.pixels[row * self.width..][columns.clone()].fill(colour);
        }
    }

    /// A line one pixel wide. Only the part that is on screen costs anything.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let (from, to) = (self.locate(from), self.locate(to));
        let (mut enter, mut leave) = (0.0f64, 1.0f64);
        for (start, end, limit) in [(from.x, to.x, self.width), (from.y, to.y, self.height)] {
            let (a, b) = (-start / (end - start), (limit as f64 - start) / (end - start));
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
        if enter > leave {
            return;
        }
        let (from, to) = (from.towards(to, enter), from.towards(to, leave));
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).ceil().max(1.0);
        let (step_x, step_y) = ((to.x - from.x) / steps, (to.y - from.y) / steps);
        let mut at = from;
        for _ in 0..steps as usize {
            let (x, y) = (at.x as usize, at.y as usize);
            if x < self.width && y < self.height {
                self.pixels[y * self.width + x] = colour;
            }
            at = at.moved(step_x, step_y);
        }
    }

    pub fn blit(&self, surface: &mut dyn Surface) {
        surface.pixels(&self.pixels, self.width, self.rect);
    }
}
