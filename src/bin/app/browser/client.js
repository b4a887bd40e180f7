// All that a page needs to take part in a live game.

import { credentialsFor } from "./config.js";
import { connect as connectWith } from "./relay.js";

export { siteRelays } from "./config.js";
export { contend } from "./lead.js";
export { identify, newKey, newSecret } from "./seal.js";

/**
 * @param {string} relays With spaces between
 * @param {string} key @param {string} secret @param {string | undefined} farewell @param {number} limit
 * @param {(event: string) => void} onEvent
 */
export function connect(relays, key, secret, farewell, limit, onEvent) {
  const line = connectWith({ relays: relays.split(" "), key, secret, farewell, limit, credentialsFor }, onEvent);
  addEventListener("online", line.hurry);
  return {
    obey: line.obey,
    close() {
      removeEventListener("online", line.hurry);
      line.close();
    },
  };
}
