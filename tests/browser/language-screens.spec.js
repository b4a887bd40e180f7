// Every screen in every language, on a small phone. SCREENSHOTS names a folder to keep their pictures in.

import { languageTags } from "../../scripts/site/languages.js";
import { expect } from "./helpers.js";
import { test } from "./live-helpers.js";
import { untidiness } from "./tidy.js";
import { TOUR, guideFor } from "./tour.js";
import { latinWords, pseudo, servePseudo, speak, speakPseudo } from "./words.js";

const PHONE = { width: 360, height: 640 };
/** The names of other programs' notations, which are typed too, and so are the same in every language. */
const NOTATION = ["digits", "from", "zero", "numpad"];
/** The pseudo-language is served in this one's place. */
const STAND_IN = "de";

test.use({ reducedMotion: "reduce", viewport: PHONE });

/** Runs in the page, and returns those of the parts that need scrolling to be seen. */
const outOfView = (selectors) =>
  selectors.filter((selector) => document.querySelector(selector).getBoundingClientRect().bottom > innerHeight + 1);

function takeTour(name, locale, words, prepare, inspectMore) {
  const inspect = async (page, screen, fits) => {
    expect.soft(await page.evaluate(untidiness), screen).toEqual([]);
    expect.soft(await page.evaluate(outOfView, fits), screen).toEqual([]);
    await inspectMore?.(page, screen);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${screen}.png` });
  };
  test.describe(name, () => {
    test.use({ locale });
    for (const [title, part] of Object.entries(TOUR)) {
      test(title, async ({ page, device, errors }) => {
        errors.allow(/404/);
        const guest = await device({ locale, viewport: PHONE });
        for (const own of [page, guest]) await prepare?.(own.context());
        await part(guideFor(page, words, inspect), guideFor(guest, words, inspect));
      });
    }
  });
}

for (const tag of languageTags().filter((tag) => tag !== "en")) takeTour(tag, tag, speak(tag));

takeTour(
  "pseudo",
  STAND_IN,
  speakPseudo(),
  (context) => servePseudo(context, STAND_IN),
  async (page, screen) => {
    const words = await page.evaluate(latinWords);
    expect
      .soft(
        words.filter((word) => !NOTATION.includes(word)),
        screen,
      )
      .toEqual([]);
  },
);

test("the pseudo-language is 40% longer, and its check finds a word that bypasses the catalogue", async ({ page }) => {
  expect(pseudo("Play in any open one")).toHaveLength(28);
  await page.setContent(`<p>${pseudo("Play")} now</p><button aria-label="Close">×</button>`);
  expect(await page.evaluate(latinWords)).toEqual(["now", "Close"]);
});
