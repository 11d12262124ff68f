import { existsSync } from "node:fs";
import { announce, run, runPackage, which } from "./shell.mjs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const places = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  `${process.env.PROGRAMFILES}/Google/Chrome/Application/chrome.exe`,
  `${process.env.LOCALAPPDATA}/Google/Chrome/Application/chrome.exe`,
];

/** An installed Chrome or Chromium. Without one, Playwright uses its own. */
export function findChromium() {
  return process.env.CHROME_PATH ?? names.map(which).find(Boolean) ?? places.find(existsSync);
}

export function installChromium() {
  if (findChromium()) return;
  announce("installing Chromium");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "chromium");
  }
  // Ubuntu's package is only a pointer to a snap.
  if (!findChromium()) runPackage("@playwright/test/cli.js", "install", "chromium");
}
