// Whether the browser may delete the site's data by itself, and asking it not to.

const agent = navigator.userAgent;

export const isKept = async () => (await navigator.storage?.persisted?.().catch(() => false)) === true;

export const requestKeeping = async () => (await navigator.storage?.persist?.().catch(() => false)) === true;

/** No feature tells this, or the next. Other browsers decide without a word. */
export const asksPlayer = () => agent.includes("Firefox/");

/** Every browser on iOS is WebKit. An installed app is spared. */
export const deletesAfterWeek = () =>
  agent.includes("AppleWebKit/") && !/Chrom(e|ium)\//.test(agent) && !matchMedia("(display-mode: standalone)").matches;
