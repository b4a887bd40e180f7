// The icons that the app lists, taken from Lucide, and the faces of the computer's characters.

import fs from "node:fs";

const LIST = new URL("../../src/bin/app/ui/glyph.rs", import.meta.url);
const FACES = new URL("../../assets/faces.svg", import.meta.url);
const LUCIDE = new URL("../../node_modules/lucide-static/", import.meta.url);

/** @param {string} name */
function shapes(name) {
  const file = fs.readFileSync(new URL(`icons/${name}.svg`, LUCIDE), "utf8");
  const inside = /<svg[^>]*>(.*)<\/svg>/s.exec(file)?.[1] ?? "";
  return `<g id="i-${name}">${inside.replace(/\s*(<|\/>)\s*/g, "$1")}</g>`;
}

/** Those that the page comes with, and those of the parts that load on demand. A comment divides the list. */
export function readIcons() {
  const entries = /^glyphs! \{$(.*?)^\}$/ms.exec(fs.readFileSync(LIST, "utf8"))?.[1] ?? "";
  const [first, rest] = entries
    .split(/\/\/.*/)
    .map((group) => [...group.matchAll(/"(.+)"/g)].map(([, name]) => shapes(name)).join(""));
  if (!first || !rest) throw new Error(`The list of icons was not found in ${LIST.pathname}.`);
  const faces = fs.readFileSync(FACES, "utf8").replace(/^\s+|\n/gm, "");
  return { first: `<defs>${first}</defs>`, rest: faces.replace("</svg>", `<defs>${rest}</defs></svg>`) };
}

/** Its terms ask that it goes with every copy. */
export const iconLicence = () => fs.readFileSync(new URL("LICENSE", LUCIDE));
