/** @param {string} name @returns {string} */
export function releaseFile(name) {
  const { base, release } = document.documentElement.dataset;
  return `${base}release/${release}/${name}`;
}

/** @param {string} address @returns {Promise<string | undefined>} */
export async function fetchText(address) {
  try {
    const response = await fetch(address);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} href */
export function follow(href) {
  const link = Object.assign(document.createElement("a"), { href, hidden: true });
  // Later, so that the click that led here is over.
  setTimeout(() => {
    document.body.append(link);
    link.click();
    link.remove();
  });
}

/** @param {string} href */
export function replaceAddress(href) {
  try {
    history.replaceState(history.state, "", href);
  } catch {
    // Safari limits how often. The next call brings the address up to date.
  }
}

/** @param {string} query */
export const matchesMedia = (query) => matchMedia(query).matches;

export const reload = () => location.reload();

/** @param {string} selector */
export function focus(selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus();
}

/** @param {string} selector */
export function focusNext(selector) {
  const old = document.querySelector(selector);
  const watcher = new MutationObserver(() => {
    if ([old, null].includes(document.querySelector(selector))) return;
    watcher.disconnect();
    if (document.activeElement === document.body) focus(selector);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}

/**
 * When the focused button is taken out of a row, the row's first one takes the focus.
 * @param {HTMLElement} row
 */
export function keepFocusIn(row) {
  /** @type {Element | null} */
  let focused = null;
  row.addEventListener("focusin", () => (focused = document.activeElement));
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    const first = row.querySelector("a, button");
    if (first instanceof HTMLElement && document.activeElement === document.body) first.focus();
  }).observe(row, { childList: true });
}

/** @param {string} selector */
export function reveal(selector) {
  requestAnimationFrame(() => {
    const element = document.querySelector(selector);
    const scroller = element?.closest(".scrolls");
    if (!element || !scroller) return;
    const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const left = inner.left < outer.left || inner.right > outer.right ? inner.left - outer.left - outer.width / 2 : 0;
    const top = inner.top < outer.top || inner.bottom > outer.bottom ? inner.top - outer.top - outer.height / 2 : 0;
    scroller.scrollBy({ left, top });
  });
}

/** @param {string} selector */
export function keepInView(selector) {
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
}

/** Resolves in a task of its own. A timer would be held back in a hidden tab. @returns {Promise<unknown>} */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** The cell of the placeholder's board that was last tapped, as `data-cell` spells it. */
export const earlyTap = () => document.querySelector("#placeholder [data-tapped]")?.getAttribute("data-tapped");

export function removePlaceholder() {
  document.getElementById("placeholder")?.remove();
  // An old browser that has got this far may be good enough to play in.
  document.querySelector("#old-browser button")?.removeAttribute("hidden");
}

/** Has the service worker keep files that not every visitor needs. @param {string} extra */
export function keepExtra(extra) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(extra));
}

/** Lets go of the language that was held before. */
let dropLanguage = () => {};

/** Has the page's language kept for offline play. A release that is being installed goes by the lock. */
export function holdLanguage() {
  const { lang } = document.documentElement;
  dropLanguage();
  const held = new Promise((resolve) => (dropLanguage = () => resolve(0)));
  navigator.locks?.request(`sttt-language ${lang}`, { mode: "shared" }, () => held).catch(() => {});
  keepExtra(lang);
}

/** Fetches the rest of the release once the page has settled, and keeps it for offline play. */
export function keepRelease() {
  const { base, release } = document.documentElement.dataset;
  // While a page holds this lock, the service worker keeps that release's files.
  navigator.locks?.request(`sttt ${base} ${release}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  holdLanguage();
  setTimeout(async () => {
    try {
      const registration = await navigator.serviceWorker.register(`${base}sw.js`, { updateViaCache: "none" });
      if (registration.active) await registration.update();
    } catch {
      // The app works without it, only not offline.
    }
  }, 1000);
}
