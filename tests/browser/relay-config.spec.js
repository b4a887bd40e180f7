// Each claim that docs/relays.md makes for docs/relay/, against a real Mosquitto and over its WebSocket listener.

import fs from "node:fs";
import mqtt from "mqtt";
import { startProductionRelay } from "../../scripts/site/production-relay.js";
import { expect, expectMoves, test as base } from "./helpers.js";
import { alternate, invite, join } from "./live-helpers.js";

const RETAINED = { qos: 1, retain: true };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  start: async ({}, use, info) => {
    const endings = [];
    await use(async (changes, more, folder = "relay") => {
      const relay = await startProductionRelay(info.outputPath(folder), changes, more);
      endings.push(() => relay.stop());
      const usual = { protocolVersion: 5, ca: fs.readFileSync(relay.certfile), reconnectPeriod: 0 };
      relay.connect = async (options, url = relay.url) => {
        const client = await mqtt.connectAsync(url, { ...usual, ...options }, false);
        endings.unshift(() => client.endAsync(true));
        return client.on("error", () => {});
      };
      return relay;
    });
    for (const end of endings) await end();
  },
});
test.skip(!process.env.PRODUCTION_MOSQUITTO, "needs Mosquitto 2.1.1 or later, which scripts/test finds");

const closing = (client) => new Promise((resolve) => client.once("close", resolve));

/** The size of what the relay keeps under a topic, or nothing. */
async function kept(relay, topic) {
  const client = await relay.connect();
  let size;
  client.on("message", (_, payload) => (size = payload.length));
  await client.subscribeAsync(topic);
  await client.unsubscribeAsync(topic);
  return size;
}

test.describe(() => {
  test.use({ ignoreHTTPSErrors: true });

  test("it carries a game over TLS", async ({ page, browser, site, start }) => {
    site.relay = (await start()).url;
    const guest = await join(await browser.newPage({ ignoreHTTPSErrors: true }), await invite(page));
    await alternate([page, guest], "55 51 19");
    await expectMoves(guest, "55 51 19");
    await Promise.all([page.close(), guest.close()]);
  });
});

test("it speaks nothing but TLS, and lowers a long keep-alive", async ({ start }) => {
  const relay = await start();
  await expect(relay.connect({}, relay.url.replace("wss", "ws"))).rejects.toThrow();
  expect((await relay.connect({ keepalive: 6000 })).connackPacket.properties.serverKeepAlive).toBe(120);
});

test("it refuses every wildcard, and every topic but the app's", async ({ start }) => {
  const client = await (await start()).connect();
  const wildcards = ["#", "sttt/#", "sttt/1/+/host", "sttt/1/+/chatter", "sttt/1/+/+", "+/1/+/door"];
  for (const filter of [...wildcards, "$share/all/sttt/1/+/guest", "$SYS/#", "other"]) {
    await expect(client.subscribeAsync(filter), filter).rejects.toThrow("Not authorized");
  }
  for (const topic of ["other", "sttt/1/room/other", "$CONTROL/dynamic-security/v1"]) {
    await expect(client.publishAsync(topic, "x", { qos: 1 }), topic).rejects.toThrow("Not authorized");
  }
});

test("it keeps the app's longest message, and drops a client that sends more", async ({ start }) => {
  const relay = await start();
  const client = await relay.connect();
  await client.publishAsync("sttt/1/a/host", Buffer.alloc(64 * 1024 + 157), RETAINED);
  expect(await kept(relay, "sttt/1/a/host")).toBe(64 * 1024 + 157);
  // A hostile client doesn't heed the limit that it was told.
  client._serverProperties = undefined;
  client.publish("sttt/1/b/host", Buffer.alloc(68_000), RETAINED, () => {});
  await closing(client);
  expect(await kept(relay, "sttt/1/b/host")).toBeUndefined();
});

test("it refuses connections past its limit, until one is free", async ({ start }) => {
  const relay = await start({ max_connections: 20 });
  const clients = [];
  while (clients.length < 20) clients.push(await relay.connect());
  await expect(relay.connect()).rejects.toThrow();
  await clients[0].endAsync();
  await expect(relay.connect).toPass();
});

test("it stops keeping messages at its memory limit, and goes on running", async ({ start }) => {
  const relay = await start({ memory_limit: 5_000_000 });
  const client = await relay.connect();
  const dropped = closing(client);
  for (let room = 0; room < 200 && client.connected; room++) {
    await Promise.race([
      client.publishAsync(`sttt/1/${room}/host`, Buffer.alloc(60_000), RETAINED).catch(() => {}),
      dropped,
    ]);
  }
  expect(await kept(relay, "sttt/1/100/host")).toBeUndefined();
  await (await relay.connect()).publishAsync("sttt/1/small/host", "x", RETAINED);
  expect(await kept(relay, "sttt/1/small/host")).toBe(1);
});

test("its games outlast a restart", async ({ start }) => {
  const relay = await start();
  await (await relay.connect()).publishAsync("sttt/1/a/host", "moves", RETAINED);
  await relay.stop("SIGTERM");
  expect(await kept(await start(), "sttt/1/a/host")).toBe(5);
});

test("it frees expired games that nobody asks for, which it wouldn't without that line", async ({ start }) => {
  async function countKept(interval) {
    // The access rules hide the relay's own counts.
    const changes = { retain_expiry_interval: interval, plugin: null, plugin_opt_config_file: null };
    const client = await (await start(changes, ["sys_interval 1"], `every-${interval}`)).connect();
    const count = { now: 0 };
    client.on("message", (_, payload) => (count.now = Number(payload)));
    await client.subscribeAsync("$SYS/broker/store/messages/count");
    for (let topic = 0; topic < 600; topic++) {
      const name = `sttt/1/${Math.floor(topic / 3)}/${["host", "guest", "door"][topic % 3]}`;
      await client.publishAsync(name, "moves", { ...RETAINED, properties: { messageExpiryInterval: 5 } });
    }
    await expect.poll(() => count.now).toBeGreaterThanOrEqual(600);
    return count;
  }
  const never = await countKept(null);
  const everyMinute = await countKept(1);
  await expect.poll(() => everyMinute.now, { timeout: 90_000 }).toBeLessThan(200);
  expect(never.now).toBeGreaterThanOrEqual(600);
});
