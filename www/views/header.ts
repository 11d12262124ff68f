import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { showHelp } from "../keys.ts";
import { switchLanguage, visit } from "../router.ts";
import { shareDialogs, showDialog } from "../share/dialogs.ts";
import { act, dark, page, problemWords, update, words } from "../state.ts";
import { store } from "../storage.ts";
import { iconButton } from "./parts.ts";

/** On a phone the tabs scroll sideways. */
function reveal(tab: Element | undefined): void {
  queueMicrotask(() => tab?.scrollIntoView({ block: "nearest", inline: "center" }));
}

function tab(id: string) {
  function clicked(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act(() => visit(id));
  }
  const current = id === page.snapshot.problem;
  return html`<a href="#${id}" aria-current=${current ? "page" : nothing} ${ref(current ? reveal : undefined)} @click=${clicked}>${problemWords(id).title}</a>`;
}

function switchTheme(): void {
  const theme = dark() ? "light" : "dark";
  store("theme", theme);
  update({ theme });
}

export function header() {
  const { ui, sharing } = words();
  return html`<header>
    <span class="brand"><span lang="ko">차근</span> Chageun</span>
    <nav aria-label=${ui.problems}>${page.problems.map(({ id }) => tab(id))}</nav>
    <div class="row">
      <button @click=${() => showDialog("share")}>${sharing.share}</button>
      <button @click=${() => showDialog("export")}>${sharing.export}</button>
      <button lang=${page.language === "ko" ? "en" : "ko"} @click=${switchLanguage}>${ui.otherLanguage}</button>
      ${iconButton("theme", switchTheme)} ${iconButton("help", showHelp)}
    </div>
    ${shareDialogs()}
    <dialog id="help" aria-label=${ui.help}>
      <div class="heading">
        <h2>${ui.help}</h2>
        ${iconButton("close", () => document.querySelector<HTMLDialogElement>("#help")?.close())}
      </div>
      <dl>${ui.shortcuts.map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>
    </dialog>
  </header>`;
}
