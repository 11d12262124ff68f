import { stored } from "../cases.js";
import { expect, openMaze, test } from "./visitor.js";

const MINE = "2 3\n101\n111\n";
const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function draft(me) {
  await me.open("maze");
  await me.input.fill(MINE);
  await me.rested();
}

test("an input survives a reload, another problem, and back and forward", async ({ me, page }) => {
  await draft(me);
  await page.reload();
  await expect(me.input).toHaveValue(MINE);
  await tab(page, "A → B");
  await me.set("B", 999);
  await tab(page, "Maze");
  await expect(me.input).toHaveValue(MINE);
  await page.goBack();
  await expect(me.input).toHaveValue("3 999\n");
  await page.goForward();
  await expect(me.input).toHaveValue(MINE);
});

test("a first edit survives a reload that comes at once", async ({ me, page }) => {
  await me.open("maze");
  await expect.poll(() => page.url()).toContain("z=");
  const reloaded = page.waitForEvent("load");
  await me.input.evaluate((input, value) => {
    Object.assign(input, { value }).dispatchEvent(new Event("input"));
    location.reload();
  }, MINE);
  await reloaded;
  await expect(me.input).toHaveValue(MINE);
});

test("someone's link, even when edited, leaves my draft alone", async ({ me, page }) => {
  await draft(me);
  await me.open("maze", { input: openMaze(3, 3) });
  await me.click((await me.cells(3))(2, 2));
  await expect.poll(() => page.url()).toContain("z=");
  await page.reload();
  await expect(me.input).toHaveValue("3 3\n111\n101\n111\n");
  await me.press("Open my draft");
  await expect(me.input).toHaveValue(MINE);
  await page.goBack();
  await me.press("Make this my draft");
  await me.open("maze");
  await expect(me.input).toHaveValue("3 3\n111\n101\n111\n");
});

test("a mistake's example leaves my draft alone", async ({ me }) => {
  await draft(me);
  await me.press("Mistakes");
  await me.press("Takes the first route that depth-first finds");
  await expect(me.input).not.toHaveValue(MINE);
  await me.press("Use my input");
  await expect(me.input).toHaveValue(MINE);
  await expect(me.page.locator("#finding")).toContainText("This input hides the mistake");
});

test("a second tab that only watches does not overwrite the draft", async ({
  me,
  page,
  context,
}) => {
  await draft(me);
  const other = await context.newPage();
  await other.goto(`${me.url}#maze`);
  await other.locator("#input").fill(openMaze(4, 4));
  await other.waitForTimeout(500);
  await other.close();
  await me.press("Step forward");
  await page.reload();
  await expect(me.input).toHaveValue(openMaze(4, 4));
});

for (const [state, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("quota") }),
})) {
  test(`with storage ${state}, the page works and says so`, async ({ me, page }) => {
    await page.addInitScript(sabotage);
    await draft(me);
    await expect(page.getByRole("alert")).toContainText("did not store your input");
    await tab(page, "Kinship");
    await tab(page, "Maze");
    await expect(me.input).toHaveValue(MINE);
  });
}

test("a bad link says why, and loses nothing", async ({ me, page }) => {
  await draft(me);
  await page.waitForTimeout(400);
  await page.goto(page.url().slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut off or altered");
  await expect(me.input).toHaveValue(MINE);
  await me.open("maz");
  await expect(page.getByRole("alert")).toContainText("Did you mean maze?");
  await expect(me.input).toHaveValue(MINE);
});

test("every released link and draft opens whole", async ({ me, page }) => {
  expect(stored.length).toBeGreaterThan(0);
  for (const { problem, link, input, answer, step, draft, code } of stored) {
    await me.open(link.slice(1));
    await expect(me.input).toHaveValue(input);
    await expect(me.answer).toHaveText(answer);
    expect(await me.step()).toBe(step);
    await page.evaluate((items) => Object.assign(localStorage, items), draft);
    await me.open(problem);
    await expect(me.input).toHaveValue(input);
    await expect(me.answer).toHaveText(answer);
    if (!code) continue;
    await me.press("Check my code");
    await expect(page.getByRole("textbox", { name: "My code" })).toHaveText(code);
  }
});

test.describe("after a trap", () => {
  test.use({ expectedErrors: ["unreachable"] });

  test("the page says so, restarts and keeps the input", async ({ me, page }) => {
    await draft(me);
    await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.fillRect = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await me.button("Step forward").click();
    await expect(page.getByRole("alert")).toContainText("restarted");
    await expect(me.input).toHaveValue(MINE);
    await me.press("Go to the end");
    await expect(me.narration).toContainText("4 cells");
  });
});

test("memory is flat over 1,000 edits and changes of problem", async ({ me, page }) => {
  await me.watchMemory();
  await me.open("maze", { input: openMaze(60, 60), step: "end" });
  const churn = (rounds) =>
    page.evaluate(async (rounds) => {
      const key = (key) =>
        document
          .querySelector("#stage")
          .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      for (let round = 0; round < rounds; round++) {
        for (let edit = 0; edit < 10; edit++) ["ArrowRight", "Enter"].forEach(key);
        for (const id of ["a-to-b", "maze"]) {
          await new Promise(requestAnimationFrame);
          document.querySelector(`nav a[href="#${id}"]`).click();
        }
      }
      return window.memory.buffer.byteLength;
    }, rounds);
  const warm = await churn(10);
  expect((await churn(100)) - warm).toBeLessThan(300_000);
});
