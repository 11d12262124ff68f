//! What the page calls. Each method forwards to the [`Session`] method of the same name.
#![allow(
    missing_docs,
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen takes lists by value"
)]

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

use super::canvas::Canvas;
use super::{text, to_js};
use crate::edit::Edit;
use crate::input::Refusal;
use crate::link::Link;
use crate::problems;
use crate::scene::{Palette, Point};
use crate::search::Direction;
use crate::session::{Pace, Session, Style};

#[wasm_bindgen]
pub struct App {
    session: Session,
    scratch: OffscreenCanvas,
}

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, draft: Option<String>) -> Result<Self, JsValue> {
        let link = Link::parse(link)?;
        let draft = draft.as_deref().map(Link::parse).transpose()?;
        let session = Session::open(problems::find(&link.problem)?, link, draft)?;
        Ok(Self { session, scratch: OffscreenCanvas::new(1, 1)? })
    }

    /// The link to this state with some more options, and without its input if that makes it longer than `most`.
    pub fn link(&self, options: Vec<String>, most: Option<usize>) -> String {
        let mut link = self.session.link();
        link.options.extend(super::pairs(options));
        let whole = link.to_string();
        if most.is_none_or(|most| whole.len() <= most) {
            whole
        } else {
            Link { input: None, ..link }.to_string()
        }
    }

    pub fn adopt(&mut self) {
        self.session.adopt();
    }

    pub fn work(&mut self) -> bool {
        self.session.work()
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.session.snapshot())
    }

    pub fn answer(&self) -> Option<String> {
        self.session.answer().map(Into::into)
    }

    /// The input in the judge's format, unless that is longer than `most` bytes.
    pub fn text(&self, most: Option<usize>) -> Option<String> {
        self.session.text(most.unwrap_or(usize::MAX))
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        dark: bool,
        ease: f64,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] words: &JsValue,
        captions: Vec<String>,
    ) {
        let word = |tag: &str| {
            js_sys::Reflect::get(words, &tag.into())
                .ok()
                .and_then(|word| word.as_string())
                .unwrap_or_default()
        };
        let palette = if dark { &Palette::DARK } else { &Palette::LIGHT };
        let style = Style { palette, ease, word: &word, captions: &captions };
        self.session.paint(&mut Canvas::new(context, &self.scratch), &style);
    }

    #[wasm_bindgen(js_name = setMethod)]
    pub fn set_method(&mut self, id: &str) -> Result<(), Refusal> {
        self.session.set_method(id)
    }

    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(&mut self, mode: &str, rival: Option<String>) -> Result<(), Refusal> {
        self.session.set_mode(mode, rival.as_deref())
    }

    pub fn reply(&mut self, text: &str) -> Result<(), Refusal> {
        self.session.reply(text)
    }
}

/// Editing.
#[wasm_bindgen]
impl App {
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, input: &JsString, typing: bool) -> Result<(), Refusal> {
        self.session.set_text(&text(input), typing)
    }

    #[wasm_bindgen(js_name = chooseSample)]
    pub fn choose_sample(&mut self, index: usize) {
        self.session.choose_sample(index);
    }

    #[wasm_bindgen(js_name = setField)]
    pub fn set_field(&mut self, field: &str, value: &str) -> Result<(), Refusal> {
        self.session.edit(Edit::Set { field, value })
    }

    pub fn generate(&mut self, shape: &str, percent: u32, seed: u32) -> Result<(), Refusal> {
        self.session.edit(Edit::Generate { shape, percent, seed })
    }

    pub fn clear(&mut self) -> Result<(), Refusal> {
        self.session.edit(Edit::Clear)
    }

    pub fn undo(&mut self, redo: bool) {
        self.session.undo(redo);
    }

    #[wasm_bindgen(js_name = setTool)]
    pub fn set_tool(&mut self, id: &str) {
        self.session.set_tool(id);
    }
}

/// Playback.
#[wasm_bindgen]
impl App {
    pub fn seek(&mut self, position: f64) {
        self.session.seek(position as u64);
    }

    pub fn step(&mut self, stride: &str, back: bool) {
        self.session.step(stride, back);
    }

    #[wasm_bindgen(js_name = rewindIfFinished)]
    pub fn rewind_if_finished(&mut self) {
        self.session.rewind_if_finished();
    }

    pub fn play(
        &mut self,
        seconds: f64,
        rate: f64,
        within: f64,
        stride: &str,
        stops: Vec<String>,
    ) -> Option<f64> {
        let stops: Vec<_> = stops.iter().map(String::as_str).collect();
        self.session.play(seconds, Pace { rate, within }, stride, &stops)
    }

    #[wasm_bindgen(js_name = seekPointed)]
    pub fn seek_pointed(&mut self) {
        self.session.seek_pointed();
    }

    #[wasm_bindgen(js_name = seekDifference)]
    pub fn seek_difference(&mut self) {
        self.session.seek_difference();
    }
}

/// The pointer, the cursor and the camera.
#[wasm_bindgen]
impl App {
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        self.session.resize(Point { x: width, y: height }, pixel_ratio);
    }

    pub fn press(&mut self, x: f64, y: f64, panning: bool) {
        self.session.press(Point { x, y }, panning);
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, x: f64, y: f64) -> bool {
        self.session.move_to(Point { x, y })
    }

    pub fn release(&mut self) -> Result<(), Refusal> {
        self.session.release()
    }

    pub fn cancel(&mut self) {
        self.session.cancel();
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.session.let_go();
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, node: Option<u32>) {
        self.session.point_at(node);
    }

    /// `turns` counts quarter turns clockwise from the right.
    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&mut self, turns: usize, painting: bool) -> Result<(), Refusal> {
        self.session.move_cursor(Direction::CLOCKWISE[turns % 4], painting)
    }

    #[wasm_bindgen(js_name = useCursor)]
    pub fn use_cursor(&mut self, on_nothing: bool) -> Result<(), Refusal> {
        self.session.use_cursor(on_nothing)
    }

    pub fn zoom(&mut self, x: f64, y: f64, factor: f64) {
        self.session.zoom(Point { x, y }, factor);
    }

    #[wasm_bindgen(js_name = zoomOnFocus)]
    pub fn zoom_on_focus(&mut self, factor: f64) {
        self.session.zoom_on_focus(factor);
    }

    pub fn pan(&mut self, x: f64, y: f64, right: f64, down: f64) {
        self.session.pan(Point { x, y }, Point { x: right, y: down });
    }

    pub fn fit(&mut self) {
        self.session.fit();
    }
}
