import { html } from "lit-html";
import { type Beside, linkTo, type State, type Trial } from "../../pkg/chageun.js";
import { navigate } from "../router.ts";
import { act, nameOf, page, problem, problemWords, tell, words } from "../state.ts";
import { fix } from "./code.ts";
import { heading, rich } from "./parts.ts";
import { methodSelect } from "./toolbar.ts";
import { seekDifference } from "./transport.ts";
import { inspector, narrationBox } from "./watch.ts";

function reading({ step, frontier, meters }: State, meter: string): number | undefined {
  if (meter === "steps") return step;
  if (meter !== "queue" && meter !== "stack") return meters.find(({ id }) => id === meter)?.value;
  // A search with a queue makes no nested call.
  return frontier?.order === meter ? frontier.length : 1;
}

/** One meter for each of the two runs, against the budget or else against each other. */
function meters(id: string, labels: string[], runs: State[], budget?: number) {
  const { ui } = words();
  const values = runs.map((run) => reading(run, id));
  const most = Math.max(1, ...values.map((value) => value ?? 0));
  const share = (value = 0) => (budget ? Math.log1p(value) / Math.log1p(budget) : value / most);
  function row(value: number | undefined, index: number) {
    const emptied = (id === "queue" || id === "stack") && runs[index]?.kind === "answer";
    const text = value?.toLocaleString("en", { maximumFractionDigits: 6 }) ?? "–";
    return html`<p class="meter ${budget ? "budgeted" : ""}"><span>${labels[index]}</span>
      <span class="bar" style="--share: ${share(value)}"></span><b>${emptied ? ui.finished : text}</b></p>`;
  }
  return html`${heading(nameOf(id), budget === undefined ? "" : ui.budget(budget))}${values.map(row)}`;
}

/** Each run's sentence, to stand below its half of the picture. */
export function sentences() {
  const { state, beside, mode } = page.snapshot;
  if (!beside) return "";
  const both = [tell(state.narration), tell(beside.state.narration, mode === "mistakes")];
  const main = mode === "mistakes" ? 1 : 0;
  const box = (sentence: string, side: number) =>
    html`<p id=${side === main ? "narration" : "other-narration"} class="callout">${rich(sentence)}</p>`;
  return html`<div class="sentences">${both.map(box)}</div>`;
}

/** A mistake's inputs open as links, so that the visitor's own is kept. */
function openMistake(mistake: string, input?: string): void {
  const { problem } = page.snapshot;
  act(() =>
    navigate(
      input ? linkTo(problem, input, ["mistake", mistake]) : `#${problem}?mistake=${mistake}`,
    ),
  );
}

function trials({ id, trials }: Beside) {
  const { ui } = words();
  const samples = trials.filter(({ official }) => official).length;
  const trial = ({ input, official, passes }: Trial, index: number) =>
    html`<li><button class=${passes ? "good" : "bad"} title=${input} @click=${() => openMistake(id, input)}>
      ${official ? ui.sample(index + 1) : ui.postTest(index + 1 - samples)}: ${passes ? ui.passes : ui.fails}
    </button></li>`;
  return html`${heading(ui.trials)}<ul id="trials" class="trials">${trials.map(trial)}</ul>`;
}

function chosen(beside: Beside) {
  const { ui } = words();
  const { id, finding } = beside;
  const { smallest, budget } = problem().mistakes.find((mistake) => mistake.id === id) ?? {};
  const { state, problem: problemId, own } = page.snapshot;
  const useOwn = () => act(() => navigate(`#${problemId}?mistake=${id}&draft=1`));
  return html`<p id="finding" class="callout ${finding?.hidden ? "good" : "bad"}">
      ${finding?.reasons.map((reason) => [rich(tell(reason, true)), " "])}
    </p>
    <div class="row">
      ${finding?.position === undefined ? "" : html`<button @click=${seekDifference}>${ui.firstDifference}</button>`}
      ${smallest ? html`<button @click=${() => openMistake(id, smallest)}>${ui.smallest}</button>` : ""}
      ${own ? "" : html`<button @click=${useOwn}>${ui.ownInput}</button>`}
    </div>
    <p class="prose">${problemWords().mistakes[id]?.story}</p>
    ${budget ? meters(budget[0], [ui.rightRun, ui.wrongRun], [state, beside.state], budget[1]) : ""}
    ${fix(id)} ${inspector()} ${trials(beside)}`;
}

export function mistakes() {
  const { beside } = page.snapshot;
  const item = ({ id }: { id: string }) =>
    html`<li><button aria-pressed=${id === beside?.id} @click=${() => openMistake(id)}>${problemWords().mistakes[id]?.title}</button></li>`;
  return html`<ul class="mistakes">${problem().mistakes.map(item)}</ul>
    ${beside ? chosen(beside) : html`<p class="prose">${words().ui.mistakesHint}</p>${narrationBox()}`}`;
}

export function race() {
  const { ui } = words();
  const { method, state, beside } = page.snapshot;
  if (!beside) return "";
  const labels = [method, beside.id].map((id) => problemWords().methods[id]?.name ?? id);
  const shared = new Set([...state.meters, ...beside.state.meters].map(({ id }) => id));
  return html`<div class="row">${ui.against} ${methodSelect(ui.against, beside.id, (app, id) => app.setMode("race", id))}</div>
    ${[...shared, "steps"].map((id) => meters(id, labels, [state, beside.state]))}
    ${inspector()}`;
}
