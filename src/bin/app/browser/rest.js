// The words, styles and icons of the parts that load on demand.

import { fetchText, releaseFile } from "./page.js";
import { loadRestOfWords } from "./words.js";

/** Some hosts answer a missing file with a page and no error, so this looks for the sheet's effect. */
const hasStyles = () => getComputedStyle(document.documentElement).getPropertyValue("--rest") !== "";

async function addStyles() {
  if (hasStyles()) return true;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: releaseFile("rest.css") });
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  if (!hasStyles()) link.remove();
  return hasStyles();
}

/** Controls have their words, so they can do without these. */
async function addIcons() {
  const icons = await fetchText(releaseFile("rest.svg"));
  if (icons?.startsWith("<svg")) document.querySelector(".sprites")?.insertAdjacentHTML("beforeend", icons);
}

/** @type {Promise<boolean> | undefined} */
let loading;

/** Resolves to whether they came. After a failure the next call tries again. */
export function loadRest() {
  loading ??= Promise.all([loadRestOfWords(), addStyles(), addIcons()]).then(([hasWords, isStyled]) => {
    if (!hasWords || !isStyled) loading = undefined;
    return hasWords && isStyled;
  });
  return loading;
}
