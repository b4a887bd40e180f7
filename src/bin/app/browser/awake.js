// Keeping the screen on during a game.

/** A game that nobody has moved in for this long has been left. */
const IDLE_MS = 30 * 60_000;

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

function release() {
  lock?.then((held) => held?.release()).catch(() => {});
  lock = undefined;
}

/** The browser lets go by itself when the page is hidden, and may refuse, as it does to save the battery. */
function update() {
  if (!isWanted || document.hidden) return release();
  lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  clearTimeout(idle);
  if (wanted) idle = setTimeout(() => keepAwake(false), IDLE_MS);
  update();
}

document.addEventListener("visibilitychange", update);
