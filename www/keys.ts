import { seek, setPlaying, step } from "./frames.ts";
import { isTyping } from "./intake.ts";
import { stage } from "./stage.ts";
import { act, page } from "./state.ts";
import { closeMenus } from "./views/parts.ts";

const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
export const ZOOM = 1.6;

export const showHelp = (): void => document.querySelector<HTMLDialogElement>("#help")?.showModal();

/** Letters go by their position while a Korean keyboard layout is on. */
const letter = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, shiftKey, target } = event;
  if (key === "Escape") return () => closeMenus() || act((app) => app.letGo());
  if (isTyping(target) || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const redo = { z: shiftKey, y: true }[letter(event)];
    return redo === undefined ? undefined : () => act((app) => app.undo(redo));
  }
  if (target === stage && ARROWS.includes(key))
    return () => act((app) => app.moveCursor(ARROWS.indexOf(key), shiftKey));
  if (target === stage && key === "Enter") return () => act((app) => app.useCursor(shiftKey));

  const element = target as Element;
  if (
    element.closest("select, pre") ||
    (key === " " && element.matches("button, summary, [type=checkbox], [type=file]"))
  ) {
    return undefined;
  }
  const zoom = (factor: number) => () => act((app) => app.zoomOnFocus(factor));
  const actions: Record<string, () => void> = {
    " ": () => setPlaying(!page.playing),
    ArrowLeft: () => step(true),
    ",": () => step(true),
    ArrowRight: () => step(false),
    ".": () => step(false),
    Home: () => seek(0),
    End: () => seek(Infinity),
    "+": zoom(ZOOM),
    "=": zoom(ZOOM),
    "-": zoom(1 / ZOOM),
    "0": () => act((app) => app.fit()),
    "?": showHelp,
  };
  return letter(event) === "g" ? seekPointed : actions[key];
}

export function seekPointed(): void {
  page.playing = false;
  act((app) => app.seekPointed());
}

export function listenForKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("pointerdown", ({ target }) => closeMenus(target as Element));
}
