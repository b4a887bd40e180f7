// Which of a browser's tabs acts for a live game. A tab that is asleep can't let go, so the lead is taken from it.

/**
 * Joins the tabs that want the lead. Without Web Locks every tab leads, which the protocol survives.
 * @param {string} key @param {(lead: string) => void} onChange Gets "lead" or "follow"
 */
export function contend(key, onChange) {
  /** Ends the present request for the lock, or the hold on it. */
  let withdraw = () => {};
  let isLeading = false;

  /** @param {boolean} isNowLeading */
  function report(isNowLeading) {
    if (isLeading !== isNowLeading) onChange(isNowLeading ? "lead" : "follow");
    isLeading = isNowLeading;
  }

  /** @param {boolean} steal */
  async function request(steal) {
    withdraw();
    const asking = new AbortController();
    const released = new Promise((resolve) => asking.signal.addEventListener("abort", resolve));
    withdraw = () => asking.abort();
    try {
      await navigator.locks.request(`sttt live ${key}`, steal ? { steal } : { signal: asking.signal }, () => {
        if (!asking.signal.aborted) report(true);
        return released;
      });
    } catch (error) {
      if (asking.signal.aborted) return;
      const wasStolen = /** @type {Error} */ (error).name === "AbortError";
      if (wasStolen) queue();
      else report(true);
    }
  }

  function queue() {
    report(false);
    request(false);
  }

  const take = () => void (isLeading || request(true));
  // A hidden tab goes to the back of the queue, and so keeps the lead only if it is alone.
  const followVisibility = () => (document.hidden ? queue() : take());
  addEventListener("visibilitychange", followVisibility);
  addEventListener("focus", take);
  followVisibility();
  return {
    take,
    close() {
      removeEventListener("visibilitychange", followVisibility);
      removeEventListener("focus", take);
      withdraw();
    },
  };
}
