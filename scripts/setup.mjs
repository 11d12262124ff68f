import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, output, root, run } from "./shell.mjs";

const target = "wasm32-unknown-unknown";
// Outside the checkout, so that each clone does not compile them again.
const tools = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "chageun");

/** Installs whatever the build needs and does not find. */
export function setUp() {
  installPackages();
  if (!output("cargo", "--version")) {
    announce("Rust is needed to build: see https://rustup.rs");
    process.exit(1);
  }
  if (!existsSync(output("rustc", "--print", "target-libdir", "--target", target))) {
    announce(`adding the ${target} target`);
    run("rustup", "target", "add", target);
  }
  process.env.PATH = join(tools, "bin") + delimiter + process.env.PATH;
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  installTool("wasm-pack", "wasm-pack", "0.15.0");
  installTool(
    "wasm-bindgen-cli",
    "wasm-bindgen",
    lock.match(/"wasm-bindgen"\s+version = "(.+)"/)?.[1],
  );
}

function installPackages() {
  const lock = readFileSync(join(root, "package-lock.json"));
  const wanted = createHash("sha256").update(lock).digest("hex");
  const stamp = join(root, "node_modules", ".chageun-lock");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  announce("installing the npm packages");
  // Without --ignore-scripts, `prepare` would start this build again.
  const args = ["ci", "--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"];
  const npm = process.env.npm_execpath;
  if (npm) run(process.execPath, npm, ...args);
  else run("npm", ...args);
  writeFileSync(stamp, wanted);
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} [version]
 */
function installTool(crate, program, version = "") {
  if (output(program, "--version") === `${program} ${version}`) return;
  announce(`compiling ${program} ${version} into ${tools} (once; it takes a few minutes)`);
  run(
    "cargo",
    "install",
    `${crate}@${version}`,
    "--bin",
    program,
    "--locked",
    "--debug",
    "--force",
    "--root",
    tools,
  );
}
