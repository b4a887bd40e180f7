// The check of the catalogues, which `scripts/test lint` runs on them all, finds each kind of fault.

import { expect, test } from "@playwright/test";
import { askedKeys } from "../../scripts/site/asked-keys.js";
import { catalogueFaults } from "../../scripts/site/catalogue-faults.js";

const settings = (tag) => `
language_direction = ltr
language_formats = ${tag}
language_plurals = yes
language_week = monday
`;
const ENGLISH = `${settings("en")}
hello = Hello, { $name }
won = { $is_match ->
    [yes] Match
   *[no] Game
  }
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
  }
`;
const RUSSIAN = `${settings("ru")}
greeting = Привет
hello = { greeting }, { $name }
won = { $is_match ->
    [yes] Матч
   *[no] Партия
  }
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
  }
`;
const ASKED = new Set([
  "language_direction",
  "language_formats",
  "language_plurals",
  "language_week",
  "hello",
  "won",
  "moves",
]);

const faultsOf = (source) => catalogueFaults({ tag: "ru", source }, ENGLISH, ASKED);

test("a sound catalogue may have helpers of its own", () => {
  expect(faultsOf(RUSSIAN)).toEqual([]);
});

for (const [right, wrong, ...faults] of [
  ["hello =", "helo =", "hello is missing", "greeting is not used", "helo is not used"],
  ["{ greeting }", "{ greting }", "hello: uses greting, which is missing", "greeting is not used"],
  ["= Привет", "= { hello }", "hello: uses hello inside itself"],
  ["greeting =", "greeting = Да\ngreeting =", "greeting is there twice"],
  ["$name", "$nme", "hello: is not given $nme", "hello: doesn't show $name"],
  ["[yes]", "[true]", "won: $is_match is never true", "won: has no [yes] for $is_match"],
  ["    [few] { $count } хода\n", "", "moves: has no plural form [few] for $count"],
  ["[one]", "[1]", "moves: has no plural form [one] for $count"],
  ["[few]", "[two] два\n    [few]", "moves: has the plural form [two], which this language lacks"],
  [/moves = .*/s, "moves = { $count } ходов", "moves: has no plural forms for $count"],
  ["= ltr", "= left", "language_direction must be ltr or rtl"],
  ["= ru", "= ru-", "language_formats must be a locale of ru"],
  ["*[no]", "[no]", "line 12: Expected one of the variants to be marked as default (*)", "won is missing"],
]) {
  test(`it finds that ${faults[0]}`, () => {
    expect(faultsOf(RUSSIAN.replace(right, wrong))).toEqual(faults);
  });
}

test("the keys asked for are those of the code and the pages, and the terminal's in English only", () => {
  expect([...askedKeys("ru")]).toEqual(expect.arrayContaining(["undo", "site_loading", "site_short_name"]));
  expect(askedKeys("ru")).not.toContain("board_name");
  expect(askedKeys("ru")).not.toContain("terminal_win");
  expect(askedKeys("en")).toContain("terminal_win");
});
