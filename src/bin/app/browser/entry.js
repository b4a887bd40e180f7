// Browsers may block session storage, and limit how often an entry is replaced. Either failure costs
// only a reload's way back to this tab's game, and then it shows the game played last.

const TAB_GAME = "sttt.1.tab";

/** @returns {string | undefined} */
export const game = () => (typeof history.state === "string" ? history.state : undefined);

/** @returns {string | null} */
export function lastGame() {
  try {
    return sessionStorage.getItem(TAB_GAME);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function replace(key) {
  try {
    history.replaceState(key, "", location.pathname);
    sessionStorage.setItem(TAB_GAME, key);
  } catch {
    // See above.
  }
}
