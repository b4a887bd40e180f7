// One relay: connecting, noticing that the connection has died, and connecting again. The protocol repairs any loss,
// so nothing is queued.

import mqtt from "mqtt";

const CHANNELS = ["host", "guest", "door", "chatter"];
const KEPT_FOR_SECONDS = 30 * 24 * 3600;
/** Silence for this long is reported. Each step of connecting starts it again, so a slow link gets through. */
const SILENCE_MS = 4000;
const GIVE_UP_MS = 20_000;
const RETRY_MS = { first: 500, most: 4000, refused: 15_000 };

/**
 * @typedef {object} Listener
 * @property {(state: string, detail?: number | string) => void} onState
 * @property {(channel: string, payload: Uint8Array, keptMs: number | undefined) => void} onMessage
 * @typedef {import("mqtt").IClientOptions} Credentials
 * @typedef {{ topic: string, will?: Uint8Array, limit: number, credentials: () => Promise<Credentials> }} Settings
 */

/** @param {Uint8Array} bytes */
const asBuffer = (bytes) => /** @type {Buffer} */ (/** @type {unknown} */ (bytes));

/** MQTT's reason code, if the relay gave one. @param {any} error @returns {number | undefined} */
const reasonOf = (error) => (typeof error?.code === "number" ? error.code : undefined);

/** A relay lowers a message's expiry by the time that it has kept it. @param {import("mqtt").IPublishPacket} packet */
function keptMs({ retain, properties }) {
  const left = properties?.messageExpiryInterval ?? KEPT_FOR_SECONDS;
  return retain ? Math.max(0, KEPT_FOR_SECONDS - left) * 1000 : undefined;
}

/**
 * One attempt, which lasts until `onEnd`.
 * @param {string} url @param {Settings} settings @param {Credentials} credentials @param {Listener} listener
 * @param {(reason: number | undefined, wasSteady: boolean) => void} onEnd
 */
function open(url, { topic, will, limit }, credentials, listener, onEnd) {
  const began = performance.now();
  const { port, protocol } = new URL(url);
  const client = mqtt.connect(url, {
    ...credentials,
    // The client would take 1883 or the page's own port for a default.
    port: Number(port) || (protocol === "wss:" ? 443 : 80),
    clientId: `sttt${crypto.randomUUID().replaceAll("-", "").slice(0, 18)}`,
    protocolVersion: 5,
    // A hidden tab's timers may run only once a minute.
    keepalive: 90,
    connectTimeout: 3 * GIVE_UP_MS,
    reconnectPeriod: 0,
    resubscribe: false,
    queueQoSZero: false,
    timerVariant: "native",
    properties: { maximumPacketSize: limit + 1024 },
    will: will && { topic: `${topic}/chatter`, payload: asBuffer(will), qos: 0, retain: false },
  });
  /** @type {number | undefined} */
  let upSince;
  let hasEnded = false;
  /** @type {ReturnType<typeof setTimeout>[]} */
  let timers = [];
  /** The stamp of each ping that awaits its answer. The client's own have none. @type {(string | undefined)[]} */
  const pings = [];

  function stop() {
    hasEnded = true;
    timers.forEach(clearTimeout);
  }

  /** @param {number} [reason] */
  function end(reason) {
    if (hasEnded) return;
    stop();
    client.end(true);
    onEnd(reason, upSince !== undefined && performance.now() > upSince + SILENCE_MS);
  }

  function awaitProgress() {
    timers.forEach(clearTimeout);
    if (hasEnded) return;
    if (upSince === undefined) {
      timers = [setTimeout(listener.onState, SILENCE_MS, "unreachable"), setTimeout(() => end(), GIVE_UP_MS)];
    } else if (pings.length > 0) {
      // Connecting took several round trips, so one that takes longer is not coming back.
      timers = [setTimeout(() => end(), Math.max(SILENCE_MS, upSince - began))];
    }
  }

  /** @param {unknown} error */
  const endIfRefused = (error) => void (reasonOf(error) && end(reasonOf(error)));

  function subscribe() {
    const topics = CHANNELS.map((channel) => `${topic}/${channel}`);
    client.subscribe(topics, { qos: 0, nl: true }, (error) => {
      if (error) return end(reasonOf(error));
      if (upSince !== undefined || hasEnded) return;
      upSince = performance.now();
      awaitProgress();
      listener.onState("up");
    });
  }

  client.stream.once("connect", awaitProgress);
  client.on("connect", subscribe);
  client.on("close", () => end());
  client.on("disconnect", ({ reasonCode }) => end(reasonCode || undefined));
  client.on("error", (error) => end(reasonOf(error)));
  client.on("packetsend", ({ cmd }) => {
    if (cmd === "pingreq" && pings.push(undefined) === 1) awaitProgress();
  });
  client.on("packetreceive", (packet) => {
    const stamp = packet.cmd === "pingresp" ? pings.shift() : undefined;
    if (stamp && !hasEnded) listener.onState("answer", stamp);
    if (packet.cmd === "connack" && packet.reasonCode) end(packet.reasonCode);
    awaitProgress();
  });
  client.on("message", (name, payload, packet) => {
    if (!hasEnded && payload.length <= limit) listener.onMessage(name.slice(topic.length + 1), payload, keptMs(packet));
  });
  awaitProgress();

  return {
    isUp: () => upSince !== undefined && !hasEnded,
    reread: subscribe,

    /** @param {string} channel @param {Uint8Array} payload */
    publish(channel, payload) {
      // Only an acknowledged message can be refused with a reason.
      const kept = /** @type {const} */ ({
        qos: 1,
        retain: true,
        properties: { messageExpiryInterval: KEPT_FOR_SECONDS },
      });
      client.publish(`${topic}/${channel}`, asBuffer(payload), channel === "chatter" ? {} : kept, endIfRefused);
    },

    /** @param {string} stamp */
    probe(stamp) {
      const place = pings.length;
      client.sendPing();
      if (pings.length > place) pings[place] = stamp;
    },

    close() {
      stop();
      client.end(upSince === undefined);
    },
  };
}

/** @param {string} url @param {Settings} settings @param {Listener} listener */
export function stayConnected(url, settings, listener) {
  /** @type {ReturnType<typeof open> | undefined} */
  let attempt;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  let delay = RETRY_MS.first;
  let isClosed = false;

  async function start() {
    clearTimeout(retry);
    retry = undefined;
    const credentials = await settings.credentials();
    try {
      if (!isClosed) attempt = open(url, settings, credentials, listener, startAgain);
    } catch {
      // The browser refuses some ports outright.
      startAgain(undefined, false);
    }
  }

  /**
   * A connection that dies in a phone's sleep is no outage.
   * @param {number | undefined} reason @param {boolean} wasSteady
   */
  function startAgain(reason, wasSteady) {
    if (reason) listener.onState("refused", reason);
    else listener.onState(wasSteady ? "connecting" : "unreachable");
    delay = wasSteady ? RETRY_MS.first : Math.min(1.5 * delay, RETRY_MS.most);
    // Chance keeps all the devices of a relay that has restarted from coming back at once.
    retry = setTimeout(start, reason ? RETRY_MS.refused : delay * Math.random() + delay / 2);
  }

  start();
  return {
    /** The connection, while it is up. */
    current: () => (attempt?.isUp() ? attempt : undefined),
    hurry: () => void (retry && start()),
    close() {
      isClosed = true;
      clearTimeout(retry);
      retry = undefined;
      attempt?.close();
    },
  };
}
