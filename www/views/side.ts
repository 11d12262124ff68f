import { html } from "lit-html";
import type { Mode } from "../../pkg/chageun.js";
import { setPlaying } from "../frames.ts";
import { act, page, problem, words } from "../state.ts";
import { check } from "./check.ts";
import { mistakes, race } from "./compare.ts";
import { inputBox } from "./input.ts";
import { predict } from "./predict.ts";
import { about, watch } from "./watch.ts";

const PANELS: Record<Mode, () => unknown> = {
  watch,
  predict,
  mistakes,
  race,
  check,
};

function choose(mode: Mode): void {
  if (mode === page.snapshot.mode) return;
  page.playing = false;
  act((app) => app.setMode(mode));
  if (mode === "predict") setPlaying(true);
}

export function side() {
  const { ui } = words();
  const { mode } = page.snapshot;
  const { mistakes, methods, number } = problem();
  const offered: Record<Mode, boolean> = {
    watch: true,
    predict: true,
    mistakes: mistakes.length > 0,
    race: methods.length > 1,
    check: number !== undefined,
  };
  const tab = (id: Mode) =>
    html`<button aria-pressed=${id === mode} @click=${() => choose(id)}>${ui.modes[id]}</button>`;
  return html`<section class="side" aria-label=${ui.panel}>
    <div class="tabs">${(Object.keys(offered) as Mode[]).filter((id) => offered[id]).map(tab)}</div>
    ${PANELS[mode]()} ${inputBox()} ${about()}
  </section>`;
}
