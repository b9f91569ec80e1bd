import { describe, expect, test } from "vitest";
import { hasBrowser, open, pointAt, press, shown } from "./browser.js";
import { windingSea } from "./puzzles.js";

const MAZE = "1 4\nST..\n1 3\nS#T\n0 0\n";
const SEA = "1\n3\n0 2 0\n1 1 0\n0 0 0\n0 0\n2 0\n";
const HOUSE = "3\n*!!\n#.!\n*#*\n";
const STILL = { reducedMotion: "reduce" };

const variable = (page, id, name) =>
  page.$eval(id, (element, key) => element.style.getPropertyValue(key), name);

describe.skipIf(!hasBrowser)("the player", () => {
  test("steps and scrubs, and tells the state in words", async () => {
    const page = await open(MAZE);
    expect(await shown(page, "h1")).toBe("Monocycle: 8 s");
    expect(await shown(page, "#state")).toContain("0 s so far At (0, 0), facing north, green down");
    await page.click("#forward");
    await page.click("#forward");
    expect(await shown(page, "#state")).toBe(
      "2 s so far At (0, 1), facing east, black down. Step 2 of 8. Turn right, roll 3 east",
    );
    await page.click("#back");
    expect(await shown(page, "#state-words")).toBe("At (0, 0), facing east, green down.");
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
      const cells = await page.$eval("#line", (line) => Math.round(line.getTotalLength() / 60));
      return [cells, await page.locator("#signs .passed[href$=ing]").count()];
    };
    expect(await after(".")).toEqual([1, 0]);
    expect(await after(".", ".")).toEqual([3, 2]);
    expect(await after("End")).toEqual([6, 3]);
    expect(await after("Home")).toEqual([0, 0]);
  });

  test("a cell shows the least cost of each state, and which the route uses", async () => {
    const page = await open(MAZE);
    expect(await shown(page, "#cell-name")).toBe("Cell (0, 1): T");
    expect(await shown(page, "#costs")).toContain("green down 9 10 9 8 black down 3 2 3 4");
    expect(await page.locator("#costs mark").allInnerTexts()).toEqual(["8", "2"]);

    const house = await open(HOUSE);
    await house.mouse.click(...(await pointAt(house, 1, 1)));
    expect(await shown(house, "#costs")).toContain(
      "leaving north never leaving east 0 leaving south 3 leaving west never",
    );
  });

  test("several cases have a chooser, and a case with no route says why", async () => {
    const page = await open(MAZE);
    await page.selectOption("#case", { index: 1 });
    await page.focus("#board");
    await press(page, "p", ".", "End");
    expect(await shown(page, "h1")).toBe("Monocycle: no route");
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
    expect(await shown(page, "#state")).toContain("61200 s so far At (200, 200)");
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
    expect(await page.title()).toBe(`Monocycle: ${asShown}`);
    expect(await shown(page, "h1")).toBe("Monocycle: 6 s");
    const picture = await open(input, { name, out: "out.svg" });
    expect(await picture.locator("parsererror").count()).toBe(0);
    expect(await picture.locator("svg > text").nth(1).textContent()).toBe(asShown);
  });
});
