// Checks the catalogues in locales/. Usage: check-catalogues.js [LANGUAGE…]

import { askedKeys } from "./asked-keys.js";
import { catalogueFaults } from "./catalogue-faults.js";
import { ENGLISH, languageTags, readCatalogue } from "./languages.js";

const given = process.argv.slice(2);
const unknown = given.filter((tag) => !languageTags().includes(tag));
if (unknown.length > 0) {
  console.error(`There is no catalogue for ${unknown.join(", ")}. The languages are ${languageTags().join(", ")}.`);
  process.exit(1);
}
for (const tag of given.length > 0 ? given : languageTags()) {
  const faults = catalogueFaults({ tag, source: readCatalogue(tag) }, readCatalogue(ENGLISH), askedKeys(tag));
  for (const fault of faults) console.error(`locales/${tag}.ftl: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
