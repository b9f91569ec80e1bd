import { describe, expect, test } from "vitest";
import { gridwalk } from "../command.js";
import { hasBrowser, open, pointAt, press, shown } from "./browser.js";

const MAZE = "2 6\nS....T\n......\n1 2\nST\n0 0\n";

const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const click = async (page, row, col) => page.mouse.click(...(await pointAt(page, row, col)));
const grid = async (page) => (await page.inputValue("#input")).split("\n").slice(1, 3);

async function drag(page, from, to) {
  await page.mouse.move(...(await pointAt(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, ...to)));
  await page.mouse.up();
}

describe.skipIf(!hasBrowser)("the editor", () => {
  test.each([
    {
      input: MAZE,
      tool: "Blocked",
      before: "Monocycle: 6 s",
      copy: "2 6\nS#...T\n......\n0 0\n",
      after: "Monocycle: 23 s edited",
      solved: "Case #1\nminimum time = 23 sec\n",
    },
    {
      input: "1\n2\n0 0\n1 0\n0 0\n1 1\n",
      tool: "Whirlpool",
      before: "Swim: 2 s",
      copy: "1\n2\n0 2\n1 0\n0 0\n1 1\n",
      after: "Swim: 4 s edited",
      solved: "#1 4\n",
    },
    {
      input: "2\n#.\n.#\n",
      tool: "Spot for a mirror",
      before: "Mirror: no route",
      copy: "2\n#!\n.#\n",
      after: "Mirror: 1 mirror edited",
      solved: "1\n",
    },
  ])("painting with $tool gives a new answer, and input that solve agrees on", async (edit) => {
    const page = await open(edit.input, { permissions: ["clipboard-read", "clipboard-write"] });
    expect(await shown(page, "h1")).toBe(edit.before);
    await pick(page, edit.tool);
    await click(page, 0, 1);
    expect(await shown(page, "h1")).toBe(edit.after);
    await page.click("#copy");
    await page.getByText("Copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.replaceAll("\r", "")).toBe(edit.copy);
    expect(gridwalk(["solve"], { input: copied }).stdout).toBe(edit.solved);
  });

  test("a quick stroke leaves no gap, and is undone as one", async () => {
    const page = await open(MAZE);
    await pick(page, "Blocked");
    await drag(page, [1, 1], [1, 4]);
    await click(page, 0, 2);
    expect(await grid(page)).toEqual(["S.#..T", ".####."]);
    expect(await shown(page, "#answer")).toBe("no route");
    await page.click("#reset");
    expect(await shown(page, "h1")).toBe("Monocycle: 6 s");
    await press(page, "u", "u");
    expect(await grid(page)).toEqual(["S....T", ".####."]);
    await page.click("#undo");
    expect(await grid(page)).toEqual(["S....T", "......"]);
  });

  test("an end is dragged or placed, but never onto a wall or the other end", async () => {
    const page = await open("2 3\nS#T\n...\n");
    await drag(page, [0, 2], [1, 2]);
    await pick(page, "Start");
    await click(page, 1, 0);
    await click(page, 0, 1);
    expect(await shown(page, "#notice")).toBe("S can only stand on a cell that is open.");
    await drag(page, [1, 0], [1, 2]);
    expect(await shown(page, "#notice")).toBe("T is on that cell. Move it first.");
    expect(await grid(page)).toEqual([".#.", ".ST"]);
  });

  test("a door keeps its letter when it is moved past the other", async () => {
    const page = await open("3\n#..\n#..\n...\n");
    await pick(page, "Door");
    await click(page, 2, 0);
    expect(await shown(page, "#cell-name")).toBe("Cell (2, 0): A");
    expect(await page.inputValue("#input")).toBe("3\n...\n#..\n#..\n");
  });

  test("the keyboard alone chooses a tool, a cell and a case, which keeps its edits", async () => {
    const page = await open(MAZE);
    const tabTo = async (selector) => {
      for (let tabs = 0; tabs < 40; tabs++) {
        await press(page, "Tab");
        if (await page.locator(`${selector}:focus`).count()) return;
      }
      throw new Error(`Tab never reaches ${selector}`);
    };
    await tabTo("#tools input");
    await press(page, "ArrowRight", "ArrowRight");
    await tabTo("#board");
    await press(page, "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "Shift+ArrowLeft", " ");
    expect(await grid(page)).toEqual(["S...#T", "#....."]);
    expect(await shown(page, "#cell-name")).toBe("Cell (1, 0): blocked");
    await tabTo("#case");
    await press(page, "ArrowDown");
    expect(await shown(page, "h1")).toBe("Monocycle: 14 s");
    await press(page, "ArrowUp");
    expect(await grid(page)).toEqual(["S...#T", "#....."]);
  });

  test("the grid stays where it is when an edit changes the answer", async () => {
    const page = await open("1 3\nS.T\n1 2\nST\n", { viewport: { width: 320, height: 1200 } });
    await pick(page, "Blocked");
    const before = await pointAt(page, 0, 1);
    await click(page, 0, 1);
    expect(await shown(page, "h1")).toBe("Monocycle: no route edited");
    expect(await pointAt(page, 0, 1)).toEqual(before);
  });

  test("a finger inspects and paints", async () => {
    const phone = { viewport: { width: 360, height: 900 }, hasTouch: true, isMobile: true };
    const page = await open(MAZE, phone);
    await page.touchscreen.tap(...(await pointAt(page, 1, 3)));
    await page.getByText("Cell (1, 3): open").waitFor();
    await pick(page, "Blocked");
    await page.touchscreen.tap(...(await pointAt(page, 1, 2)));
    expect(await grid(page)).toEqual(["S....T", "..#..."]);
  });
});
