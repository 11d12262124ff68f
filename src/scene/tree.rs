use super::layout::{LEVEL, Seat};
use super::raster::Raster;
use super::stencil::{Stencil, is_flat};
use super::{Layout, Look, Pen, Point, Scene, Shader, Surface, tags};
use crate::message::Place;
use crate::search::Node;

/// From this height in pixels, each node is drawn as a shape.
const DETAILED: f64 = 7.0;
/// From this height, it has a badge with its value.
const BADGED: f64 = 22.0;

/// A node on screen, or near enough for its edge to be.
struct Spot {
    node: Node,
    at: Point,
    parent: Option<(Node, Point)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    /// It leads to a node that is yet to be made.
    Future,
    Unused,
    Walked,
    Route,
}

pub(super) fn paint(scene: &Scene, layout: &Layout, shader: &Shader, surface: &mut dyn Surface) {
    let size = layout.node_size(&scene.view);
    let stencil = Stencil { scene, shader, size, radius: size.y / 2.0, reach: 0.62 };
    let spots = visible(scene, layout);
    surface.clip(Some(scene.view.area.grown(8.0)));
    if size.y >= DETAILED {
        shapes(&stencil, &spots, surface);
    } else {
        pixels(&stencil, &spots, surface);
    }
    stencil.marks(surface);
    if size.y >= BADGED {
        badges(&stencil, &spots, surface);
    }
    tags::paint(&stencil, surface);
    surface.clip(None);
}

/// About one node for each place on screen where one can be told from the next.
fn visible(scene: &Scene, layout: &Layout) -> Vec<Spot> {
    let view = &scene.view;
    let (first, last) = view.corners();
    let (left, right) = (first.x - layout.aspect, last.x + layout.aspect);
    let levels = (first.y / LEVEL) as usize..((last.y / LEVEL) as usize + 2).min(layout.depth());
    let mut spots = vec![];
    for level in levels.step_by(((2.0 / (LEVEL * view.scale.y)) as usize).max(1)) {
        let x = |seat: &Seat| layout.position(*seat, level).x;
        let above_x = |seat: &Seat| x(&layout.above(*seat).unwrap_or(*seat));
        let seats = layout.level(level);
        let mut seats = &seats[seats.partition_point(|seat| x(seat).max(above_x(seat)) < left)..];
        while let Some(seat) = seats.first().filter(|seat| x(seat).min(above_x(seat)) <= right) {
            let locate = |seat: Seat, level| view.to_screen(layout.position(seat, level));
            let parent = layout.above(*seat).map(|above| (above.node, locate(above, level - 1)));
            spots.push(Spot { node: seat.node, at: locate(*seat, level), parent });
            // The farther off screen its children are, the closer together a parent's edges run.
            let outside = (left - x(seat)).max(x(seat) - right);
            let next = x(seat) + (2.0 / view.scale.x).max(outside * 0.25);
            seats = &seats[seats.partition_point(|other| x(other) < next).max(1)..];
        }
    }
    spots
}

fn edge(scene: &Scene, child: Node, parent: Node) -> Edge {
    let picture = scene.picture;
    if picture.look(child) == Look::Hidden {
        Edge::Future
    } else if [child, parent].iter().all(|&node| picture.look(node) == Look::Route) {
        Edge::Route
    } else if picture.parent(child) == Some(parent) || picture.parent(parent) == Some(child) {
        Edge::Walked
    } else {
        Edge::Unused
    }
}

fn shapes(stencil: &Stencil, spots: &[Spot], surface: &mut dyn Surface) {
    let Scene { picture, palette, .. } = stencil.scene;
    let width = (stencil.size.y * 0.04).clamp(1.0, 2.0);
    for (kind, pen) in [
        (Edge::Future, Pen::solid(palette.empty, width)),
        (Edge::Unused, Pen::solid(palette.edge, width)),
        (Edge::Walked, Pen::solid(palette.far, width * 1.8)),
        (Edge::Route, Pen::solid(palette.route, width * 3.2)),
    ] {
        let mut lines = vec![];
        for &Spot { node, at, parent } in spots {
            match parent.filter(|&(parent, _)| edge(stencil.scene, node, parent) == kind) {
                Some((_, top)) if is_flat(top, at) => {
                    let y = top.y.midpoint(at.y);
                    let (over, under) = (Point { y, ..at }, Point { y, ..top });
                    lines.extend([(top, under), (under, over), (over, at)]);
                }
                Some((_, top)) => lines.push((top, at)),
                None => {}
            }
        }
        surface.lines(&lines, pen);
    }

    for &Spot { node, at, .. } in spots.iter().filter(|spot| stencil.visible(spot.node).is_some()) {
        if picture.look(node) == Look::Hidden {
            surface.fill(stencil.rect(at), stencil.radius, palette.paper);
            surface.outline(stencil.rect(at), stencil.radius, Pen::solid(palette.empty, width));
        } else {
            let (Place::Node(name) | Place::Cell(name, _)) = picture.place(node);
            stencil.node(surface, node, at, Some(name));
        }
    }
}

fn badges(stencil: &Stencil, spots: &[Spot], surface: &mut dyn Surface) {
    let (Scene { picture, palette, .. }, size) = (stencil.scene, stencil.size);
    for &Spot { node, .. } in spots {
        if let Some((at, value)) = stencil.visible(node).zip(picture.value(node)) {
            let corner = at.moved(size.x * 0.5 - size.y * 0.05, size.y * 0.42);
            let colour = if stencil.scene.differs(node) { palette.wrong } else { palette.solid };
            tags::plate(
                surface,
                &value.to_string(),
                corner,
                (size.y * 0.27).clamp(9.0, 16.0),
                colour,
            );
        }
    }
}

fn pixels(stencil: &Stencil, spots: &[Spot], surface: &mut dyn Surface) {
    let scene = stencil.scene;
    let Scene { picture, palette, view, marks, .. } = scene;
    let area = view.area;
    let mut raster = Raster::new(area, area.width as usize, area.height as usize, palette.paper);
    for spot in spots {
        if let Some((parent, at)) = spot.parent {
            let walked = matches!(edge(scene, spot.node, parent), Edge::Walked | Edge::Route);
            raster.line(at, spot.at, if walked { palette.near } else { palette.empty });
        }
    }
    let dot = (stencil.size.y as usize).max(4);
    for spot in spots {
        let colour = match picture.look(spot.node) {
            _ if scene.differs(spot.node) => palette.wrong,
            Look::Hidden => palette.empty,
            Look::Empty | Look::Cut => palette.edge,
            Look::Done(_) => palette.far,
            look => stencil.shader.colour(look),
        };
        raster.dot(spot.at, dot, colour);
    }
    for (nodes, colour) in [(&picture.route(), palette.route), (&marks.related, palette.pointed)] {
        let centres: Vec<_> = nodes.iter().filter_map(|&node| stencil.centre(node)).collect();
        centres.windows(2).for_each(|pair| raster.line(pair[0], pair[1], colour));
        for centre in centres {
            raster.dot(centre, dot, colour);
        }
    }
    raster.blit(surface);
}
