import { html, render } from "lit-html";
import init, { catalogue } from "../pkg/chageun.js";
import { startFrames } from "./frames.ts";
import { listenForInput } from "./intake.ts";
import { listenForKeys } from "./keys.ts";
import { rememberSoon, startRouter } from "./router.ts";
import { dark, page, problemWords, update, words } from "./state.ts";
import { header } from "./views/header.ts";
import { side } from "./views/side.ts";
import { embedFooter, transport } from "./views/transport.ts";
import { workspace } from "./views/workspace.ts";

function show(): void {
  const root = document.documentElement;
  root.lang = page.language;
  root.dataset.theme = dark() ? "dark" : "light";
  root.classList.toggle("embed", page.embed);
  const title = `${problemWords().title} · 차근 Chageun`;
  if (document.title !== title) document.title = title;
  render(
    html`${page.embed ? "" : header()}
      <main>${workspace()} ${page.embed ? embedFooter() : side()} ${transport()}</main>
      <div class="unseen" role="status" aria-label=${words().ui.panel}>${page.spoken}</div>`,
    document.body,
  );
}

await init();
page.problems = catalogue();
startFrames(show, rememberSoon);
startRouter();
listenForKeys();
listenForInput();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update());
