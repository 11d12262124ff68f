import { captions } from "./sentences.ts";
import { act, dark, hooks, names, page, update } from "./state.ts";

/** Made once, since it holds listeners and a context. */
export const stage = Object.assign(document.createElement("canvas"), { id: "stage", tabIndex: 0 });
stage.setAttribute("role", "application");
const context = stage.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;

/** Paints the picture at the context's origin, at a size in CSS pixels. */
export function paintOn(
  target: CanvasRenderingContext2D,
  width: number,
  height: number,
  ratio: number,
  ease = 1,
): void {
  page.app.resize(width, height, ratio);
  target.setTransform(ratio, 0, 0, ratio, 0, 0);
  page.app.paint(target, dark(), ease, names(), captions());
}

export function paintStage(ease: number): void {
  const { width, height } = stage.getBoundingClientRect();
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio)) as [
    number,
    number,
  ];
  if (across === 0 || down === 0) return;
  if (stage.width !== across || stage.height !== down)
    Object.assign(stage, { width: across, height: down });
  paintOn(context, across / devicePixelRatio, down / devicePixelRatio, devicePixelRatio, ease);
}

new ResizeObserver(() => update()).observe(stage);
// Moving to another screen changes the pixel ratio and nothing else.
(function watchRatio() {
  update();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
    once: true,
  });
})();

type Point = [x: number, y: number];
const fingers = new Map<number, Point>();
/** From a second finger's landing until the last is lifted, nothing is drawn. */
let pinching = false;

function locate(event: MouseEvent): Point {
  const { left, top } = stage.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

function span(): [middle: Point, distance: number] {
  const [[ax, ay], [bx, by]] = [...fingers.values()] as [Point, Point];
  return [[(ax + bx) / 2, (ay + by) / 2], Math.hypot(ax - bx, ay - by) || 1];
}

stage.addEventListener("pointerdown", (event) => {
  // Control-click is a right click on a Mac.
  if (event.button > 1 || event.ctrlKey) return;
  stage.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, locate(event));
  pinching = fingers.size > 1;
  update({ pressed: true, notice: undefined });
  act((app) => (pinching ? app.cancel() : app.press(...locate(event), event.button === 1)));
});

// Focus would turn the arrow keys from stepping to moving the cursor.
stage.addEventListener("mousedown", (event) => {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
});

stage.addEventListener("pointermove", (event) => {
  const held = fingers.has(event.pointerId);
  if (held && (event.buttons & 0b101) === 0) lift(event);
  if (pinching && held && fingers.size > 1) {
    const [[x, y], before] = span();
    fingers.set(event.pointerId, locate(event));
    const [middle, after] = span();
    act((app) => {
      app.pan(x, y, middle[0] - x, middle[1] - y);
      app.zoom(...middle, after / before);
    });
  } else if (!pinching) {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, locate(event));
    const moves = event.getCoalescedEvents?.() ?? [];
    try {
      for (const move of moves.length > 0 ? moves : [event])
        if (page.app.moveTo(...locate(move))) update();
    } catch (error) {
      hooks.trap(error);
    }
  }
});

function lift(event: PointerEvent): void {
  if (!fingers.delete(event.pointerId)) return;
  page.pressed = fingers.size > 0;
  pinching &&= page.pressed;
  act((app) => app.release());
}
for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
  stage.addEventListener(type, lift);

stage.addEventListener(
  "wheel",
  (event) => {
    // In an embed, a plain wheel belongs to the page around it.
    if (page.embed && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const pinch = event.ctrlKey && Math.abs(pixels) < 50;
    act((app) => app.zoom(...locate(event), Math.exp(-pixels * (pinch ? 0.01 : 0.0025))));
  },
  { passive: false },
);
