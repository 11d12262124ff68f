import "./build.mjs";
import { run } from "./shell.mjs";

run(process.execPath, "dist/cli/chageun.js", ...process.argv.slice(2));
