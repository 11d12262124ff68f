import init from "../pkg/chageun.js";

export * from "./index.ts";

await init();
