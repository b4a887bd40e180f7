import { button, expect, expectMoves, narration } from "./helpers.js";
import { alternate, inviteWithClock, join, presence, secondsOn, sleep, test } from "./live-helpers.js";

test("the one who stayed claims the win after a grace, and the other finds the game lost", async ({ page, device }) => {
  const address = await inviteWithClock(page, 4);
  const guest = await join(await device(), address);
  await alternate([page], "55");
  await guest.goto("about:blank");
  await expect(presence(page)).toContainText(/You can claim the win in \d+ s/);
  await expect(button(page, "Claim the win")).toHaveCount(0);
  await button(page, "Claim the win").click();
  await expect(narration(page)).toContainText("Lin Guest ran out of time");
  await guest.goto(address);
  await expect(narration(guest)).toContainText("Lin Guest ran out of time");
});

test("a device that was offline can't claim, and gets the move that it missed", async ({
  page,
  device,
  site,
  relays,
  proxyTo,
  errors,
}) => {
  errors.allow(/WebSocket/);
  const way = await proxyTo(relays[0]);
  site.relays = [{ url: way.url }];
  const address = await inviteWithClock(page, 6);
  const guest = await join(await device(), address.replace(way.url, relays[0].url));
  await alternate([page], "55");
  await expectMoves(guest, "55");
  await expect.poll(() => secondsOn(page, 1)).toBeLessThan(6);
  way.isDead = true;
  await alternate([guest], "51");
  await guest.goto("about:blank");
  await page.evaluate(() => {
    const note = () => (window.wasOffered ||= document.body.textContent.includes("Claim the win"));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await expect(page.getByRole("alert")).toContainText("Can't reach", { timeout: 30_000 });
  expect(await secondsOn(page, 1)).toBe(0);
  way.isDead = false;
  await expect(page.locator("[data-moves]")).toHaveAttribute("data-moves", "55 51", { timeout: 40_000 });
  expect(await page.evaluate(() => window.wasOffered)).toBe(false);
});

test("a turn runs from when the move was sent, for a player who was gone by then", async ({ page, device }) => {
  const address = await inviteWithClock(page, 300);
  const guest = await join(await device(), address);
  await alternate([page, guest], "55 51");
  await expectMoves(page, "55 51");
  const before = await secondsOn(page, 1);
  await guest.goto("about:blank");
  await alternate([page], "19");
  await expect.poll(() => secondsOn(page, 1)).toBeLessThanOrEqual(before - 3);
  await page.reload();
  await expect.poll(() => secondsOn(page, 1)).toBeLessThanOrEqual(before - 5);
  await page.goto("about:blank");
  await guest.waitForTimeout(5000);
  await guest.goto(address);
  await expectMoves(guest, "55 51 19");
  expect(await secondsOn(guest, 1)).toBeLessThanOrEqual(before - 9);
});

test("a phone whose own clock stops in its sleep gets no time back", async ({ page, device }) => {
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    const clock = { last: now(), stopped: 0 };
    performance.now = () => {
      if (now() - clock.last > 4000) clock.stopped += now() - clock.last;
      clock.last = now();
      return clock.last - clock.stopped;
    };
  });
  const guest = await join(await device(), await inviteWithClock(page, 300));
  await alternate([page, guest], "55 51");
  await expectMoves(page, "55 51");
  await guest.goto("about:blank");
  const before = await secondsOn(page, 0);
  const wake = await sleep(page);
  await guest.waitForTimeout(9000);
  await wake();
  await alternate([page], "19");
  await expectMoves(page, "55 51 19");
  expect(await secondsOn(page, 0)).toBeLessThanOrEqual(before - 7);
});
