import { once } from "node:events";
import net from "node:net";
import { freePort, startBroker } from "../../scripts/site/broker.js";
import { test as base, button, expect, play, unfold } from "./helpers.js";

async function restartableBroker() {
  const port = await freePort();
  const relay = {
    port,
    ...(await startBroker(port)),
    restart: async () => Object.assign(relay, await startBroker(port)),
  };
  return relay;
}

/**
 * A way to a port that can swallow everything while its connections look open, or take `delay` each way. TCP and TLS
 * would each take a round trip before the first byte, so it waits for those too.
 */
async function startProxy(port, delay) {
  const sockets = new Set();
  const proxy = { isDead: false };
  const pass = (from, to) => {
    sockets.add(from);
    from.on("data", (data) => proxy.isDead || setTimeout(() => to.write(data), delay));
    from.on("close", () => proxy.isDead || setTimeout(() => to.destroy(), delay)).on("error", () => {});
  };
  const server = net.createServer((near) => {
    const far = net.connect(port, "127.0.0.1");
    pass(near.pause(), far);
    setTimeout(() => near.resume(), 4 * delay);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => [server.close(), sockets.forEach((socket) => socket.destroy())];
  return Object.assign(proxy, { url: `ws://127.0.0.1:${server.address().port}`, close });
}

/** Every test's site names two relays of its own. */
export const test = base.extend({
  relays: [
    async ({ site, context }, use) => {
      const relays = [await restartableBroker(), await restartableBroker()];
      site.relays = relays.map(({ url }) => ({ url }));
      const each = (action) => () => Promise.all(relays.map((relay) => relay[action]()));
      await use(Object.assign(relays, { stop: each("stop"), restart: each("restart") }));
      // Or they would report that the relays are gone.
      await Promise.all(context.pages().map((page) => page.close()));
      await relays.stop();
    },
    { auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern
  proxyTo: async ({}, use) => {
    const proxies = [];
    await use(async ({ port }, delay = 0) => proxies[proxies.push(await startProxy(port, delay)) - 1]);
    proxies.forEach((proxy) => proxy.close());
  },
});

export const presence = (page) => page.locator(".presence");

/** `fill` gets the form with its rules unfolded. Returns the invite. */
export async function invite(page, fill, address = "live") {
  await page.goto(address);
  await page.getByLabel("Your name").fill("Zoë Host");
  if (fill) await unfold(page).then(fill);
  await button(page, "Create invite").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function join(page, address, name = "Lin Guest") {
  await page.goto(address);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  return page;
}

export const pair = async (page, device, fill) => [page, await join(await device(), await invite(page, fill))];

export async function alternate(pages, moves) {
  for (const [turn, move] of moves.split(" ").entries()) {
    await expect(pages[turn % 2]).toHaveTitle(/Your turn/);
    await play(pages[turn % 2], move);
  }
}

/** Goes to an empty page of the same site, from where its storage can be changed. */
export async function leaveApp(page) {
  const address = new URL("/empty", page.url()).href;
  await page.route(address, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(address);
}

/** Leaves the game, and returns its only ticket. If `text` is given, that takes its place. */
export async function ticket(page, text) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("ticket")));
  await leaveApp(page);
  return page.evaluate(async (replacement) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("sttt-live"));
    const tickets = database.transaction("tickets", "readwrite").objectStore("tickets");
    const [key] = await answer(tickets.getAllKeys());
    const journal = `sttt.1.ticket.${key}`;
    const stored = localStorage.getItem(journal) ?? (key && (await answer(tickets.get(key))));
    if (replacement) {
      localStorage.removeItem(journal);
      tickets.put(replacement, key);
    }
    await new Promise((resolve) => (tickets.transaction.oncomplete = resolve));
    return stored;
  }, text);
}

/** Opens an invite again, and waits until each of its relays has acknowledged the host's state. */
export async function announce(page, address) {
  const PUBACK = 0x40;
  const acknowledged = new Set();
  await leaveApp(page);
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload[0] === PUBACK && acknowledged.add(socket)),
  );
  await page.goto(address);
  await expect.poll(() => acknowledged.size).toBe(address.match(/relay=/g).length);
}

/** An invite with a clock of so many seconds, which is less than the form allows. */
export async function inviteWithClock(page, seconds, address) {
  const link = await invite(page, undefined, address);
  await ticket(page, (await ticket(page)).replace("terms x - ", `terms x ${seconds}+0 `));
  await announce(page, link);
  return link;
}

/** Stops a page's scripts and timers, as a phone does in its sleep. Returns a function that wakes it. */
export async function sleep(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  await Promise.all([once(session, "Debugger.paused"), session.send("Debugger.pause")]);
  return () => session.detach();
}

export async function secondsOn(page, side) {
  const [minutes, seconds] = (await page.locator(".clock").nth(side).textContent()).split(":");
  return 60 * minutes + Number(seconds);
}
