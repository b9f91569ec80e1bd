import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../test/command.js";
import {
  hasBrowser,
  isWithin,
  open,
  PHONE,
  pointAt,
  press,
  SIDEWAYS,
  STILL,
  shown,
} from "./browser.js";
import { openMaze, windingSea } from "./inputs.js";

const MAZE = "1 4\nST..\n1 3\nS#T\n0 0\n";
const SEA = "1\n3\n0 2 0\n1 1 0\n0 0 0\n0 0\n2 0\n";
const HOUSE = "3\n*!!\n#.!\n*#*\n";
const EXAMPLE = readFileSync(join(ROOT, "examples/inputs/monocycle.txt"));

const variable = (page, id, name) =>
  page.$eval(id, (element, key) => element.style.getPropertyValue(key), name);

describe.skipIf(!hasBrowser)("the player", () => {
  test("steps and scrubs, and tells the state in words", async () => {
    const page = await open(MAZE);
    expect(await shown(page, "h1")).toBe("The monocycle: 8 seconds");
    expect(await shown(page, "#state")).toContain(
      "0 seconds so far At (0, 0), facing north, green down",
    );
    await page.click("#forward");
    await page.click("#forward");
    expect(await shown(page, "#state")).toBe(
      "2 seconds so far At (0, 1), facing east, black down. Step 2 of 8. Roll east",
    );
    await page.click("#back");
    expect(await shown(page, "#state-words")).toBe("At (0, 0), facing east, green down.");
    expect(await shown(page, "#state-step")).toBe("Step 1 of 8. Turn right");
    await page.fill("#scrubber", "7");
    expect(await shown(page, "#state-words")).toBe("At (0, 2), facing west, white down.");
    expect(await variable(page, "#head", "--roll")).toBe("288deg");
    expect(await variable(page, "#head", "--heading")).toBe("270deg");
  });

  test("has a key for each control", async () => {
    const page = await open(MAZE);
    const after = async (...keys) => {
      await press(page, ...keys);
      return page.inputValue("#scrubber");
    };
    expect(await after("ArrowRight", ".", ".", "ArrowLeft")).toBe("2");
    expect(await after("End", "ArrowRight", ",")).toBe("7");
    expect(await after("5")).toBe("4");
    expect(await after("Home", "ArrowLeft")).toBe("0");
    await press(page, "+", "+", "-");
    expect(await page.inputValue("#speed")).toBe("2");
  });

  test("plays at the chosen speed, pauses, and stops at the end", async () => {
    const page = await open(MAZE);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const after = async (milliseconds, ...keys) => {
      await press(page, ...keys);
      await page.clock.runFor(milliseconds);
      return [await page.inputValue("#scrubber"), await shown(page, "#play")];
    };
    expect(await after(1000, " ")).toEqual(["2", "Pause"]);
    expect(await after(1000, " ")).toEqual(["2", "Play"]);
    expect(await after(900, "+", "p")).toEqual(["6", "Pause"]);
    expect(await after(1000)).toEqual(["8", "Play"]);
    expect(await after(300, " ")).toEqual(["1", "Pause"]);
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with a motion setting of %s, the wheel is seen part-turned: %s", async (setting, glides) => {
    const page = await open(MAZE, { reducedMotion: setting });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await press(page, " ");
    await page.clock.runFor(600);
    expect(Number.parseFloat(await variable(page, "#head", "--roll")) % 72 !== 0).toBe(glides);
  });

  test("the whirlpools spin for two seconds and rest for one", async () => {
    const page = await open(SEA, STILL);
    const seen = [];
    for (let step = 0; step < 4; step++, await press(page, ".")) {
      seen.push(
        `${await variable(page, "#ground", "--rest")} ${await shown(page, "#state-words")}`,
      );
    }
    expect(seen).toEqual([
      "0 At (0, 0), whirlpools spin 2 s more.",
      "0 At (0, 0), whirlpools spin 1 s more.",
      "1 At (0, 0), whirlpools rest.",
      "0 At (0, 1), whirlpools spin 2 s more.",
    ]);
  });

  test("the beam grows a cell at a time, and lights each mirror as it comes to it", async () => {
    const page = await open(HOUSE, STILL);
    const after = async (...keys) => {
      await press(page, ...keys);
      const cells = await page.$eval("#lines .behind path", (line) =>
        Math.round(line.getTotalLength() / 60),
      );
      return [cells, await page.locator("#signs .passed[href$=ing]").count()];
    };
    expect(await after(".")).toEqual([1, 0]);
    expect(await after(".", ".")).toEqual([3, 2]);
    expect(await after("End")).toEqual([6, 3]);
    expect(await after("Home")).toEqual([0, 0]);
  });

  test("a cell shows the least cost of each state, and which the route uses", async () => {
    const page = await open(MAZE);
    expect(await shown(page, "#cell-name")).toBe("Cell (0, 1): target “T”");
    expect(await shown(page, "#costs")).toContain("green down 9 10 9 8 black down 3 2 3 4");
    expect(await page.locator("#costs mark").allInnerTexts()).toEqual(["8", "2"]);

    const house = await open(HOUSE);
    await house.mouse.click(...(await pointAt(house, 1, 1)));
    expect(await shown(house, "#costs")).toContain(
      "leaving north never leaving east 0 leaving south 3 leaving west never",
    );
  });

  test("several cases have a chooser with their answers, and a case with no route says why", async () => {
    const page = await open(MAZE);
    expect(await page.locator("#case option").allTextContents()).toEqual([
      "1 of 2 (1×4): 8 seconds",
      "2 of 2 (1×3): destination not reachable (no route)",
    ]);
    await page.selectOption("#case", { index: 1 });
    await page.focus("#board");
    await press(page, "p", ".", "End");
    expect(await shown(page, "h1")).toBe("The monocycle: destination not reachable (no route)");
    expect(await shown(page, "#state")).toContain("T is walled off from S.");
    expect(await (await open(HOUSE)).isVisible("#case")).toBe(false);
  });

  test.each([MAZE, SEA, HOUSE])("fits a phone, and follows dark mode: %#", async (input) => {
    const page = await open(input, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    expect(await page.$eval("html", overflows)).toBe(false);
    expect(await page.$eval("#window", overflows)).toBe(false);
    const brightness = () =>
      page.evaluate(() =>
        [
          getComputedStyle(document.body).backgroundColor,
          getComputedStyle(document.querySelector("#ground .floor")).fill,
        ].map((colour) => (colour.match(/\d+/)[0] > 128 ? "light" : "dark")),
      );
    expect(await brightness()).toEqual(["dark", "dark"]);
    await page.emulateMedia({ colorScheme: "light" });
    expect(await brightness()).toEqual(["light", "light"]);
  });

  test("plays a long route on a large grid, and follows it when zoomed in", async () => {
    const page = await open(windingSea(201), STILL);
    await press(page, "i", "i", "i", "End");
    expect(await shown(page, "#state")).toContain("61200 seconds so far At (200, 200)");
    const [x, y] = await pointAt(page, 200, 200);
    const frame = await page.locator("#window").boundingBox();
    expect(await page.$eval("#window", (element) => element.scrollTop)).toBeGreaterThan(0);
    expect([x < frame.x + frame.width, y < frame.y + frame.height]).toEqual([true, true]);
    await page.waitForSelector("#costs mark");
    expect(await shown(page, "#costs mark")).toBe("61200");
  });

  test.skipIf(process.platform === "win32")("a file's name and cells stay text", async () => {
    const name = `<b>&amp;"$title $& <!-- \uffff.txt`;
    const asShown = name.replace("\uffff", "\ufffd");
    const input = "1 6\nS<&>'T\n";
    const page = await open(input, { name });
    expect(await page.textContent("#title")).toBe(asShown);
    expect(await page.title()).toBe(`The monocycle: ${asShown}`);
    expect(await shown(page, "h1")).toBe("The monocycle: 6 seconds");
    const picture = await open(input, { name, out: "out.svg" });
    expect(await picture.locator("parsererror").count()).toBe(0);
    expect(await picture.locator("svg > text").nth(1).textContent()).toBe(asShown);
  });

  test("the wheel carries its cost, and covers no part of another", async () => {
    const page = await open(EXAMPLE, STILL);
    await press(page, "End");
    expect(await page.textContent("#head .tally")).toBe("27");
    expect(await page.locator("#signs .covered").allTextContents()).toEqual(["27"]);
    await press(page, "Home");
    expect(await page.locator("#signs .covered").count()).toBe(0);
  });

  test("on a phone at side 25, the wheel is whole, and T stands beside it", async () => {
    const page = await open(openMaze(25, [24, 0], [0, 24]), { ...PHONE, ...STILL });
    await press(page, "End");
    const wheel = '#head use[href="#figure"]';
    expect(await isWithin(page, wheel, "#board")).toBe(true);
    expect(await isWithin(page, "#head .tally", "#board")).toBe(true);
    expect(await page.locator("#letters .covered").textContent()).toBe("T");
    const letter = await page.locator("#head .place").boundingBox();
    const [x, y] = await pointAt(page, 0, 24);
    expect([letter.x + letter.width < x, letter.y + letter.height < y]).toEqual([true, true]);
  });

  test.each([
    ["upright", PHONE],
    ["sideways", SIDEWAYS],
  ])("a phone held %s shows the state and Play, and a tapped cell's table", async (_, phone) => {
    const page = await open(openMaze(9, [0, 0], [8, 8]), phone);
    for (const id of ["#board", "#play", "#state"]) expect(await isWithin(page, id), id).toBe(true);
    await page.touchscreen.tap(...(await pointAt(page, 7, 2)));
    await page.waitForFunction(() => scrollY > 0);
    expect(await shown(page, "#cell-name")).toBe("Cell (7, 2): open");
    for (const id of ["#board", "#costs"]) expect(await isWithin(page, id), id).toBe(true);
    expect(await shown(page, "#play")).toBe("Play");
  });

  test("on a phone, the grid's figures are at least 12 pixels high, and not faint", async () => {
    const page = await open(EXAMPLE, PHONE);
    const labels = await page.$$eval(
      "#row-numbers text, #col-numbers text, #signs .cost",
      (texts) =>
        texts.map((text) => {
          const { fontSize, fillOpacity, fill } = getComputedStyle(text);
          const pixels = Number.parseFloat(fontSize) * text.getScreenCTM().a;
          return { isLarge: pixels >= 12, fillOpacity, fill };
        }),
    );
    expect(labels.length).toBeGreaterThan(15);
    const clear = { isLarge: true, fillOpacity: "1", fill: "rgb(27, 36, 48)" };
    expect(labels).toEqual(labels.map(() => clear));
  });

  test("zooming closes in on the rider; after a scroll it keeps the place, and the numbers", async () => {
    const page = await open(openMaze(250, [20, 30], [20, 40]), STILL);
    const middle = () =>
      page.$eval("#window", (frame) => {
        const { x, y, width, height } = frame.getBoundingClientRect();
        const toGrid = document.querySelector("#ground").getScreenCTM().inverse();
        const point = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toGrid);
        return { row: point.y / 60, col: point.x / 60 };
      });
    await press(page, "i", "i", "i", "i", "i");
    expect(await isWithin(page, "#head", "#window")).toBe(true);
    await page.$eval("#window", (frame) => frame.scrollTo(3000, 3500));
    const before = await middle();
    expect(before.row).toBeGreaterThan(100);
    await press(page, "i");
    const after = await middle();
    expect(Math.hypot(after.row - before.row, after.col - before.col)).toBeLessThan(1);
    for (const axis of ["row", "col"]) {
      const number = `#${axis}-numbers text:text-is("${2 * Math.round(after[axis] / 2)}")`;
      expect(await isWithin(page, number, "#window"), axis).toBe(true);
    }
  });

  test("in an outer lane, the wheel and its cost are whole", async () => {
    const page = await open("1 2\nTS\n", { ...PHONE, ...STILL });
    await press(page, "End");
    expect(await isWithin(page, "#head", "#board")).toBe(true);
  });

  test("without art, the figure has an arrow that points its way", async () => {
    const page = await open("1 3\n0 0 0\n1 1 3\n1 3 4\n", { problem: "robot", ...STILL });
    const way = async (row, col) => {
      const { x, y, width, height } = await page.locator("#head .pointer").boundingBox();
      const middle = await pointAt(page, row, col);
      return [x + width / 2, y + height / 2].map(
        (at, axis) => Math.sign(Math.round(at - middle[axis])) + 0,
      );
    };
    expect(await way(0, 0)).toEqual([0, 1]);
    await press(page, "End");
    expect(await way(0, 2)).toEqual([0, -1]);
  });

  test("a drag on the grid selects no text, in Safari either", async () => {
    const page = await open(MAZE);
    expect(await page.$eval("#board", (board) => getComputedStyle(board).userSelect)).toBe("none");
    expect(await page.content()).toContain("-webkit-user-select: none");
  });

  test("← and → step while the list of cases or a view has the focus", async () => {
    const page = await open(MAZE, STILL);
    await page.click("#case");
    await press(page, "Escape", "ArrowRight");
    await page.focus("#route-view");
    await press(page, "ArrowRight");
    expect(await shown(page, "#state-step")).toContain("Step 2 of 8");
    await press(page, "ArrowDown", "ArrowRight");
    expect(await shown(page, "#state-cost")).toMatch(/^3 seconds: /);
  });

  test("after a list is closed with Esc, the keys are the player's", async () => {
    const page = await open(`1 4\nST..\n1 2\nST\n0 0\n`, STILL);
    for (const list of ["#case", "#speed"]) {
      const before = await page.inputValue(list);
      await page.click(list);
      await press(page, "Escape");
      for (const [key, step] of [
        ["End", "8"],
        ["2", "2"],
        ["Home", "0"],
      ]) {
        await press(page, key);
        expect([await page.inputValue("#scrubber"), await page.inputValue(list)]).toEqual([
          step,
          before,
        ]);
      }
      await press(page, " ");
      expect(await shown(page, "#play")).toBe("Pause");
    }
  });

  test("a key is gone once it is picked up, and a cell is named by its kind", async () => {
    const page = await open("1 5\n0a.A1\n", { problem: "keys", ...STILL });
    const drawn = () =>
      page.locator('#board [href^="#kind"][transform="translate(90 30)"]:visible').count();
    expect(await shown(page, "#cell-name")).toBe("Cell (0, 4): exit “1”");
    expect(await drawn()).toBe(1);
    await press(page, "End");
    expect(await drawn()).toBe(0);
    await press(page, "Home");
    expect(await drawn()).toBe(1);
  });

  test("at 360 px, the list of cases shows its answer, and S covers no badge", async () => {
    const sea = readFileSync(join(ROOT, "examples/inputs/swim.txt"));
    const page = await open(sea, { viewport: { width: 360, height: 640 }, ...STILL });
    await press(page, "End");
    const room = await page.$eval("#case", (list) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(list).font;
      return list.clientWidth - pen.measureText("10 of 20 (25×25): no route (fails)").width;
    });
    expect(room).toBeGreaterThan(30);
    const [badge, disc] = await Promise.all(
      ['#signs [href="#wait-2"]', "#letters .place"].map(async (selector) => {
        const { x, y, width, height } = await page.locator(selector).first().boundingBox();
        return { x: x + width / 2, y: y + height / 2, radius: width / 2 };
      }),
    );
    const apart = Math.hypot(badge.x - disc.x, badge.y - disc.y);
    expect(apart).toBeGreaterThan(badge.radius + disc.radius - 2);
  });
});
