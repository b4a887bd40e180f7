import { once } from "node:events";
import net from "node:net";
import { expect, test } from "@playwright/test";
import { freePort } from "../../scripts/site/broker.js";

test("a port that waits for its server is given to nobody else", async () => {
  const waiting = new Set();
  for (let count = 0; count < 200; count++) waiting.add(await freePort());
  expect(waiting.size).toBe(200);
  for (let count = 0; count < 2000; count++) {
    const server = net.createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const isTaken = waiting.has(server.address().port);
    await once(server.close(), "close");
    if (isTaken) throw new Error("The system handed out a waiting port.");
  }
});
