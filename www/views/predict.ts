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

export function predict() {
  const { ui } = words();
  const { question, score, state } = page.snapshot;
  const feedback = html`<p id="feedback" class="callout ${score.last ? "good" : "bad"}">
    <b>${score.last ? ui.right : ui.wrong}</b> ${score.reasons.map((reason) => [rich(tell(reason)), " "])}
  </p>`;
  return html`${narrationBox()}
    <form class="row reply" @submit=${replied}>
      <input id="reply" autocomplete="off" aria-label=${ui.typeAnswer} placeholder=${ui.typeAnswer} />
      <button class="primary">${question ? ui.submit : ui.carryOn}</button>
    </form>
    <p class="hint">${ui.predictHint}</p>
    ${score.last === undefined ? "" : feedback}
    <p id="score">${ui.score(score.right, score.asked)}</p>
    ${table(state)}`;
}
