import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { seek, setPlaying, step } from "../frames.ts";
import { caption } from "../sentences.ts";
import { AUTO, act, nameOf, names, page, problem, type Speed, update, words } from "../state.ts";
import { iconButton, select } from "./parts.ts";
import { reply } from "./predict.ts";
import { narrationBox } from "./watch.ts";

const SPEEDS: Speed[] = [
  AUTO,
  ...[1, 2, 4, 10, 30, 100, 1000].map((rate): Speed => [rate, Infinity]),
  ...[30, 10, 3, 1].map((seconds): Speed => [0, seconds]),
];

export function seekDifference(): void {
  page.playing = false;
  act((app) => app.seekDifference());
}

function timeline() {
  const { ui } = words();
  const { step: at, stepCount, beside } = page.snapshot;
  const scrubbed = ({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber);
  const wrongAt = beside?.finding?.position;
  const mark = html`<button class="mark" style="--at: ${(wrongAt ?? 0) / stepCount}" aria-label=${ui.firstDifference}
    title=${ui.firstDifference} @click=${seekDifference}></button>`;
  // A screen reader reads out each change of a focused slider, so its text stands still while playing.
  return html`<div class="timeline" style="--at: ${at / Math.max(stepCount, 1)}">
    <input id="timeline" type="range" min="0" max=${stepCount} .value=${live(String(at))} aria-label=${ui.timeline}
      aria-valuetext=${page.playing ? ui.play : ui.step(at, stepCount)} @input=${scrubbed} />
    ${wrongAt === undefined ? "" : mark}
  </div>`;
}

export function transport() {
  const { ui } = words();
  const { step: at, stepCount, method } = page.snapshot;
  const strides = problem().methods.find(({ id }) => id === method)?.strides ?? [];
  const strideOptions = strides.map((id): [string, string] => [
    id,
    names()[`stride:${id}`] ?? nameOf(id),
  ]);
  const speedName = (speed: Speed) =>
    speed === AUTO ? ui.auto : speed[0] ? ui.perSecond(speed[0]) : ui.allIn(speed[1]);
  const speedOptions = SPEEDS.map((speed, index): [string, string] => [
    String(index),
    speedName(speed),
  ]);
  return html`<section class="transport" aria-label=${ui.playback}>
    <div class="row">
      ${iconButton("first", () => seek(0))} ${iconButton("back", () => step(true))}
      ${iconButton(page.playing ? "pause" : "play", () => setPlaying(!page.playing))}
      ${iconButton("forward", () => step(false))} ${iconButton("last", () => seek(Infinity))}
    </div>
    ${timeline()}
    <span class="position" style="min-width: ${ui.step(stepCount, stepCount).length}ch">${ui.step(at, stepCount)}</span>
    <div class="row pace">
      ${strides.length > 1 ? select(ui.stride, strideOptions, page.stride, (stride) => update({ stride })) : ""}
      ${select(ui.speed, speedOptions, String(SPEEDS.indexOf(page.speed)), (index) => update({ speed: SPEEDS[Number(index)] }))}
    </div>
  </section>`;
}

/** All that an embed shows between the picture and the controls. */
export function embedFooter() {
  const full = location.href.replace(/&(embed|loop)=[^&]*/g, "");
  return html`<div class="embed-footer">
    <div>${narrationBox(caption())}${page.snapshot.mode === "predict" ? reply() : ""}</div>
    <a href=${full} target="_blank" rel="noopener">${words().sharing.openFull}</a>
  </div>`;
}
