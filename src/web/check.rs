//! The checker, for the page and the command.

use js_sys::JsString;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{text, to_js};
use crate::check::{self, Execution, Ruling};
use crate::problems;

/// What the original judge allows, and how it calls a program.
#[derive(Serialize, Tsify)]
struct Judge {
    seconds: u32,
    megabytes: u32,
    #[tsify(type = r#"("int" | "int[]" | "int[][]")[] | undefined"#)]
    signature: Option<&'static [&'static str]>,
}

/// A problem's judge, or `undefined` if its programs cannot be checked.
#[wasm_bindgen(js_name = judgeOf, unchecked_return_type = "Judge | undefined")]
pub fn judge_of(problem: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&problems::find(problem)?.suite.map(|suite| Judge {
        seconds: suite.seconds,
        megabytes: suite.megabytes,
        signature: Some(suite.signature).filter(|types| !types.is_empty()),
    })))
}

/// One check of one program. Each method is the one of [`check::Checker`] with the same name.
#[wasm_bindgen]
pub struct Checker(check::Checker);

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, shrinks_time_outs: bool) -> Result<Self, JsValue> {
        Ok(Self(check::Checker::new(problems::find(problem)?, shrinks_time_outs)?))
    }

    #[wasm_bindgen(js_name = handOut, unchecked_return_type = "Job | undefined")]
    pub fn hand_out(&mut self) -> JsValue {
        to_js(&self.0.hand_out())
    }

    /// `end` is `done`, `crash`, `time`, `memory` or `output`. Any other says nothing of the program.
    pub fn tell(&mut self, end: &str, output: &JsString, error: &str, ms: f64, now: f64) -> bool {
        let output = text(output);
        let output = match end {
            "done" => Ok(&*output),
            "crash" => Err(Ruling::Crash),
            "time" => Err(Ruling::Time),
            "memory" => Err(Ruling::Memory),
            "output" => Err(Ruling::Output),
            _ => Err(Ruling::Unknown),
        };
        self.0.tell(Execution { output, error, ms }, now)
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}
