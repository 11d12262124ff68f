use super::layout::{LEVEL, Seat};
use super::raster::Raster;
use super::stencil::Stencil;
use super::{Layout, Look, Pen, Point, Scene, Shader, Surface};
use crate::message::Place;
use crate::search::Node;

/// From this height in pixels, each node is drawn as a shape.
const DETAILED: f64 = 7.0;

/// A node on screen, or near enough for its edge to be.
struct Spot {
    node: Node,
    at: Point,
    parent: Option<(Node, Point)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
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
            if scene.picture.look(seat.node) != Look::Hidden {
                let locate = |seat: Seat, level| view.to_screen(layout.position(seat, level));
                let parent =
                    layout.above(*seat).map(|above| (above.node, locate(above, level - 1)));
                spots.push(Spot { node: seat.node, at: locate(*seat, level), parent });
            }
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
    if [child, parent].iter().all(|&node| picture.look(node) == Look::Route) {
        Edge::Route
    } else if picture.parent(child) == Some(parent) || picture.parent(parent) == Some(child) {
        Edge::Walked
    } else {
        Edge::Unused
    }
}

fn shapes(stencil: &Stencil, spots: &[Spot], surface: &mut dyn Surface) {
    let Scene { picture, palette, view, .. } = stencil.scene;
    let width = (stencil.size.y * 0.04).clamp(1.0, 2.0);
    for (kind, pen) in [
        (Edge::Unused, Pen::solid(palette.edge, width)),
        (Edge::Walked, Pen::solid(palette.far, width * 1.8)),
        (Edge::Route, Pen::solid(palette.route, width * 3.2)),
    ] {
        let line = |spot: &Spot| {
            let (parent, at) = spot.parent?;
            (edge(stencil.scene, spot.node, parent) == kind).then_some((at, spot.at))
        };
        surface.lines(&spots.iter().filter_map(line).collect::<Vec<_>>(), pen);
    }

    let area = view.area.grown(stencil.size.x);
    for &Spot { node, at, .. } in spots.iter().filter(|spot| area.contains(spot.at)) {
        let (Place::Node(name) | Place::Cell(name, _)) = picture.place(node);
        stencil.node(surface, node, at, Some(name));
        if let Some(value) = picture.value(node).filter(|_| stencil.size.y >= 22.0) {
            let corner =
                at.moved(stencil.size.x * 0.5 - stencil.size.y * 0.05, stencil.size.y * 0.42);
            let colour = if stencil.scene.differs(node) { palette.wrong } else { palette.solid };
            Stencil::plate(
                surface,
                &value.to_string(),
                corner,
                (stencil.size.y * 0.27).clamp(9.0, 16.0),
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
            let walked = edge(scene, spot.node, parent) != Edge::Unused;
            raster.line(at, spot.at, if walked { palette.near } else { palette.empty });
        }
    }
    let dot = (stencil.size.y as usize).max(4);
    for spot in spots {
        let colour = match picture.look(spot.node) {
            _ if scene.differs(spot.node) => palette.wrong,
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
