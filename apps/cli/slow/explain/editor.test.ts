import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gridwalk, ROOT } from "../../test/command.js";
import {
  CLIPBOARD,
  click,
  copy,
  drag,
  dragCells,
  grid,
  hasBrowser,
  isWithin,
  open,
  PHONE,
  pick,
  pointAt,
  press,
  SIDEWAYS,
  STILL,
  scrollOf,
  shown,
} from "./browser.js";
import { openMaze } from "./inputs.js";

const MAZE = "2 6\nS....T\n......\n1 2\nST\n0 0\n";

describe.skipIf(!hasBrowser)("the editor", () => {
  test("a stroke paints from a fire, and from where the pointer is once a typed size is entered", async () => {
    const page = await open("3 3\nJ..\n.F.\n...\n", { problem: "fire" });
    await pick(page, "Wall");
    await dragCells(page, [1, 1], [1, 2]);
    expect(await grid(page)).toEqual(["J..", ".##", "..."]);
    await page.getByLabel("columns").fill("7");
    const [x, y] = await pointAt(page, 0, 1);
    await drag(page, [x, y], [x, y + 7]);
    const [row, col] = await page.$eval(
      "#ground",
      (ground, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(ground.getScreenCTM().inverse());
        return [point.y, point.x].map((units) => Math.floor(units / 60));
      },
      [x, y],
    );
    const rows = ["J..", ".##", "..."].map((line) => [...line.padEnd(7, ".")]);
    rows[row][col] = "#";
    expect(await grid(page)).toEqual(rows.map((cells) => cells.join("")));
  });

  test("a stroke from a fixed corner paints the other cells", async () => {
    const page = await open("2 3\n111\n111\n", { problem: "maze" });
    await pick(page, "Wall");
    await dragCells(page, [0, 0], [0, 2]);
    expect(await grid(page)).toEqual(["100", "111"]);
  });

  test("from a cell with both ends, a drag moves the one whose tool is chosen", async () => {
    const page = await open("1\n4\n1 1\n1 1\n", { problem: "knight" });
    await pick(page, "Start");
    await dragCells(page, [1, 1], [2, 3]);
    expect(await page.inputValue("#input")).toBe("1\n4\n2 3\n1 1\n");
  });

  test.each([
    {
      input: MAZE,
      tool: "Blocked",
      before: "The monocycle: 6 seconds",
      copy: "2 6\nS#...T\n......\n0 0\n",
      after: "The monocycle: 23 seconds edited",
      solved: "Case #1\nminimum time = 23 sec\n",
    },
    {
      input: "1\n2\n0 0\n1 0\n0 0\n1 1\n",
      tool: "Whirlpool",
      before: "Swimming race: 2 seconds",
      copy: "1\n2\n0 2\n1 0\n0 0\n1 1\n",
      after: "Swimming race: 4 seconds edited",
      solved: "#1 4\n",
    },
    {
      input: "2\n#.\n.#\n",
      tool: "Spot for a mirror",
      before: "Mirrors: -1 (the light cannot get there)",
      copy: "2\n#!\n.#\n",
      after: "Mirrors: 1 mirror edited",
      solved: "1\n",
    },
  ])("painting with $tool gives a new answer, and input that solve agrees on", async (edit) => {
    const page = await open(edit.input, CLIPBOARD);
    expect(await shown(page, "h1")).toBe(edit.before);
    await pick(page, edit.tool);
    await click(page, 0, 1);
    expect(await shown(page, "h1")).toBe(edit.after);
    expect(await copy(page)).toEqual({ said: "Copied.", text: edit.copy });
    expect(gridwalk(["solve"], { input: edit.copy }).stdout).toBe(edit.solved);
  });

  test("a quick stroke leaves no gap, and is undone as one", async () => {
    const page = await open(MAZE);
    await pick(page, "Blocked");
    await dragCells(page, [1, 1], [1, 4]);
    await click(page, 0, 2);
    expect(await grid(page)).toEqual(["S.#..T", ".####."]);
    expect(await shown(page, "#answer")).toBe("destination not reachable (no route)");
    await page.click("#reset");
    expect(await shown(page, "h1")).toBe("The monocycle: 6 seconds");
    await press(page, "u", "u");
    expect(await grid(page)).toEqual(["S....T", ".####."]);
    await page.click("#undo");
    expect(await grid(page)).toEqual(["S....T", "......"]);
  });

  test("an end is dragged or placed, but never onto a wall or the other end", async () => {
    const page = await open("2 3\nS#T\n...\n");
    await dragCells(page, [0, 2], [1, 2]);
    await pick(page, "Start");
    await click(page, 1, 0);
    await click(page, 0, 1);
    expect(await shown(page, "#notice")).toBe("S can only stand on a cell that is open.");
    await dragCells(page, [1, 0], [1, 2]);
    expect(await shown(page, "#notice")).toBe("T is on that cell. Move it first.");
    expect(await grid(page)).toEqual([".#.", ".ST"]);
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
    await press(page, "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "Shift+ArrowLeft", "Enter");
    expect(await grid(page)).toEqual(["S...#T", "#....."]);
    expect(await shown(page, "#cell-name")).toBe("Cell (1, 0): blocked");
    await tabTo("#case");
    await press(page, "ArrowDown");
    expect(await shown(page, "h1")).toBe("The monocycle: 14 seconds");
    await press(page, "ArrowUp");
    expect(await grid(page)).toEqual(["S...#T", "#....."]);
  });

  test("the grid stays where it is when an edit changes the answer", async () => {
    const page = await open("1 3\nS.T\n1 2\nST\n", { viewport: { width: 320, height: 1200 } });
    await pick(page, "Blocked");
    const before = await pointAt(page, 0, 1);
    await click(page, 0, 1);
    expect(await shown(page, "h1")).toBe(
      "The monocycle: destination not reachable (no route) edited",
    );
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

  test("when a door is moved past the other, the light still starts at A", async () => {
    const page = await open("4\n#...\n#...\n....\n....\n", STILL);
    await dragCells(page, [0, 0], [0, 1]);
    await dragCells(page, [0, 1], [1, 3]);
    expect(await grid(page)).toEqual(["....", "#..#", "....", "...."]);
    expect(await shown(page, "#cell-name")).toBe("Cell (1, 3): other door “B”");
    await press(page, "Home");
    await click(page, 1, 0);
    expect(await shown(page, "#cell-name")).toBe("Cell (1, 0): door “A”");
    expect(await shown(page, "#state-words")).toBe("At (1, 0), heading east.");
  });

  test("Copy says why the judge would refuse the input", async () => {
    const house = await open(readFileSync(join(ROOT, "examples/inputs/mirror.txt")), CLIPBOARD);
    await pick(house, "Wall");
    await click(house, 3, 5);
    expect((await copy(house)).said).toContain("The judge would refuse it: there is no route");
    const large = await open(openMaze(26, [0, 0], [0, 5]), CLIPBOARD);
    expect((await copy(large)).said).toContain("the grid is 26 by 26 (the judge allows 1 to 25");
  });

  test.each([
    ["pinch", -40, 40],
    ["pan", -60, -60],
  ])("two fingers %s the view, and paint nothing", async (gesture, first, second) => {
    const page = await open(openMaze(25, [0, 0], [24, 24]), PHONE);
    await pick(page, "Blocked");
    await press(page, "i", "i");
    const frame = await page.locator("#window").boundingBox();
    const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
    const width = async () => (await page.locator("#board").boundingBox()).width;
    const before = { width: await width(), left: (await scrollOf(page))[0] };
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((at, id) => ({ x: at, y, id })),
      });
    // Fingers never land together, so the first has begun a stroke.
    await touch("touchStart", x - 10);
    await touch("touchMove", x - 40);
    await touch("touchStart", x - 40, x + 40);
    for (const part of [0.5, 1])
      await touch("touchMove", x - 40 + first * part, x + 40 + second * part);
    await touch("touchEnd");
    if (gesture === "pinch") expect((await width()) / before.width).toBeGreaterThan(1.8);
    else expect((await scrollOf(page))[0] - before.left).toBeCloseTo(60, -1);
    expect((await grid(page)).join("")).not.toContain("#");
    expect(await page.getAttribute("#undo", "aria-disabled")).toBe("true");
  });

  test("on tiny cells, a press that slips inspects a place, and a drag by its rim moves it", async () => {
    const page = await open(openMaze(250, [100, 100], [100, 130]));
    const [x, y] = await pointAt(page, 100, 100);
    await drag(page, [x, y], [x + 3, y]);
    expect(await shown(page, "#cell-name")).toBe("Cell (100, 100): start “S”");
    expect(await page.isVisible("#edited")).toBe(false);

    const rim = async (row, col) => (await pointAt(page, row, col)).map((at) => at + 5);
    await drag(page, await rim(100, 130), await rim(120, 130));
    expect((await grid(page))[120].indexOf("T")).toBe(130);
    await pick(page, "Blocked");
    await drag(page, await rim(100, 100), await rim(80, 100));
    expect((await grid(page))[80].indexOf("S")).toBe(100);
    expect((await grid(page)).join("")).not.toContain("#");
  });

  test("zoomed in and after a key, a double-click by the edge paints one cell", async () => {
    const page = await open(openMaze(60, [30, 30], [30, 35]));
    await pick(page, "Blocked");
    await page.focus("#board");
    await press(page, "i", "i", "i", "ArrowLeft");
    const before = await scrollOf(page);
    const frame = await page.locator("#window").boundingBox();
    await page.mouse.dblclick(frame.x + frame.width - 25, frame.y + frame.height - 25);
    expect((await grid(page)).join("").match(/#/g)).toEqual(["#"]);
    expect(await scrollOf(page)).toEqual(before);
  });

  test("a stroke that leaves the view paints only what can be seen", async () => {
    const page = await open(openMaze(60, [0, 0], [0, 5]));
    await pick(page, "Blocked");
    await press(page, "i", "i", "i");
    const frame = await page.locator("#window").boundingBox();
    const [x, y] = await pointAt(page, 5, 5);
    await drag(page, [x, y], [frame.x + frame.width + 350, y]);
    const last = (await grid(page))[5].lastIndexOf("#");
    const [[edge], [next]] = [await pointAt(page, 5, last), await pointAt(page, 5, last + 1)];
    expect(Math.abs(edge - frame.x - frame.width)).toBeLessThanOrEqual((next - edge) / 2 + 1);
  });

  test.each(["Control", "Meta"])("%s+Z undoes, and with Shift redoes", async (key) => {
    const page = await open(MAZE);
    await pick(page, "Blocked");
    await click(page, 1, 1);
    await click(page, 1, 3);
    await press(page, `${key}+z`, `${key}+z`, `${key}+Shift+Z`);
    expect(await grid(page)).toEqual(["S....T", ".#...."]);
    await click(page, 1, 5);
    await press(page, `${key}+Shift+Z`);
    expect(await grid(page)).toEqual(["S....T", ".#...#"]);
  });

  test("Space plays after an edit by mouse, and after a click on Undo", async () => {
    const page = await open(MAZE);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await pick(page, "Blocked");
    await dragCells(page, [1, 1], [1, 2]);
    await click(page, 1, 4);
    await press(page, " ");
    expect([await shown(page, "#play"), (await grid(page))[1]]).toEqual(["Pause", ".##.#."]);
    await page.click("#undo");
    await press(page, " ");
    expect([await shown(page, "#play"), (await grid(page))[1]]).toEqual(["Pause", ".##..."]);
  });

  test("any kind can be painted, and exits added and removed down to one", async () => {
    const page = await open("1 6\n0....1\n", { problem: "keys" });
    const use = async (tool, col) => {
      await pick(page, tool);
      await click(page, 0, col);
      return [(await grid(page))[0], await shown(page, "#answer")];
    };
    expect(await use("Door B", 4)).toEqual(["0...B1", "-1 (no exit can be reached)"]);
    expect(await use("Key b", 1)).toEqual(["0b..B1", "5 steps"]);
    expect(await use("Add exits", 3)).toEqual(["0b.1B1", "3 steps"]);
    expect(await use("Wall", 5)).toEqual(["0b.1B#", "3 steps"]);
    expect(await use("Wall", 3)).toEqual(["0b.1B#", "3 steps"]);
    expect(await shown(page, "#notice")).toBe("X is on that cell. Move it first.");
  });

  test("the numbers and the size can be changed, within their limits", async () => {
    const page = await open("1 4 1\n0110\n", { problem: "k-walls" });
    const set = async (name, value) => {
      await page.getByLabel(name, { exact: true }).fill(value);
      await press(page, "Enter");
      return [await page.inputValue("#input"), await shown(page, "#answer")];
    };
    expect(await set("k", "2")).toEqual(["1 4 2\n0110\n", "4 cells"]);
    expect(await set("k", "11")).toEqual(["1 4 2\n0110\n", "4 cells"]);
    expect(await shown(page, "#notice")).toBe("k must be a whole number: 1 to 10.");
    expect(await set("rows", "2")).toEqual(["2 4 2\n0110\n0000\n", "5 cells"]);
    expect(await set("columns", "1")).toEqual(["2 1 2\n0\n0\n", "2 cells"]);
  });

  test("a number that is being typed is kept by a click, and is all that Ctrl+Z undoes", async () => {
    const page = await open("2 4 2\n0000\n0000\n", { problem: "k-walls" });
    const k = page.getByLabel("k", { exact: true });
    const type = async (text) => {
      await k.selectText();
      await page.keyboard.type(text);
    };
    await pick(page, "Wall");
    await type("5");
    await click(page, 0, 1);
    expect(await page.inputValue("#input")).toBe("2 4 5\n0100\n0000\n");
    await type("7");
    await press(page, "Control+z");
    expect([await k.inputValue(), (await grid(page))[0]]).toEqual(["5", "0100"]);
    await type("77");
    await click(page, 0, 2);
    expect(await shown(page, "#notice")).toBe("k must be a whole number: 1 to 10.");
    await press(page, "Control+z");
    expect(await page.inputValue("#input")).toBe("2 4 5\n0000\n0000\n");
  });

  test.each([1280, 400])("at %i px, each click counts while the mouse is still", async (width) => {
    const viewport = { width, height: 720 };
    const page = await open("1 6 1\n011110\n", { problem: "k-walls", viewport });
    const clicks = async (control, count, fromRight, down) => {
      await control.scrollIntoViewIfNeeded();
      const box = await control.boundingBox();
      for (let left = count; left > 0; left--) {
        await page.mouse.click(box.x + box.width - fromRight, box.y + box.height / 2 + down);
      }
      return (await page.inputValue("#input")).split("\n")[0];
    };
    expect(await clicks(page.getByLabel("k", { exact: true }), 4, 12, -4)).toBe("1 6 5");
    expect(await clicks(page.getByLabel("rows", { exact: true }), 2, 12, -4)).toBe("3 6 5");
    expect(await clicks(page.locator("#undo"), 5, 20, 0)).toBe("1 6 2");
  });

  test("a door's tool keeps to its door when that passes the other", async () => {
    const page = await open("5\n.....\n#....\n.....\n....#\n.....\n");
    await pick(page, "Other door");
    await click(page, 0, 3);
    await click(page, 0, 4);
    expect((await grid(page)).slice(0, 2)).toEqual(["....#", "#...."]);
    await press(page, "u");
    await click(page, 0, 1);
    expect((await grid(page)).slice(0, 2)).toEqual([".#...", "#...."]);
  });

  test.each([
    ["upright", PHONE],
    ["sideways", SIDEWAYS],
  ])("on a phone held %s, the new answer and a refusal are in view", async (_, phone) => {
    const page = await open("2 4 1\n0100\n0000\n", { problem: "k-walls", ...phone });
    await page.locator("#undo").scrollIntoViewIfNeeded();
    await pick(page, "Wall");
    await page.touchscreen.tap(...(await pointAt(page, 0, 2)));
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await click(page, 0, 0);
    expect(await shown(page, "#notice")).toBe("S is on that cell.");
    for (const id of ["#answer", "#edited", "#board", "#notice"]) {
      expect(await isWithin(page, id), id).toBe(true);
    }
  });

  test("a number that is a direction has its word beside it", async () => {
    const page = await open("1 3\n0 0 0\n1 1 3\n1 3 4\n", { problem: "robot" });
    const words = () => page.locator("#numbers small").allTextContents();
    expect(await words()).toEqual(["south", "north"]);
    await page.getByLabel("goalDirection", { exact: true }).fill("2");
    await press(page, "Enter");
    expect(await words()).toEqual(["south", "west"]);
  });
});
