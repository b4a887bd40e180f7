import { freePort, startBroker } from "../../scripts/site/broker.js";
import { readRoutes } from "../../scripts/site/routes.js";
import { EIGHT_MINES, GAMES, button, dotted, expect, test } from "./helpers.js";
import { speak } from "./words.js";

const SEEDS = (process.env.WALK_SEEDS ?? "1 2 3 4").split(" ").map(Number);
const STEPS_A_ROUTE = 16;
const KEYS = "u r h n f m p ? , . 1 5 9 Enter Space Escape Tab Home End ArrowLeft ArrowRight".split(" ");
const FRAGMENTS = [
  "",
  "mines",
  "0eabbcec",
  "game=super&moves=55.55",
  "game=super&id=00000000000000ab&x=Ada&moves=55.51",
  "game=super&id=00000000000000ab&moves=55.52&ended=time-x",
  "game=super&board=5&moves=55.51&notes=55+%7bwhy%7d+51+%2852%29",
  "game=tdooz&first=green&moves=4.4d",
  `${EIGHT_MINES}&moves=a1`,
  `game=super&moves=${dotted(GAMES.xWins)}`,
];
const TEXTS = ["", "Zoë", "-1", "4 4", "55 51 19", "<b>"];

/** Numbers from 0 up to 1, by the minimal standard generator. */
function generator(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page. Picks a kind of control first, or the walk would only ever tap cells. */
function spotToClick([kindDraw, draw]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const kinds = [
    ":is([data-cell], [data-column]):not([aria-disabled])",
    ".stage button",
    ".move-list button",
    ".controls > :is(a, button), .banner button",
    ":is(a, button):not(.stage *, .move-list *)",
    "label:not(:has([type=file]))",
  ]
    .map((selector) => [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility()))
    .filter((elements) => elements.length > 0);
  const elements = kinds[Math.floor(kindDraw * kinds.length)] ?? [];
  const element = elements[Math.floor(draw * elements.length)];
  element?.scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = (element ?? document.body).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, name: element?.textContent.slice(0, 30) };
}

for (const seed of SEEDS) {
  test(`a random walk from seed ${seed} meets no error and no dead page`, async ({ page, site }) => {
    const relay = await startBroker(await freePort());
    site.relay = relay.url;
    const random = generator(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const routes = readRoutes();
    const trail = [];

    const visit = async (route) => {
      const address = `${site.url}${route}#${pick(FRAGMENTS)}`.replace(/#$/, "");
      await page.goto(address);
      return address;
    };
    const click = async (clickCount) => {
      const { x, y, name } = await page.evaluate(spotToClick, [random(), random()]);
      await page.mouse.click(x, y, { clickCount });
      return `${clickCount} on ${name}`;
    };
    const press = async (key) => page.keyboard.press(key).then(() => key);
    const type = async (text) => page.keyboard.insertText(text).then(() => `type ${text}`);
    const go = async (way) => page[way]({ waitUntil: "commit" }).then(() => way);
    const actions = [
      ...Array(11).fill(() => click(1)),
      () => click(2),
      ...Array(3).fill(() => press(pick(KEYS))),
      () => type(pick(TEXTS)),
      () => go("goBack"),
      () => go(pick(["goForward", "goForward", "reload"])),
      () => visit(Object.assign(new URL(page.url()), { hash: "" }).href.slice(site.url.length)),
    ];

    try {
      for (let step = 0; step < STEPS_A_ROUTE * routes.length; step++) {
        const leg = step / STEPS_A_ROUTE;
        const isLost = !page.url().startsWith(site.url);
        const act = Number.isInteger(leg) || isLost ? () => visit(routes[Math.floor(leg)]) : pick(actions);
        trail.push(await act());
        if (!page.url().startsWith(site.url)) continue;
        await expect(page.locator("main:not(#placeholder)"), trail.join("\n")).toBeVisible();
        await expect(page.locator("dialog.crashed"), trail.join("\n")).toHaveCount(0);
        // A page may look well and hear nothing. The embedded board has no menu to show that by.
        if (step % 8 === 7 && !page.url().includes("/embed")) {
          await page.keyboard.press("Escape");
          await expect(async () => {
            // The walk may have chosen another language.
            const name = speak(await page.locator("html").getAttribute("lang")).say("menu");
            await button(page, name).dispatchEvent("click", {}, { timeout: 1000 });
            await expect(page.getByRole("dialog", { name })).toBeVisible({ timeout: 1000 });
          }, trail.join("\n")).toPass({ timeout: 15_000 });
          if (random() < 0.7) await page.keyboard.press("Escape");
        }
      }
    } finally {
      await page.close();
      await relay.stop();
    }
  });
}
