// Carries a station's orders to its relays, and their events back. `src/remote/station/spelling.rs` spells both.

import { stayConnected } from "./connection.js";
import { OVERHEAD, openRoom } from "./seal.js";

/**
 * @typedef {object} Game
 * @property {string[]} relays
 * @property {string} key
 * @property {string} secret
 * @property {string} [farewell] What the relays are to send when this device leaves
 * @property {number} limit The most bytes in a message
 * @property {(url: string) => Promise<import("./connection.js").Credentials>} credentialsFor
 */

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Sealing and opening take time. This runs each step after the last, so that nothing overtakes. */
function inTurn() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => unknown} */ step) => void (last = last.then(step).catch(() => {}));
}

/** @param {Game} game @param {(event: string) => void} onEvent */
export function connect({ relays, key, secret, farewell, limit, credentialsFor }, onEvent) {
  let isClosed = false;
  const tell = (/** @type {string} */ event) => isClosed || onEvent(event);

  const started = openRoom(key, secret).then(async (room) => {
    const will = farewell ? await room.seal(farewell) : undefined;
    const connections = relays.map((url, relay) => {
      const next = inTurn();
      const settings = { topic: room.topic, will, limit: limit + OVERHEAD, credentials: () => credentialsFor(url) };
      return stayConnected(url, settings, {
        onState: (state, detail = "") => next(() => tell(`${state} ${relay} ${detail}`.trimEnd())),
        onMessage: (channel, payload, keptMs) =>
          next(async () => {
            const letter = await room.open(payload);
            if (letter)
              tell(`mail ${relay} ${channel} ${keptMs ?? "-"} ${letter.from} ${toBase64(payload)}\n${letter.text}`);
          }),
      });
    });
    return { room, will, connections };
  });
  started.catch(() => relays.forEach((_, relay) => tell(`unreachable ${relay}`)));
  const next = inTurn();

  /** @param {string} order */
  async function carryOut(order) {
    const { room, connections } = await started;
    const [head] = order.split("\n", 1);
    const [verb, relay, detail] = head.split(" ");
    const sealed = verb === "send" ? await room.seal(order.slice(head.length + 1)) : undefined;
    const connection = connections[Number(relay)].current();
    if (sealed) connection?.publish(detail, sealed);
    if (verb === "pass") connection?.publish("chatter", fromBase64(detail));
    if (verb === "probe") connection?.probe(detail);
    if (verb === "reread") connection?.reread();
  }

  return {
    obey: (/** @type {string} */ order) => next(() => carryOut(order)),

    /** Tries again at once wherever a retry is waiting. */
    hurry: () => next(async () => (await started).connections.forEach((connection) => connection.hurry())),

    close() {
      isClosed = true;
      next(async () => {
        const { will, connections } = await started;
        for (const connection of connections) {
          if (will) connection.current()?.publish("chatter", will);
          connection.close();
        }
      });
    },
  };
}
