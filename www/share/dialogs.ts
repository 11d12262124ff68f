import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { LONGEST_LINK } from "../router.ts";
import { page, problemWords, update, words } from "../state.ts";
import { copyButton, heading, iconButton } from "../views/parts.ts";
import { saveFile } from "./file.ts";
import { MOST_FRAMES, saveGif, savePng } from "./images.ts";

let shown: "share" | "export" | undefined;
const range = { from: 0, to: 0, loop: false };
const ends = () => [Math.min(range.from, range.to), Math.max(range.from, range.to)] as const;
let job: { done: number; stop: AbortController } | undefined;

export function showDialog(name: typeof shown): void {
  job?.stop.abort();
  shown = name;
  Object.assign(range, { from: 0, to: page.snapshot.stepCount });
  update({ playing: false });
}

function failed(error: unknown): void {
  reportError(error);
  showDialog(undefined);
  update({ notice: () => words().sharing.failed });
}

const address = (...options: string[]) => location.href.split(/[?#]/)[0] + page.app.link(options);
const isLocal = () =>
  location.protocol === "file:" || /^(127\.|\[::1\]$|(.*\.)?localhost$)/.test(location.hostname);

function rangeFields() {
  const field = (end: "from" | "to") => {
    function changed({ target }: Event): void {
      const input = target as HTMLInputElement;
      range[end] = Math.min(Math.max(Math.round(input.valueAsNumber) || 0, 0), Number(input.max));
      input.valueAsNumber = range[end];
      update();
    }
    return html`<label>${words().sharing[end]}
      <input type="number" required min="0" max=${page.snapshot.stepCount} .value=${String(range[end])} @change=${changed} />
    </label>`;
  };
  return html`<div class="row">${field("from")}${field("to")}</div>`;
}

function snippet(): string {
  const loop = range.loop ? ["loop", ends().join("-")] : [];
  const frame = document.createElementNS("http://www.w3.org/1999/xhtml", "iframe");
  const src = address("embed", "1", "lang", page.language, ...loop);
  const attributes = {
    src,
    title: problemWords().title,
    width: "100%",
    height: "520",
    loading: "lazy",
    style: "border: 0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function share() {
  const { sharing } = words();
  const link = address();
  const save = () => saveFile().catch(failed);
  const file = html`${heading(sharing.file)}<p class="prose">${sharing.fileNote}</p>
    <button class="primary" @click=${save}>${sharing.saveFile}</button>`;
  if (link.length > LONGEST_LINK)
    return html`<p class="callout">${sharing.tooLong(LONGEST_LINK)}</p>${file}`;

  const copyable = (id: string, name: string, label: string, text: string) =>
    html`<div class="row copyable"><input id=${id} readonly aria-label=${name} .value=${text} />${copyButton(label, () => text, "")}</div>`;
  const toggled = () => {
    range.loop = !range.loop;
    update();
  };
  const links = html`${heading(sharing.link)}${copyable("link", sharing.link, sharing.copyLink, link)}
    ${heading(sharing.embed)}
    <label><input type="checkbox" .checked=${range.loop} @change=${toggled} />${sharing.loop}</label>
    ${range.loop ? rangeFields() : ""} ${copyable("snippet", sharing.embed, sharing.copySnippet, snippet())}`;
  return isLocal()
    ? html`<p class="callout">${sharing.local}</p>${file}${links}`
    : html`${links}${file}`;
}

async function makeGif(): Promise<void> {
  const mine = { done: 0, stop: new AbortController() };
  job = mine;
  await saveGif(...ends(), mine.stop.signal, (done) => {
    mine.done = done;
    update();
  }).catch(failed);
  job = undefined;
  update();
}

function exporting() {
  const { sharing } = words();
  const running = html`<progress aria-label=${sharing.progress} value=${job?.done ?? 0}></progress>`;
  return html`${heading("PNG")}<button @click=${savePng}>${sharing.png}</button>
    ${heading("GIF")}${rangeFields()}<p class="prose">${sharing.gifNote(MOST_FRAMES)}</p>
    <div class="row">
      <button @click=${() => (job ? job.stop.abort() : makeGif())}>${job ? sharing.cancel : sharing.gif}</button>
      ${job ? running : ""}
    </div>`;
}

function raise(dialog: Element | undefined): void {
  // The element is not in the document until this render ends.
  if (dialog) queueMicrotask(() => (dialog as HTMLDialogElement).showModal());
}

export function shareDialogs() {
  if (!shown) return "";
  const title = words().sharing[shown];
  const close = () => document.querySelector<HTMLDialogElement>("#sharing")?.close();
  return html`<dialog id="sharing" aria-label=${title} ${ref(raise)} @close=${() => showDialog(undefined)}>
    <div class="heading"><h2>${title}</h2>${iconButton("close", close)}</div>
    ${shown === "share" ? share() : exporting()}
  </dialog>`;
}
