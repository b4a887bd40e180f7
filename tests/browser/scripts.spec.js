// Other scripts: right to left, digits, keyboards and grammar.

import fs from "node:fs";
import {
  EIGHT_MINES,
  GAMES,
  action,
  cell,
  dotted,
  expect,
  expectAccessible,
  expectMoves,
  narration,
  open,
  play,
  test,
} from "./helpers.js";
import { guideFor } from "./tour.js";
import { STEERING, speak } from "./words.js";

const guide = (page, tag) => guideFor(page, speak(tag));
const leftOf = async (locator) => (await locator.boundingBox()).x;
const expectOrder = async (left, right) => expect(await leftOf(left)).toBeLessThan(await leftOf(right));
const bare = async (locator) => (await locator.textContent()).replace(STEERING, "");

/** The pieces of an element's text, in the order in which they are drawn from left to right. */
function drawnOrder(locator, pieces) {
  return locator.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const places = [];
    while (walker.nextNode()) {
      for (const piece of wanted.filter((own) => walker.currentNode.data.includes(own))) {
        const range = new Range();
        range.setStart(walker.currentNode, walker.currentNode.data.indexOf(piece));
        range.setEnd(walker.currentNode, range.startOffset + piece.length);
        places.push([range.getBoundingClientRect().x, piece]);
      }
    }
    return places.sort(([one], [other]) => one - other).map(([, piece]) => piece);
  }, pieces);
}

/** A key as another keyboard sends it. */
const type = (page, key, code, more = {}) =>
  page.locator("body").dispatchEvent("keydown", { key, code, bubbles: true, cancelable: true, ...more });

for (const tag of ["ar", "fa"]) {
  test.describe(`right to left, in ${tag}`, () => {
    test.use({ locale: tag });

    test("the page is mirrored and the boards are not", async ({ page }) => {
      await open(page, "game=super&moves=55.51");
      await expectOrder(page.locator(".score.side-b"), page.locator(".score.side-a"));
      await expectOrder(guide(page, tag).control("menu"), guide(page, tag).control("home"));
      await expectOrder(cell(page, "11"), cell(page, "12"));
      await expectOrder(cell(page, "13"), cell(page, "21"));
      await expectOrder(page.locator(".move-list li").nth(1), page.locator(".move-list li").nth(2));
      await expectAccessible(page);
      await cell(page, "15").focus();
      await page.keyboard.press("ArrowRight");
      await expect(cell(page, "16")).toBeFocused();

      await open(page, EIGHT_MINES);
      await expectOrder(cell(page, "a1"), cell(page, "b1"));
      await expectOrder(page.locator(".numbers"), cell(page, "a1"));
      await open(page, "game=tdooz&first=green");
      await expectOrder(page.locator('[data-column="1"]'), page.locator('[data-column="2"]'));
      // The arrow on the % bead points at the bead that it turns.
      const bead = page.locator('[data-bead="p"]');
      await expectOrder(bead.locator(".aim use"), bead.locator("use").first());

      await open(page, "game=super&board=5", "editor");
      await expectOrder(cell(page, "11"), cell(page, "12"));
    });

    test("steps through a game go the way of the arrow keys", async ({ page }) => {
      await open(page, "game=super&moves=55.51.19", "analysis");
      await expectOrder(action(page, "previous"), action(page, "next"));
      await expect(action(page, "previous").locator("use")).toHaveCSS("transform", "none");
      await page.keyboard.press("ArrowLeft");
      await expectMoves(page, "55 51");
      expect(await drawnOrder(page.locator(".signs button", { hasText: "!?" }), ["!", "?"])).toEqual(["!", "?"]);
    });

    test("a review's signs and a minefield's size read as they are written", async ({ page }) => {
      await open(page, `game=super&moves=${dotted(GAMES.xWins)}`, "review");
      const sign = page.locator(".remarks b").first();
      await sign.waitFor({ timeout: 60_000 });
      // Which moves are doubtful depends on the search.
      await sign.evaluate((element) => (element.textContent = "?!"));
      expect(await drawnOrder(sign, ["?", "!"])).toEqual(["?", "!"]);

      await open(page, "game=mines&size=7x12&mines=8&seed=1");
      await page.locator(".bar .rules").click();
      const sides = tag === "fa" ? ["۷", "۱۲"] : ["7", "12"];
      const size = page.locator("dialog :is(p, li)", { hasText: sides[1] }).first();
      expect(await drawnOrder(size, sides)).toEqual(sides);
    });

    test("Latin names keep their places in a line, and words under a board their direction", async ({ page }) => {
      await open(page, "game=super&x=Ada%202&o=Lin!&moves=55.51");
      await page.goto("history");
      const title = page.locator(".cards h3");
      await title.waitFor();
      expect(await drawnOrder(title, ["Ada", "2", "Lin", "!"])).toEqual(["Lin", "!", "Ada", "2"]);
      await open(page, "tdooz", "learn");
      const [green, black] = ["green", "black"].map((side) => speak(tag).say("side_name", { side }));
      expect(await drawnOrder(page.locator(".total"), [green, black])).toEqual([black, green]);
    });

    test("a picture is in the language, with its players on the right", async ({ page }) => {
      await open(page, `game=super&x=Ada&moves=${dotted(GAMES.xWins)}`);
      await page.evaluate(() => {
        const makeAddress = URL.createObjectURL;
        URL.createObjectURL = (blob) => makeAddress(blob.type.includes("svg") ? (window.poster = blob) : blob);
      });
      await guide(page, tag).press("share");
      await guide(page, tag).unfold();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        guide(page, tag).press("share_save_picture", { is_replay: "no" }),
      ]);
      expect(fs.statSync(await download.path()).size).toBeGreaterThan(1000);
      const svg = (await page.evaluate(() => window.poster.text())).replace(STEERING, "");
      expect(svg).toContain(speak(tag).say("headline_win", { name: "Ada", of_match: "no" }));
      expect(svg).toMatch(/<text x='5\d\d' text-anchor='end'[^>]*>Ada</);
    });
  });
}

test("an Arabic name doesn't scramble a German line", async ({ device }) => {
  const page = await device({ locale: "de" });
  await open(page, `game=super&x=${encodeURIComponent("ليلى")}&o=${encodeURIComponent("عمر")}&moves=55.51`);
  await page.goto("history");
  await page.locator(".cards h3").waitFor();
  expect(await drawnOrder(page.locator(".cards h3"), ["ليلى", "عمر"])).toEqual(["ليلى", "عمر"]);
});

test("the scoreboard's short headings aren't broken in Japanese", async ({ device }) => {
  const page = await device({ locale: "ja", viewport: { width: 360, height: 640 } });
  await open(page, `game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
  await play(page, "63");
  await guide(page, "ja").menu("history");
  const lines = await page
    .locator(".ranks thead th")
    .last()
    .evaluate((heading) => {
      const range = new Range();
      range.selectNodeContents(heading);
      return range.getClientRects().length;
    });
  expect(lines).toBe(1);
});

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("numbers, clocks and dates have its digits, and notation doesn't", async ({ page }) => {
    const { menu, unfold, choose, fill, press } = guide(page, "fa");
    await page.clock.setFixedTime(new Date("2027-01-05T12:00"));
    await open(page);
    await menu("new_game");
    await unfold();
    await choose("mines_title");
    await choose("form_custom");
    await fill("mines_option_size", {}, "۷×۶");
    await fill("mines_option_mines", {}, "٨");
    await fill("mines_option_seed", {}, "۱۲");
    await choose("form_custom_clock");
    await fill("form_minutes", {}, "۱۲");
    await fill("form_increment", {}, "۰");
    await press("form_start");
    await expect(page.locator(".tile")).toHaveCount(42);
    await expect(page.locator(".count").first()).toHaveText("۵");
    await expect(page.locator(".clock").last()).toHaveText("۱۲:۰۰");
    expect(await drawnOrder(page.locator(".clock").last(), ["۱۲", "۰۰"])).toEqual(["۱۲", "۰۰"]);
    await expect(cell(page, "g6")).toHaveAccessibleName(/g6/);
    await play(page, "a1");
    await page.goto("history");
    await expect(page.locator(".cards .note")).toContainText("۱۵ دی ۱۴۰۵");
  });

  test("the calendar's week starts on Saturday", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2027-01-02T12:00"));
    await page.goto("puzzles");
    await expect(page.locator(".calendar b").first()).toHaveText("ش");
    await expect(page.locator(".calendar span").nth(-7)).toHaveAttribute("aria-current", "date");
  });

  test("moves can be typed and pasted in its digits", async ({ page }) => {
    await page.goto("import");
    await page.getByRole("textbox").fill("۵۵، ۵۱، ۱۹");
    await guide(page, "fa").press("import_open");
    await expectMoves(page, "55 51 19");
  });
});

test("shortcuts and digits work on other keyboards", async ({ page }) => {
  await open(page);
  // Persian, Arabic, Devanagari and full-width digits, and the French row without Shift.
  for (const [key, digit] of [
    ["۵", 5],
    ["٥", 5],
    ["१", 1],
    ["９", 9],
    ["(", 5],
  ])
    await type(page, key, `Digit${digit}`);
  await expectMoves(page, "55 51 19 95");
  await type(page, "ع", "KeyU");
  await type(page, "я", "KeyZ", { ctrlKey: true });
  await expectMoves(page, "55 51");
  await type(page, "ق", "KeyR");
  await expectMoves(page, "55 51 19");
  await type(page, "و", "Comma");
  await expectMoves(page, "55 51");
  await type(page, "ز", "Period");
  await expectMoves(page, "55 51 19");
  // A Latin keyboard's letters count wherever they lie.
  await type(page, "g", "KeyU");
  await type(page, "z", "KeyY", { ctrlKey: true });
  await expectMoves(page, "55 51");
  await type(page, "؟", "Slash", { shiftKey: true });
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
});

test("a board's name takes the case that its sentence needs, and a count its plural", async ({ device }) => {
  const page = await device({ locale: "ru" });
  await open(page, "game=super&moves=53");
  await expect(narration(page)).toContainText("правом верхнем поле");
  await expect(cell(page, "35")).toHaveAccessibleName(/^Правое верхнее поле, центральная клетка/);
  const units = [];
  for (const mines of [34, 36, 40]) {
    await page.goto("about:blank");
    await open(page, `game=mines&mines=${mines}`);
    units.push(`${await bare(page.locator(".count").first())} ${await bare(page.locator(".score small").first())}`);
  }
  expect(units).toEqual(["21 флажок", "22 флажка", "25 флажков"]);
});

test("a list is joined as the language joins it", async ({ device }) => {
  const page = await device({ locale: "zh-CN" });
  await open(page, "game=mines&line=9");
  await expect(page.getByRole("alert")).toContainText("3、4、5");
});
