// Carries sealed messages through an MQTT broker. The protocol repairs any loss, so nothing is queued.

import mqtt from "mqtt";
import { OVERHEAD, loadIdentity, newKey, openRoom } from "./seal.js";

const CHANNELS = ["host", "guest", "door", "chatter"];
const KEPT_FOR_SECONDS = 30 * 24 * 3600;
const CONNECT_TIMEOUT_MS = 3500;

/** @returns {Promise<string>} */
async function siteRelay() {
  try {
    const { relay } = await (
      await fetch(`${document.documentElement.dataset.base}config.json`, { cache: "no-cache" })
    ).json();
    return typeof relay === "string" ? relay.trim() : "";
  } catch {
    return "";
  }
}

export async function createClient() {
  const identity = await loadIdentity();
  return {
    id: identity.id,
    siteRelay: await siteRelay(),
    newKey,

    /**
     * @param {string} relay @param {string} key @param {string} farewell @param {number} limit
     * @param {(from: string, text: string) => void} onMessage @param {(isUp: boolean) => void} onState
     */
    connect(relay, key, farewell, limit, onMessage, onState) {
      let isClosed = false;
      /** @param {boolean} isUp */
      const report = (isUp) => isClosed || onState(isUp);
      // Sealing and opening take time, so each direction has a chain that keeps its messages in order.
      let [sending, receiving] = [Promise.resolve(), Promise.resolve()];

      const started = openRoom(key, identity).then(async (room) => {
        const payload = /** @type {Buffer} */ (/** @type {unknown} */ (await room.seal(farewell)));
        // The client would take 1883 or the page's own port for a default.
        const address = new URL(relay);
        const client = mqtt.connect(relay, {
          port: Number(address.port) || (address.protocol === "wss:" ? 443 : 80),
          clientId: `sttt${newKey().slice(0, 18)}`,
          protocolVersion: 5,
          keepalive: 20,
          connectTimeout: CONNECT_TIMEOUT_MS,
          reconnectPeriod: 1500,
          reconnectOnConnackError: true,
          resubscribe: false,
          queueQoSZero: false,
          timerVariant: "native",
          properties: { maximumPacketSize: limit + OVERHEAD + 1024 },
          will: { topic: `${room.topic}/chatter`, payload, qos: 0, retain: false },
        });
        client.on("connect", () => {
          client.subscribe(
            CHANNELS.map((channel) => `${room.topic}/${channel}`),
            { qos: 0, nl: true },
            (error) => report(!error),
          );
        });
        client.on("close", () => report(false));
        client.on("error", () => client.connected || report(false));
        client.on("message", (_, message) => {
          if (message.length > limit + OVERHEAD) return;
          receiving = receiving.then(async () => {
            const opened = await room.open(message);
            if (opened && !isClosed) onMessage(opened.from, opened.text);
          });
        });
        return { room, client };
      });
      started.catch(() => report(false));

      /** @param {string} channel @param {string} text */
      function send(channel, text) {
        const publish = async () => {
          const { room, client } = await started;
          const payload = /** @type {Buffer} */ (/** @type {unknown} */ (await room.seal(text)));
          const kept = { retain: true, properties: { messageExpiryInterval: KEPT_FOR_SECONDS } };
          if (client.connected) client.publish(`${room.topic}/${channel}`, payload, channel === "chatter" ? {} : kept);
        };
        sending = sending.then(publish).catch(() => {});
      }

      function close() {
        isClosed = true;
        send("chatter", farewell);
        sending.then(async () => (await started).client.end()).catch(() => {});
      }

      return { send, close };
    },
  };
}
