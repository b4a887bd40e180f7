// A walk through every screen, in any language. Each part gets a guide, and shows it each screen.

import {
  EIGHT_MINES,
  GAMES,
  action,
  cell,
  chooseFile,
  dotted,
  expect,
  listShown,
  open,
  play,
  saveAgainst,
} from "./helpers.js";

// In a script that no catalogue has, so that they are told from its words.
const FIRST = "Αλεξάνδρα Παπαδοπούλου";
const SECOND = "Νίκος";
const named = (first, second) => `${first}=${encodeURIComponent(FIRST)}&${second}=${encodeURIComponent(SECOND)}`;
const SUPER = `game=super&${named("x", "o")}`;
const TDOOZ = `game=tdooz&first=green&${named("green", "black")}`;
const MINES_WON = `${EIGHT_MINES}&${named("x", "o")}&moves=a1.e1f.a6f.e4f.b6f.e6f.c6f`;
const GAME_PARTS = [".score.side-a", ".score.side-b", ".controls"];

/** Works a page by the keys of its words. `inspect` gets the page, the screen's name, and what must be in view. */
export function guideFor(page, { like }, inspect) {
  const top = () => page.locator("dialog[open], body:not(:has(dialog[open]))");
  const control = (key, values) => {
    const name = like(key, values);
    return top().getByRole("button", { name }).or(top().getByRole("link", { name })).first();
  };
  const guide = {
    page,
    control,
    look: (name, ...fits) => inspect(page, name, fits),
    press: (key, values) => control(key, values).click(),
    choose: (key, values) =>
      top()
        .getByRole("radio", { name: like(key, values) })
        .first()
        .check(),
    fill: (key, values, text) => page.getByRole("textbox", { name: like(key, values) }).fill(text),
    wait: (key, values) => expect(top().getByText(like(key, values)).filter({ visible: true }).first()).toBeVisible(),
    menu: async (key) => {
      await guide.press("menu");
      await page.locator("dialog .menu").waitFor();
      await guide.press(key);
    },
    unfold: async () => {
      await top().locator("summary").first().waitFor();
      for (const summary of await top().locator("summary").all()) await summary.click();
    },
  };
  return guide;
}

async function homeAndForms({ page, look, press, choose, fill, wait, menu, unfold }) {
  await page.route("**/app.wasm", () => {});
  for (const address of ["./", "play"]) {
    await page.goto(address, { waitUntil: "commit" });
    await page.locator("#placeholder h1:visible").waitFor();
    await look(`placeholder-${address.replace("./", "home")}`);
  }
  await page.unrouteAll();
  await page.goto("./");
  await action(page, "daily").waitFor();
  await look("home");
  await action(page, "language").click();
  await wait("language_model_made");
  await look("languages");
  await press("close");
  await action(page, "computer").click();
  await wait("form_start");
  await look("new-computer");
  await choose("form_two_players");
  await fill("names_of_side", { side: "x" }, FIRST);
  await look("new-two");
  await unfold();
  await choose("form_for_player", { who: "named", name: "Αλεξάνδρα Παπ…" });
  await look("new-head-start");
  await choose("mines_title");
  await choose("form_custom");
  await choose("form_custom_clock");
  await fill("mines_option_size", {}, "3x3");
  await press("form_start");
  await look("new-refused");
  await open(page, `${SUPER}&moves=55.51`);
  await press("menu");
  await wait("share");
  await look("menu");
  await unfold();
  await look("settings");
  await press("shortcuts");
  await wait("keys_list_do");
  await look("shortcuts");
  await press("close");
  await menu("names_title");
  await wait("names_save");
  await look("names");
  await page.goto("./");
  await wait("home_in_progress");
  await look("home-in-progress");
}

async function gameOfSuper({ page, look, press, choose, wait, menu, unfold }) {
  await open(page);
  await look("first", ".final-board", ...GAME_PARTS);
  await open(page, `${SUPER}&moves=51.15.52.25.53.36.64.45`);
  await listShown(page);
  await look("super", ".final-board", ...GAME_PARTS);
  await cell(page, "55").click({ force: true });
  await look("refusal", ".final-board", ...GAME_PARTS);
  await press("hint");
  await page.locator(".target").waitFor();
  await look("hint", ".final-board", ...GAME_PARTS);
  await action(page, "moves").click();
  await page.keyboard.press(",");
  await wait("back_to_game");
  await look("looking-back", ".final-board", ...GAME_PARTS);
  await page.locator("h1 button").click();
  await wait("super_rule_sending");
  await look("rules-in-force");
  await page.goto("about:blank");
  await open(page, `${SUPER}&moves=${dotted(GAMES.xWins.slice(0, -3))}`);
  await play(page, "63");
  await page.locator(".lead").waitFor();
  await look("result", ".final-board", ...GAME_PARTS);
  await press("share");
  await wait("share_game");
  await look("share");
  await unfold();
  await look("share-unfolded");
  await open(page, `${SUPER}&moves=${dotted(GAMES.draw)}`);
  await wait("headline_draw");
  await look("draw", ".final-board", ...GAME_PARTS);
  await open(page, "game=super&moves=55.55");
  await page.getByRole("alert").waitFor();
  await look("banner");
  await press("dismiss");

  await menu("new_game");
  await unfold();
  await choose("clock_name", { minutes: 10, seconds: 0 });
  await choose("form_goal", { goal: 5 });
  await press("form_start");
  await play(page, GAMES.xWins.slice(0, -3));
  await look("match", ".final-board", ...GAME_PARTS);
  await action(page, "table").click();
  await look("table", ".final-board", ...GAME_PARTS);
  await play(page, "63");
  await look("table-result");
}

async function otherGames({ page, look, press, wait }) {
  await open(page, `game=mines&seed=7&${named("x", "o")}`);
  await look("mines-start", ".minefield", ...GAME_PARTS);
  await play(page, "h8");
  await press("hint");
  await page.locator(".target").waitFor();
  await look("mines", ".minefield", ...GAME_PARTS);
  await press("undo");
  await wait("undo_anyway");
  await look("mines-undo");
  await open(page, MINES_WON);
  await action(page, "again").waitFor();
  await look("mines-result", ".minefield", ...GAME_PARTS);
  await open(page, `${TDOOZ}&moves=${dotted(GAMES.greenWins.split(" ").slice(0, 40).join(" "))}`);
  await page.locator(".breakdown button").first().click();
  await look("tdooz", ".rack", ...GAME_PARTS);
  await open(page, `${TDOOZ}&moves=${dotted(GAMES.blackWins)}`);
  await action(page, "again").waitFor();
  await look("tdooz-result", ".rack", ...GAME_PARTS);
  for (const [name, save] of [
    ["ladder-won", saveAgainst("o", 2, GAMES.xWins)],
    ["ladder-lost", saveAgainst("x", 4, GAMES.xWins)],
  ]) {
    await page.goto("import");
    await chooseFile(page, save);
    await press("import_open");
    await action(page, "ladder").waitFor();
    await look(name, ".final-board", ...GAME_PARTS);
  }
  await open(page, `${TDOOZ}&moves=4.4d.5s.3p`);
  await page.goto("history");
  await wait("scoreboard");
  await look("history");
}

async function learning({ page, look, press, wait, control }) {
  for (const [game, board, steps] of [
    ["super", ".final-board", 6],
    ["mines", ".minefield", 4],
    ["tdooz", ".rack", 4],
  ]) {
    await open(page, game, "learn");
    await page.locator(board).waitFor();
    for (let step = 1; step <= steps; step++) {
      await look(`lesson-${game}-${step}`, board, ".coach", ".controls");
      if (step < steps) await press("lesson_skip");
    }
    await page.goto(`rules#${game}`);
    await wait("rules_presets");
    await look(`rules-${game}`);
  }
  await page.clock.setFixedTime(new Date("2027-01-05T12:00"));
  await open(page, "daily", "puzzles");
  await look("puzzle", ".final-board", ".controls");
  await press("hint");
  await page.locator(".box:has(.target)").click();
  await control("daily_share").waitFor();
  await look("daily-solved", ".final-board", ".controls");
  await page.goto("puzzles");
  await control("daily_share").waitFor();
  await look("puzzles");
  await page.goto("nowhere");
  await wait("not_found_title");
  await look("not-found");
  await page.goto(`embed#${SUPER}&moves=55.51`);
  await action(page, "previous").waitFor();
  await look("embed");
}

async function studying({ page, look, press, wait, menu, control }) {
  for (const [name, fragment, board] of [
    ["super", `${SUPER}&moves=${dotted(GAMES.xWins)}`, ".final-board"],
    ["tdooz", `${TDOOZ}&moves=4d.4.5.1.6p.1.3.1.7.8`, ".rack"],
    ["mines", MINES_WON, ".minefield"],
  ]) {
    await open(page, fragment, "review");
    await page.locator(board).waitFor();
    await control("review_next").click({ timeout: 60_000 });
    await page.locator(".target").waitFor();
    await look(`review-${name}`, board, ".coach", ".controls");
  }
  const start = `xxx--o---/${"---------/".repeat(3)}-x--o----/${"---------/".repeat(3)}xoxxoooxx`;
  await open(page, `game=super&start=${start}&board=1`, "editor");
  await look("editor", ".final-board", ".panel > .controls");
  await page.goto("import");
  await page.getByRole("textbox").fill(`1. 44 45! 2. 51 (2. 56 {${SECOND}} 68 (2... 66)) 13`);
  await wait("import_open_study");
  await look("import");
  await press("import_open_study");
  await wait("analysis_best_lines");
  await look("study", ".final-board", ".controls");
  await press("study_comment");
  await look("study-notes");
  await menu("history");
  await wait("history_studies", { count: 1 });
  await look("history-studies");
}

async function withFriend({ page, look, press, fill, wait, unfold, control }, guest) {
  await page.goto("live");
  await fill("form_name", {}, FIRST);
  await look("invite");
  await unfold();
  await look("invite-unfolded");
  await action(page, "invite").click();
  await wait("live_awaiting_guest");
  await look("lobby");
  await guest.page.goto(page.url());
  await guest.fill("form_name", {}, SECOND);
  await guest.look("join");
  await action(guest.page, "join").click();
  await page.locator('[data-cell="55"]:not([aria-disabled=true])').waitFor();
  await play(page, "55");
  await guest.page.locator('[data-moves="55"]').waitFor();
  await look("live", ".final-board", ...GAME_PARTS);
  await press("live_offer_draw");
  await guest.control("live_decline").waitFor();
  await look("live-asked", ".final-board", ...GAME_PARTS);
  await guest.look("live-offer", ".final-board", ...GAME_PARTS);
  await guest.press("live_decline");
  await press("live_react");
  await control("reaction_hello").waitFor();
  await look("live-reactions");
  await press("reaction_hello");
  await guest.press("live_resign");
  await guest.look("live-resigning", ".final-board", ...GAME_PARTS);
  await guest.press("live_resign_yes");
  await control("live_rematch").waitFor();
  await look("live-result", ".final-board", ...GAME_PARTS);
  await page.goto("live");
  await press("by_link_start");
  await page.locator(".by-link button").first().waitFor();
  await play(page, "55");
  await control("by_link_send_move").waitFor();
  await look("by-link", ".final-board");
}

export const TOUR = { homeAndForms, gameOfSuper, otherGames, learning, studying, withFriend };
