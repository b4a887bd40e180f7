import { GAMES, button, cards, choose, chooseFile, expect, exported, menu, open, test } from "./helpers.js";

const MEGABYTE = 1024 * 1024;

/** Finished games between so many pairs of players, as the first release exported them. */
function saves(count, note = "") {
  const save = (_, index) =>
    `[Format "1"]\n[Game "super"]\n[Options "closed=next tiebreak=draw first=x"]\n[Note "${note}"]\n` +
    `[X "Player ${index}"]\n[Save "1"]\n[Id "${(index + 1).toString(16).padStart(16, "0")}"]\n` +
    `[Cursor "17"]\n\n${GAMES.xWins}\n\n`;
  return Array.from({ length: count }, save).join("");
}

async function importAll(page, content, count) {
  await page.goto("import");
  await chooseFile(page, content);
  await button(page, `Import ${count} games`).click({ timeout: 60_000 });
  await expect(page.getByText(`Finished (${count})`)).toBeVisible({ timeout: 60_000 });
}

test("a backup brings the settings, and adds its puzzles and lessons to those here", async ({ page, device }) => {
  await open(page, "game=super&moves=55");
  const settings = { "sttt.1.theme": "dark", "sttt.1.name": "Zoë", "sttt.1.lesson.mines": "done" };
  const keep = (each, all) => each.evaluate((given) => void Object.assign(localStorage, given), all);
  await keep(page, { ...settings, "sttt.1.puzzles": " 0eabbcec", "sttt.1.identity": "secret" });
  await menu(page, "History");
  const backup = await exported(page);
  expect(backup).not.toContain("secret");

  for (const [choice, wanted, theme] of [
    ["Use the file's", settings, "dark"],
    ["Keep mine", { "sttt.1.name": "Lin", "sttt.1.lesson.mines": "done" }, "system"],
  ]) {
    const other = await device();
    await other.goto("import");
    await keep(other, { "sttt.1.puzzles": " ffff0000", "sttt.1.name": "Lin" });
    await chooseFile(other, backup);
    await choose(other, choice);
    await button(other, "Import 1 game").click();
    await expect(cards(other)).toHaveCount(1);
    await expect(other.locator("html")).toHaveAttribute("data-theme", theme);
    const stored = await other.evaluate(() => ({ ...localStorage }));
    expect(stored).toMatchObject({ ...wanted, "sttt.1.puzzles": " 0eabbcec ffff0000" });
  }
});

test("a backup with no games still brings progress", async ({ page, device }) => {
  await page.addInitScript(() => localStorage.setItem("sttt.1.puzzles", " 0eabbcec"));
  await page.goto("history");
  const backup = await exported(page);
  const other = await device();
  await other.goto("import");
  await chooseFile(other, backup);
  await button(other, "Import settings and progress").click();
  await expect(other).toHaveURL(/history/);
  expect(await other.evaluate(() => localStorage["sttt.1.puzzles"])).toBe(" 0eabbcec");
});

test("an export past the limit for other files comes back whole", async ({ page, device }) => {
  await importAll(page, saves(1100, "é".repeat(8000)), 1100);
  const backup = await exported(page);
  expect(Buffer.byteLength(backup)).toBeGreaterThan(16 * MEGABYTE);
  const other = await device();
  await importAll(other, backup, 1100);
  expect((await exported(other)).split("\n\n").sort()).toEqual(backup.split("\n\n").sort());
});

test("reading and importing show their progress, and each can be cancelled", async ({ page }) => {
  const file = saves(20_000);
  await page.goto("import");
  await chooseFile(page, file);
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar").or(button(page, "Import 20000 games"))).toHaveCount(0);

  await chooseFile(page, file);
  await button(page, "Import 20000 games").click({ timeout: 60_000 });
  await expect(page.getByRole("progressbar", { name: "Importing…" })).toHaveAttribute("value", /^0\.\d/);
  await button(page, "Cancel").click();
  const report = await page.getByRole("status").textContent();
  const [, count] = /^Imported (\d+) games\. Importing the file again adds the rest\.$/.exec(report);
  expect(Number(count)).toBeLessThan(20_000);
  await menu(page, "History");
  await expect(page.getByText(`Finished (${count})`)).toBeVisible();
});

test("the scoreboard has pages", async ({ page }) => {
  await importAll(page, saves(250), 250);
  await expect(page.locator("tbody tr")).toHaveCount(25);
  await expect(page.locator("tbody tr").first()).toHaveText("1Player 02100");
  for (let turn = 0; turn < 10; turn++) await button(page, "Next").click();
  await expect(page.getByText("251–251 of 251")).toBeVisible();
  await expect(page.locator("tbody tr")).toHaveText(["251O000250"]);
});

test("an imported name is as short as a typed one, and eight million lines are refused", async ({ page }) => {
  await page.goto("import");
  await chooseFile(page, "a\n".repeat(8 * MEGABYTE));
  await expect(page.getByRole("alert")).toContainText("256 KB");
  await chooseFile(page, `[Game "super"]\n[X "${"n".repeat(9000)}"]\n55`);
  await button(page, "Open game").click();
  await expect(page.locator(".who bdi").first()).toHaveText("n".repeat(40));
});
