use std::ops::Range;

use super::raster::Raster;
use super::stencil::Stencil;
use super::{GridBoard, Look, Pen, Point, Rect, Scene, Shader, Surface, tags, weights};
use crate::search::{Cell, Node};

/// From this many pixels a cell, each cell is drawn as a shape.
const DETAILED: f64 = 13.0;

/// The rows and columns that are on screen.
struct Window {
    rows: Range<u32>,
    columns: Range<u32>,
}

pub(super) fn paint(scene: &Scene, board: GridBoard, shader: &Shader, surface: &mut dyn Surface) {
    let view = &scene.view;
    let (first, last) = view.corners();
    let window = Window {
        rows: first.y as u32..(last.y.ceil() as u32).min(board.shape.rows),
        columns: first.x as u32..(last.x.ceil() as u32).min(board.shape.columns),
    };
    let pitch = view.scale.x.min(view.scale.y);
    let size = pitch - (pitch * 0.06).clamp(1.0, 4.0);
    let stencil = Stencil {
        scene,
        shader,
        size: Point { x: size, y: size },
        radius: size * 0.14,
        reach: 0.32,
    };

    rulers(scene, board, &window, surface);
    surface.clip(Some(view.area));
    if pitch >= DETAILED {
        cells(&stencil, board, &window, surface);
    } else {
        pixels(&stencil, board, &window, surface);
    }
    surface.clip(Some(view.area.grown(14.0)));
    stencil.marks(surface);
    tags::paint(&stencil, surface);
    surface.clip(None);
}

fn cells(stencil: &Stencil, board: GridBoard, window: &Window, surface: &mut dyn Surface) {
    let Scene { picture, palette, .. } = stencil.scene;
    let nodes = || {
        let row =
            |row| window.columns.clone().map(move |column| board.shape.node(Cell { row, column }));
        window.rows.clone().flat_map(row)
    };
    // Bridges across the gaps make the route one unbroken shape.
    let on_route = |&node: &Node| picture.look(node) == Look::Route;
    let bridge = |node| {
        Some((stencil.centre(node)?, stencil.centre(picture.parent(node).filter(on_route)?)?))
    };
    let bridges: Vec<_> = nodes().filter(on_route).filter_map(bridge).collect();
    let draw = |surface: &mut dyn Surface, node| {
        let number = picture.value(node).filter(|_| picture.look(node) != Look::Solid);
        stencil.node(surface, node, stencil.centre(node).unwrap_or_default(), number);
    };
    // A diagonal bridge lies over the corners of the cells beside it.
    nodes().filter(|node| !on_route(node)).for_each(|node| draw(surface, node));
    surface.lines(&bridges, Pen::solid(palette.route, stencil.size.y * 0.32));
    nodes().filter(on_route).for_each(|node| draw(surface, node));
}

/// One pixel a cell, or one cell a device pixel if that is fewer.
fn pixels(stencil: &Stencil, board: GridBoard, window: &Window, surface: &mut dyn Surface) {
    let scene = stencil.scene;
    let Scene { view, picture, palette, marks, .. } = scene;
    let sample = |cells: &Range<u32>, scale: f64| -> Vec<u32> {
        let total = cells.len() as u64;
        let count = total.min((total as f64 * scale * view.ratio).ceil() as u64);
        (0..count).map(|i| cells.start + (i * total / count) as u32).collect()
    };
    let (rows, columns) =
        (sample(&window.rows, view.scale.y), sample(&window.columns, view.scale.x));
    let corner =
        view.to_screen(Point { x: window.columns.start.into(), y: window.rows.start.into() });
    let (width, height) =
        (window.columns.len() as f64 * view.scale.x, window.rows.len() as f64 * view.scale.y);
    let rect = Rect { x: corner.x, y: corner.y, width, height };

    let mut raster = Raster::new(rect, columns.len(), rows.len(), palette.paper);
    for (&row, pixels) in rows.iter().zip(raster.pixels.chunks_exact_mut(columns.len().max(1))) {
        let base = board.shape.node(Cell { row, column: 0 });
        picture.colours(base, &columns, stencil.shader, pixels);
        if let Some(weights) = picture.weights() {
            for (pixel, column) in pixels.iter_mut().zip(&columns) {
                *pixel = weights::tinted(*pixel, weights[(base + column) as usize], palette);
            }
        }
        if let Some(differs) = marks.differs {
            let wrong =
                pixels.iter_mut().zip(&columns).filter(|(_, column)| differs(base + **column));
            wrong.for_each(|(pixel, _)| *pixel = palette.wrong);
        }
    }

    // Sampling would break these thin lines into dashes.
    let pitch = view.scale.x.min(view.scale.y);
    let mut thread = |nodes: &[Node], colour| {
        let spaced = nodes.iter().step_by(nodes.len().div_ceil(super::LONGEST_THREAD).max(1));
        for centre in spaced.filter_map(|&node| stencil.centre(node)) {
            raster.dot(centre, if pitch < 1.5 { 2 } else { 1 }, colour);
        }
    };
    if pitch < 1.5 {
        thread(&picture.frontier(), palette.waiting);
        thread(&picture.route(), palette.route);
    }
    if stencil.size.y < 9.0 {
        thread(&marks.related, palette.pointed);
    }
    raster.blit(surface);
    if let Some(weights) = picture.weights().filter(|_| pitch * view.ratio >= weights::STIPPLED) {
        let row = |row| {
            let first = board.shape.node(Cell { row, column: window.columns.start });
            &weights[first as usize..][..window.columns.len()]
        };
        weights::stipple(surface, window.rows.clone().map(row), rect, palette);
    }

    if pitch >= 4.0 {
        let across = window.rows.clone().map(|row| view.origin.y + f64::from(row) * view.scale.y);
        let down =
            window.columns.clone().map(|column| view.origin.x + f64::from(column) * view.scale.x);
        let across = across.map(|y| Rect { y, height: 1.0 / view.ratio, ..rect });
        let down = down.map(|x| Rect { x, width: 1.0 / view.ratio, ..rect });
        let [red, green, blue, _] = palette.paper;
        across.chain(down).for_each(|line| surface.fill(line, 0.0, [red, green, blue, 140]));
    }
}

/// Row and column numbers, which stay in the margin when the board is zoomed.
fn rulers(scene: &Scene, board: GridBoard, window: &Window, surface: &mut dyn Surface) {
    let view = &scene.view;
    let (left, top) = (view.origin.x.max(view.area.x), view.origin.y.max(view.area.y));
    let digits = |count: u32| f64::from(count.ilog10() + 1);
    let mut ruler = |cells: &Range<u32>, scale: f64, room: f64, at: &dyn Fn(Point) -> Point| {
        let mut round = (0..8).flat_map(|power| [1, 2, 5].map(|step| step * 10u32.pow(power)));
        let every = round.find(|&every| f64::from(every) * scale >= room).unwrap_or(1);
        let first = board.first_number() as u32;
        for number in ((cells.start + first).next_multiple_of(every)..cells.end + first)
            .step_by(every as usize)
        {
            let middle = f64::from(number - first) + 0.5;
            let at = at(view.to_screen(Point { x: middle, y: middle }));
            // Of its two coordinates, one is in the margin and the other must be beside the area.
            let Rect { x, y, width, height } = view.area;
            if (x..x + width).contains(&at.x) && at.y < top
                || (y..y + height).contains(&at.y) && at.x < left
            {
                surface.text(&number.to_string(), at, 11.0, scene.palette.muted);
            }
        }
    };
    let wide = 7.5 * digits(board.shape.columns) + 8.0;
    ruler(&window.columns, view.scale.x, wide, &|at| Point { x: at.x, y: top - 13.0 });
    let indent = 6.0 + 3.75 * digits(board.shape.rows);
    ruler(&window.rows, view.scale.y, 17.0, &|at| Point { x: left - indent, y: at.y });
}
