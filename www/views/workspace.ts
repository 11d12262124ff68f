import { html } from "lit-html";
import { ZOOM } from "../keys.ts";
import { draftOf, makeDraft, visit } from "../router.ts";
import { stage } from "../stage.ts";
import {
  act,
  dark,
  nameOf,
  names,
  page,
  problem,
  problemWords,
  tell,
  update,
  words,
} from "../state.ts";
import { sentences } from "./compare.ts";
import { samples } from "./input.ts";
import { copyButton, iconButton, rich } from "./parts.ts";
import { toolbar } from "./toolbar.ts";

function title() {
  const { ui } = words();
  const { title, goal } = problemWords();
  const { number } = problem();
  const { state, mode } = page.snapshot;
  const answer = state.answer ?? (mode === "predict" ? "?" : "…");
  const many = answer.includes("\n");
  return html`<div class="title">
    <h1>${title}</h1>
    <p>${goal}${number === undefined ? "" : ` · ${ui.number(number)}`}</p>
    <div class="answer ${many ? "many" : ""}">
      ${ui.answer} <strong id="answer">${answer}</strong>
      ${many ? copyButton(ui.copy, () => page.app.answer() ?? "") : ""}
    </div>
  </div>`;
}

function legend() {
  const { ui } = words();
  const { mode, beside, tool } = page.snapshot;
  const swatches = problem().legend.filter(({ id }) => page.snapshot.legend.includes(id));
  const entry = (id: string, name: string, colour = "") =>
    html`<li><span class="swatch ${id}" style="background: ${colour}"></span>${name}</li>`;
  return html`<div class="below">
    <ul class="legend" aria-label=${ui.legend}>
      ${swatches.map((swatch) => entry(swatch.id, nameOf(swatch.id), dark() ? swatch.dark : swatch.light))}
      ${entry("current", ui.current)} ${beside && mode === "mistakes" ? entry("differs", ui.differs) : ""}
    </ul>
    <p class="hint">${names()[`hint:${tool}`]}</p>
  </div>`;
}

function notes() {
  const { ui } = words();
  const { notes, own, problem, mode } = page.snapshot;
  const borrowed = html`${ui.notOwn}
    <button class="quiet" @click=${() => act(() => visit(problem))}>${ui.backToDraft}</button>
    <button class="quiet" @click=${makeDraft}>${ui.keepAsDraft}</button>`;
  return html`<p class="notes">
    ${!own && mode !== "mistakes" && draftOf(problem) ? borrowed : ""} ${notes.map((note) => [rich(tell(note)), " "])}
  </p>`;
}

function overlays() {
  const { ui } = words();
  const { notice, busy, snapshot, playing } = page;
  const dismiss = iconButton("close", () => update({ notice: undefined }));
  const working = busy ? ui.reading : ui.working(snapshot.stepCount);
  const zoom = (factor: number) => () => act((app) => app.zoomOnFocus(factor));
  return html`<div role="alert">${notice ? html`<p class="notice"><span>${rich(notice())}</span>${dismiss}</p>` : ""}</div>
    ${busy || (!snapshot.settled && !playing) ? html`<label class="working"><progress></progress>${working}</label>` : ""}
    <div class="zoom">
      ${iconButton("zoomIn", zoom(ZOOM))} ${iconButton("zoomOut", zoom(1 / ZOOM))}
      ${iconButton("fit", () => act((app) => app.fit()))}
    </div>`;
}

export function workspace() {
  stage.ariaLabel = words().ui.stage;
  const picture = html`<div class="picture ${page.snapshot.beside ? "two" : ""}" data-tool=${page.snapshot.tool}>
    ${stage}${overlays()}
  </div>`;
  return html`<div class="workspace">
    ${page.embed ? html`<h1 class="unseen">${problemWords().title}</h1>${picture}` : html`${title()}${toolbar()}${samples()}${picture}${legend()}${sentences()}${notes()}`}
  </div>`;
}
