// Choosing a language, loading only that one, and what must not depend on it.

import fs from "node:fs";
import { languageTags } from "../../scripts/site/languages.js";
import {
  EIGHT_MINES,
  GAMES,
  action,
  assemble,
  button,
  cards,
  cell,
  choose,
  chooseFile,
  dotted,
  expect,
  expectAccessible,
  expectMoves,
  narration,
  open,
  play,
  settled,
  takeCharge,
} from "./helpers.js";
import { alternate, pair, test } from "./live-helpers.js";
import { guideFor } from "./tour.js";
import { STEERING, speak } from "./words.js";

const NAMES = "English|العربية|Deutsch|Español|فارسی|Français|हिन्दी|日本語|Português (Brasil)|Русский|简体中文".split(
  "|",
);
const RIGHT_TO_LEFT = ["ar", "fa"];

const guide = (page, tag) => guideFor(page, speak(tag));
const option = (page, tag) => page.locator(`.languages [lang="${tag}"]`);

async function expectLanguage(page, tag) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.locator("html")).toHaveAttribute("dir", RIGHT_TO_LEFT.includes(tag) ? "rtl" : "ltr");
  await expect(guide(page, tag).control("menu")).toBeVisible();
}

async function openPicker(page) {
  await page.locator(".bar > button").last().click();
  await page.locator("dialog summary").click();
  await action(page.locator("dialog"), "language").click();
}

async function switchTo(page, tag) {
  await openPicker(page);
  await option(page, tag).click();
  await expectLanguage(page, tag);
}

const prefer = (page, languages) =>
  page.addInitScript((list) => Object.defineProperty(navigator, "languages", { value: list }), languages);

/** The languages of the files that the server is asked for, by anyone. */
function watchDownloads(site) {
  const tags = new Set();
  site.host = (path, usual) => {
    const tag = /\/([\w-]+)\.(?:txt|rest\.txt|page\.json)$/.exec(path) ?? /\.([\w-]+)\.webmanifest$/.exec(path);
    if (tag) tags.add(tag[1]);
    return usual(path);
  };
  return tags;
}

const isKept = (page, tag) =>
  expect
    .poll(() =>
      page.evaluate(async (language) => {
        const { base, release } = document.documentElement.dataset;
        const names = ["txt", "rest.txt", "page.json"].map((end) => `${base}release/${release}/${language}.${end}`);
        return (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean);
      }, tag),
    )
    .toBe(true);

test.describe("the choice", () => {
  test("follows the browser's list", async ({ device }) => {
    for (const [list, tag] of [
      [["nl", "de-AT", "en"], "de"],
      [["en-GB", "de"], "en"],
      [["pt-PT"], "pt-BR"],
      [["zh-CN"], "zh-Hans"],
      [["FA-ir"], "fa"],
      [["sw", "ko"], "en"],
      [[], "en"],
    ]) {
      const page = await device();
      await prefer(page, list);
      await open(page);
      await expectLanguage(page, tag);
      await page.close();
    }
  });

  test("is made on Home by each language's own name, is remembered, and can go back to the browser", async ({
    page,
  }) => {
    await prefer(page, ["fr"]);
    await page.goto("./");
    for (const tag of languageTags()) {
      await action(page, "language").click();
      await expect(page.locator(".languages button")).toHaveText(NAMES);
      await option(page, tag).click();
      await expectLanguage(page, tag);
      await expect(page).toHaveTitle(speak(tag).like("app_name"));
      await expect(action(page, "language")).toBeFocused();
    }
    await page.reload();
    await expectLanguage(page, "zh-Hans");
    await action(page, "language").click();
    await guide(page, "zh-Hans").wait("language_model_made");
    await expectAccessible(page);
    await guide(page, "zh-Hans").press("language_automatic");
    await expectLanguage(page, "fr");
    await page.reload();
    await expectLanguage(page, "fr");
  });

  test("ignores a stored language that there isn't", async ({ page }) => {
    await prefer(page, ["es"]);
    await page.addInitScript(() => localStorage.setItem("sttt.1.language", "../tlh"));
    await open(page);
    await expectLanguage(page, "es");
  });

  test("keeps the game without a reload, even with no storage", async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
      }
    });
    await open(page);
    await play(page, "55 51");
    await switchTo(page, "ar");
    await expect(page.getByRole("alert")).toHaveText(speak("ar").like("banner_not_saved"));
    await play(page, "19");
    await page.keyboard.press("u");
    await expectMoves(page, "55 51");
    await expect(cell(page, "19")).toHaveAccessibleName(/^[^a-z]+$/);
  });

  test("keeps a lesson's step, a puzzle's try, an analysis's place and a pasted text", async ({ page }) => {
    await open(page, "super", "learn");
    await page.locator(".box:has(.target)").click();
    await switchTo(page, "de");
    await guide(page, "de").wait("super_step_board_praise");
    await guide(page, "de").press("next");
    await guide(page, "de").wait("super_step_sending_task");

    await page.clock.setFixedTime(new Date("2027-01-09T12:00"));
    await open(page, "daily", "puzzles");
    await guide(page, "de").press("hint");
    const before = await page.locator("[data-moves]").getAttribute("data-moves");
    await page.locator(".box:has(.target)").click();
    await expectMoves(page, new RegExp(`^${before} \\d\\d \\d\\d$`));
    const after = await page.locator("[data-moves]").getAttribute("data-moves");
    await switchTo(page, "ru");
    await expectMoves(page, after);
    await guide(page, "ru").press("try_again");
    await expectMoves(page, before);

    await open(page, "game=super&moves=55.51.19", "analysis");
    await action(page, "previous").click();
    await switchTo(page, "ja");
    await expectMoves(page, "55 51");

    await page.goto("import");
    await page.getByRole("textbox").fill("55 51");
    await switchTo(page, "hi");
    await expect(page.getByRole("textbox")).toHaveValue("55 51");
  });

  test("keeps a hint and an earlier position, and another tab follows", async ({ page, context }) => {
    await open(page, "game=super&moves=55.51");
    await guide(page, "en").press("hint");
    await page.locator(".target").waitFor();
    const other = await context.newPage();
    await other.goto("rules");
    await switchTo(other, "fr");
    await expectLanguage(page, "fr");
    await expect(page.locator(".target")).toBeVisible();
    await expect(narration(page)).toContainText("Indice");
    await page.keyboard.press(",");
    await switchTo(page, "de");
    await expectMoves(page, "55");
    await expectLanguage(other, "de");
  });

  test("keeps what the next tap will do", async ({ page }) => {
    await open(page, `${EIGHT_MINES}&moves=a1`);
    await button(page, "Flag").click();
    await switchTo(page, "de");
    await cell(page, "e1").click();
    await expectMoves(page, "a1 e1f");

    await open(page, "game=tdooz&moves=4");
    await page.locator('[data-bead="d"]').click();
    await switchTo(page, "es");
    await play(page, "4 4");
    await expectMoves(page, "4 4$ 4");
  });

  test("keeps what the next tap will do in a live game", async ({ page, device }) => {
    const [host, guest] = await pair(page, device, () => choose(page, /^Mine-tac-toe/));
    await alternate([host, guest], "a1");
    await expect(guest).toHaveTitle(/Your turn/);
    await button(guest, "Flag").click();
    await switchTo(guest, "de");
    await expect(guide(guest, "de").control("mines_switch_flag")).toHaveAttribute("aria-pressed", "true");
    await guest.close();
  });

  test("keeps the editor's brush and its steps", async ({ page }) => {
    await open(page, "", "editor");
    await cell(page, "55").click();
    await choose(page, "Place O");
    await cell(page, "51").click();
    await switchTo(page, "es");
    await guide(page, "es").press("undo");
    await cell(page, "52").click();
    await expect(page).toHaveURL(/-o--x----/);
  });

  test("keeps an open move list, the scoreboard's filters and the game chosen on Home", async ({ page }) => {
    const radio = (tag, key) => page.getByRole("radio", { name: speak(tag).like(key) });
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, "game=super&moves=55.51");
    await action(page, "moves").click();
    await switchTo(page, "de");
    await expect(page.locator(".move-list")).toBeVisible();

    await open(page, `game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
    await play(page, "63");
    await guide(page, "de").menu("history");
    for (const key of ["scoreboard_today", "super_title"]) await radio("de", key).check();
    await switchTo(page, "fr");
    for (const key of ["scoreboard_today", "super_title"]) await expect(radio("fr", key)).toBeChecked();

    await page.goto("./");
    await page.getByRole("radio", { name: "Tdooz" }).check();
    await switchTo(page, "es");
    await expect(page.getByRole("radio", { name: "Tdooz" })).toBeChecked();
  });

  test("says so when a language can't be loaded, and changes nothing", async ({ page, errors }) => {
    errors.allow(/ERR_FAILED/);
    await open(page);
    await page.route("**/de.rest.txt", (route) => route.abort());
    await openPicker(page);
    await option(page, "de").click();
    await expect(page.getByRole("alert")).toHaveText("That language could not be loaded. Check your connection.");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    expect(await page.evaluate(() => localStorage.getItem("sttt.1.language"))).toBeNull();
    await page.unrouteAll();
    await option(page, "de").click();
    await expectLanguage(page, "de");
  });

  test("is the last one made, when an earlier one is slow to come", async ({ page }) => {
    await open(page);
    const slow = new Promise((resolve) => page.route("**/de.txt", resolve));
    await openPicker(page);
    await option(page, "de").click();
    await option(page, "es").click();
    await expectLanguage(page, "es");
    await Promise.all([page.waitForResponse("**/de.txt"), (await slow).continue()]);
    await play(page, "55");
    await expectLanguage(page, "es");
    expect(await page.evaluate(() => localStorage.getItem("sttt.1.language"))).toBe("es");
  });
});

test.describe("loading", () => {
  test.use({ locale: "ru-RU" });

  test("shows no English while the words or the app are on their way", async ({ page }) => {
    const words = new Promise((resolve) => page.route("**/ru.page.json", resolve));
    await page.route("**/app.wasm", () => {});
    await page.goto("play");
    await page.waitForFunction(() => getComputedStyle(document.documentElement).getPropertyValue("--ground"));
    expect(await page.evaluate(() => [document.title, document.body.innerText.trim()])).toEqual(["", ""]);
    await (await words).continue();
    await guide(page, "ru").wait("site_loading");
    await expect(page).toHaveTitle(speak("ru").like("app_name"));
    expect(await page.evaluate(() => document.body.innerText)).not.toMatch(/[a-z]/i);
  });

  test("says in the language that the app couldn't be loaded", async ({ page, errors }) => {
    errors.allow(/./);
    await page.route("**/app.wasm", (route) => route.abort());
    await page.goto("play");
    await expect(page.getByRole("alert")).toHaveText(speak("ru").like("site_load_failure"));
  });

  test("falls back on English where the language is missing", async ({ page, site }) => {
    site.host = (path, usual) => usual(path.includes("/ru.") ? "/" : path);
    await open(page);
    await expectLanguage(page, "en");
  });

  test("names the installed app in the language", async ({ page }) => {
    await open(page);
    const manifest = () => page.evaluate(() => document.querySelector("link[rel=manifest]").href);
    const name = async () => (await (await page.request.get(await manifest())).json()).name;
    expect(await name()).toBe(speak("ru").say("app_name"));
    await switchTo(page, "en");
    expect(await name()).toBe("Super Tic-Tac-Toe");
  });

  test.describe("with the offline cache", () => {
    test.use({ serviceWorkers: "allow" });

    test("fetches only the languages used, and has them offline", async ({ page, site, errors }) => {
      errors.allow(/ERR_FAILED|ERR_CONNECTION/);
      const downloads = watchDownloads(site);
      await open(page);
      await takeCharge(page);
      await isKept(page, "ru");
      expect([...downloads]).toEqual(["ru"]);
      await switchTo(page, "fa");
      await isKept(page, "fa");
      expect([...downloads]).toEqual(["ru", "fa"]);

      site.close();
      await page.goto("rules");
      await expectLanguage(page, "fa");
      await guide(page, "fa").wait("super_rule_sending");
      await switchTo(page, "ru");
      // As when the browser's language is changed with no network.
      await page.addInitScript(() => Object.defineProperty(navigator, "onLine", { value: false }));
      for (const missing of ["ja", "en"]) {
        await page.evaluate((tag) => localStorage.setItem("sttt.1.language", tag), missing);
        await page.reload();
        await expectLanguage(page, "fa");
      }
    });

    test("a new release is kept in the language in use", async ({ page, site, errors }, { outputDir }) => {
      errors.allow(/ERR_FAILED|ERR_CONNECTION/);
      await open(page);
      await takeCharge(page);
      const first = await page.locator("html").getAttribute("data-release");
      const downloads = watchDownloads(site);
      site.root = assemble(`${outputDir}/next`, "/", { SITE_ORIGIN: "https://example.org" });
      await page.evaluate(async () => {
        const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
        await (await navigator.serviceWorker.ready).update();
        await changed;
      });
      site.close();
      await page.goto("history");
      await expectLanguage(page, "ru");
      await expect(page.locator("html")).not.toHaveAttribute("data-release", first);
      expect([...downloads]).toEqual(["ru"]);
    });
  });
});

test.describe("what is stored and sent", () => {
  async function exportAll(page, tag) {
    await settled(page);
    await page.goto("history");
    const [download] = await Promise.all([page.waitForEvent("download"), guide(page, tag).press("history_export")]);
    return fs.readFileSync(await download.path(), "utf8");
  }

  /** Plays a game between unnamed players and a move against the computer, and keeps a study. */
  async function playAndExport(page, tag) {
    const { press } = guide(page, tag);
    await open(page, `game=tdooz&first=green&moves=${dotted(GAMES.greenWins.slice(0, -2))}`);
    await play(page, "4");
    await open(page, "game=super&moves=55.51", "analysis");
    await press("study_keep");
    await expect(page).toHaveURL(/saved=/);
    return exportAll(page, tag);
  }

  const withoutChance = (file) => file.replace(/^\[(Id|Elapsed|Revision|Saved|Updated) .*\n/gm, "");

  test("is the same in Persian as in English, and opens in Japanese", async ({ device }) => {
    const [english, persian, japanese] = await Promise.all(["en", "fa", "ja"].map((locale) => device({ locale })));
    const file = await playAndExport(persian, "fa");
    expect(withoutChance(file)).toBe(withoutChance(await playAndExport(english, "en")));

    const { say } = speak("ja");
    await japanese.goto("import");
    await chooseFile(japanese, file);
    await guide(japanese, "ja").press("import_all_with_studies", { games: 1, studies: 1 });
    const [first, second] = ["green", "black"].map((side) => say("side_name", { side }));
    await expect(cards(japanese).locator("h3")).toContainText([say("versus", { first, second })]);
    await guide(japanese, "ja").wait("study_name_for", { subject: say("super_preset_next") });
  });

  test("tallies go on across a change of language", async ({ page }) => {
    await open(page, `game=super&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
    await play(page, "63");
    await switchTo(page, "de");
    await action(page, "again").click();
    await play(page, GAMES.xWins);
    await expect(page.locator(".lead")).toHaveText(speak("de").like("standing_level", { each: 1, draws: 0 }));
  });

  test("a Persian name keeps its half-space through a link and a record", async ({ device }) => {
    const name = "علی\u200cرضا";
    const [persian, spanish] = await Promise.all(["fa", "es"].map((locale) => device({ locale })));
    await open(persian, `game=super&x=${encodeURIComponent(name)}&moves=55.51`);
    await guide(persian, "fa").menu("share");
    await guide(persian, "fa").unfold();
    const [link, record] = await persian.locator("dialog textarea").evaluateAll((all) => all.map(({ value }) => value));
    await spanish.goto(link);
    await expectMoves(spanish, "55 51");
    expect(await spanish.locator(".who").first().textContent()).toBe(name);
    await spanish.goto("import");
    await spanish.getByRole("textbox").fill(record);
    expect((await cards(spanish).locator("h2").textContent()).replace(STEERING, "")).toContain(name);
  });

  test("a live game is played between two languages, and goes on through a change", async ({ device }) => {
    const [host, guest] = await Promise.all(["ar", "ja"].map((locale) => device({ locale })));
    await host.goto("live");
    await guide(host, "ar").fill("form_name", {}, "प्रियंका");
    await action(host, "invite").click();
    await guide(host, "ar").wait("live_awaiting_guest");
    await guest.goto(host.url());
    await guide(guest, "ja").wait("live_invited_by", { name: "प्रियंका" });
    await action(guest, "join").click();
    await expect(cell(host, "55")).not.toHaveAttribute("aria-disabled", "true");
    await play(host, "55");
    await expectMoves(guest, "55");
    await switchTo(guest, "ru");
    await expect(cell(guest, "51")).not.toHaveAttribute("aria-disabled", "true");
    await play(guest, "51");
    await expectMoves(host, "55 51");
    await guide(host, "ar").press("live_react");
    await guide(host, "ar").press("reaction_nice_move");
    await expect(guest.locator(".presence")).toContainText(speak("ru").say("reaction_nice_move"));
    await guide(guest, "ru").press("live_offer_draw");
    await guide(host, "ar").press("live_accept");
    await expect(narration(host)).toContainText(speak("ar").say("result_agreed"));
    await expect(narration(guest)).toContainText(speak("ru").say("result_agreed"));
    await Promise.all([host.close(), guest.close()]);
  });
});
