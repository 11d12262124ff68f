//! The exports to JavaScript. No other module knows wasm-bindgen or web-sys.

/// Adds a declaration to the generated `.d.ts` file.
macro_rules! typescript {
    ($declaration:expr) => {
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const _: &str = $declaration;
    };
}
pub(crate) use typescript;

typescript!(
    "type Int = number;
type Text = string;
export type Message = { [K in keyof Messages]: { key: K } & Messages[K] }[keyof Messages];"
);
