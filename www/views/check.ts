import { html } from "lit-html";
import { judgeOf } from "../../pkg/chageun.js";
import { page, update, words } from "../state.ts";
import { copyButton } from "./parts.ts";

let panel: (() => unknown) | "loading" | "failed" | undefined;

/** The command that checks a file with this extension. */
export function checkCommand(extension: string) {
  const { problem } = page.snapshot;
  const name = judgeOf(problem)?.signature ? "Solution" : "Main";
  const file = `${extension === "java" ? name : name.toLowerCase()}.${extension}`;
  const command = `chageun check ${problem} ${file}`;
  return html`<div class="command">
    <code id="check-command">${command}</code>${copyButton(words().ui.copy, () => command)}
  </div>`;
}

/** The tab's content, which is fetched when it is first shown. */
export function check() {
  const { check: say } = words();
  // The sandbox and Python are files of their own, which a page on disk cannot load.
  if (import.meta.env.MODE === "single" || location.protocol === "file:")
    return html`<p class="prose">${say.needsServer}</p>${checkCommand("py")}`;
  if (typeof panel === "function") return panel();
  if (!panel) {
    panel = "loading";
    import("../check/panel.ts")
      .then(
        (module) => (panel = module.panel),
        () => (panel = "failed"),
      )
      .then(() => update());
  }
  return html`<p class="prose" role="status">${panel === "failed" ? say.notLoaded : say.loading}</p>`;
}
