//! Long text, from JavaScript into wasm memory in one copy.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::input::limits;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// Many times faster than a `&str` argument. Text past the limit is cut where it is still refused.
pub(super) fn text(text: &JsString) -> String {
    let (length, mut bytes) = (text.length() as usize, vec![]);
    // A code unit takes one byte in ASCII, and never more than three.
    for room in [length, length.saturating_mul(3)] {
        bytes = vec![0; room.min(limits::TEXT + 4)];
        let encoded = TextEncoder::new().encode_into(text, &mut bytes);
        bytes.truncate(encoded.written());
        if encoded.read() == length || bytes.len() > limits::TEXT {
            break;
        }
    }
    String::from_utf8(bytes).expect_throw("an encoder writes UTF-8")
}
