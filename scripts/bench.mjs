import "./build.mjs";
import { installChromium } from "./browser.mjs";
import { run } from "./shell.mjs";

installChromium();
run(process.execPath, "benches/index.mjs", ...process.argv.slice(2));
