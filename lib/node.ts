import { readFileSync } from "node:fs";
import { initSync } from "../pkg/chageun.js";

export * from "./index.ts";

initSync({ module: readFileSync(new URL("../pkg/chageun_bg.wasm", import.meta.url)) });
