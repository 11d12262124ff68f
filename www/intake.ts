import { textLimit } from "../pkg/chageun.js";
import { act, actSlowly, page, showRefusal, update, words } from "./state.ts";

export const LONGEST_TEXT = 100_000;
const MOST_LINES = 3000;

/** Whether a text box would be slow to take a text, or a key once it holds it. */
export const stalls = (text: string): boolean =>
  text.length > LONGEST_TEXT || text.split("\n").length > MOST_LINES;

/** Takes an input as text. Text that is refused stays in the box, and the picture stays too. */
export function takeText(text: string, typing = false): void {
  page.notice = undefined;
  if (stalls(text)) {
    void actSlowly((app) => app.setText(text, false));
    return;
  }
  page.fault = undefined;
  act(
    (app) => app.setText(text, typing),
    (refusal) => {
      update({ fault: { text, refusal } });
      if (document.activeElement?.id !== "input") showRefusal(refusal);
    },
  );
}

export async function takeFile(file: File | undefined): Promise<void> {
  try {
    if (file) takeText(await file.slice(0, textLimit() + 4).text());
  } catch {
    update({ notice: () => words().ui.unreadable });
  }
}

/** Whether keys and pastes belong to the element that has them. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches("textarea, input:not([type=range], [type=checkbox], [type=file])"));

export function listenForInput(): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const bypasses = (event.target as Element).id === "input" && stalls(text);
    if (page.embed || (isTyping(event.target) && !bypasses)) return;
    event.preventDefault();
    if (text) takeText(text);
    else void takeFile(event.clipboardData?.files[0]);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    // The code editor takes a file that is dropped on it.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (!page.embed) void takeFile(file);
  });
}
