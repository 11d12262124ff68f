import { html } from "lit-html";
import { setPlaying } from "../frames.ts";
import { act, page, tell, words } from "../state.ts";
import { rich } from "./parts.ts";
import { narrationBox, table } from "./watch.ts";

function replied(event: SubmitEvent): void {
  event.preventDefault();
  const input = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
  page.notice = undefined;
  // With no question open, Enter plays on to the next.
  if (!page.snapshot.question) setPlaying(true);
  else if (act((app) => app.reply(input.value))) input.value = "";
}

/** The answer box, and what became of the last answer. */
export function reply() {
  const { ui } = words();
  const { question, score, step, stepCount } = page.snapshot;
  const feedback = html`<p id="feedback" class="callout ${score.last ? "good" : "bad"}">
    <b>${score.last ? ui.right : ui.wrong}</b> ${score.reasons.map((reason) => [rich(tell(reason)), " "])}
  </p>`;
  const onward = step === stepCount ? ui.again : ui.carryOn;
  return html`<form class="row reply" @submit=${replied}>
      <input id="reply" autocomplete="off" aria-label=${ui.typeAnswer} placeholder=${ui.typeAnswer} />
      <button class="primary">${question ? ui.submit : onward}</button>
      <span id="score">${ui.score(score.right, score.asked)}</span>
    </form>
    ${score.last === undefined ? "" : feedback}`;
}

export const predict = () =>
  html`${narrationBox()}${reply()}<p class="hint">${words().ui.predictHint}</p>${table(page.snapshot.state)}`;
