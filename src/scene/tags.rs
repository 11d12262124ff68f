//! Words and numbers on small plates.

use super::stencil::{DIGIT, Stencil};
use super::{Board, Colour, Palette, Point, Rect, Scene, Surface};

fn width(text: &str, size: f64) -> f64 {
    let em = |c| match c {
        'A'..='Z' | 'm' | 'w' => 0.85,
        ..='~' => DIGIT,
        _ => 0.95,
    };
    size * (text.chars().map(em).sum::<f64>() + 0.75)
}

pub(super) fn plate(
    surface: &mut dyn Surface,
    text: &str,
    centre: Point,
    size: f64,
    colour: Colour,
) {
    let rect = Rect::around(centre, width(text, size), size * 1.4);
    surface.fill(rect, rect.height / 2.0, colour);
    surface.text(text, centre, size, Palette::ink_on(colour));
}

/// A tag sits at its node's top, or at the bottom if it is the second or names the singled node.
pub(super) fn paint(stencil: &Stencil, surface: &mut dyn Surface) {
    let Scene { marks, palette, view, board, picture, .. } = stencil.scene;
    let (height, on_grid) = (stencil.size.y, matches!(board, Board::Grid(_)));
    let size = (height * 0.17).clamp(9.5, 13.0);
    for (index, &(node, word)) in marks.tags.iter().enumerate() {
        let Some(centre) = stencil.visible(node) else { continue };
        let singled =
            marks.singled.filter(|&(other, _)| other == node && index + 1 == marks.tags.len());
        let below = singled.is_some() || marks.tags[..index].iter().any(|tag| tag.0 == node);
        let inside = on_grid && height >= 40.0 && picture.workings(node).is_none();
        let lift = match (inside, on_grid, below) {
            (true, ..) => height / 2.0 - size * 0.8,
            // Clear of the node's badge.
            (_, false, true) => height * 0.62 + size * 0.9,
            _ => (height * 0.55).max(size * 1.2),
        };
        let ringed = singled.is_some() || [marks.current, marks.pointed].contains(&Some(node));
        if on_grid && !inside && !ringed {
            // The plate lies over a neighbour, so the cell itself is marked too.
            stencil.ring(surface, centre, palette.muted, 0.8);
        }
        let (area, margin) = (view.area, width(word, size) / 2.0 - 7.0);
        let at = Point {
            x: centre.x.max(area.x + margin).min(area.x + area.width - margin),
            y: (centre.y + if below { lift } else { -lift }).max(area.y).min(area.y + area.height),
        };
        plate(surface, word, at, size, singled.map_or(palette.muted, |(_, colour)| colour));
    }
}
