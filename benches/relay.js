// A thousand live games at once through the documented relay, with TLS and its access rules. Each device is the app's
// own relay client, with its encryption and signatures, and a `Station` in `lab stations`.

import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { startProductionRelay } from "../scripts/site/production-relay.js";
import { connect } from "../src/bin/app/browser/relay.js";
import { identify, newKey, newSecret } from "../src/bin/app/browser/seal.js";
import { percentile } from "./common.js";

const GAMES = Number(process.env.GAMES ?? 1000);
const MOVE_EVERY_MS = 5000;
const PLAY_MS = 120_000;
const JOIN_EVERY_MS = 30;
const SETTLE_MS = 12_000;

const megabytes = (pid) => execFileSync("ps", ["-o", "rss=", "-p", pid]) / 1000;

/** The seconds that a process has spent on a core. */
function coreSeconds(pid) {
  const parts = String(execFileSync("ps", ["-o", "time=", "-p", pid])).split(":");
  return parts.reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** Plays games until the time is up, and returns each move's milliseconds and each game's two reports. */
async function play(relay, games, playMs) {
  const lab = spawn("target/release/lab", ["stations"], { stdio: ["pipe", "pipe", "inherit"] });
  const tell = (device, line) => lab.stdin.write(`${device} ${line.replaceAll("\n", "\t")}\n`);
  const [devices, timers, latencies] = [[], [], []];
  let drops = 0;
  createInterface(lab.stdout).on("line", (line) => {
    const [number, word] = line.split(" ", 2);
    const [device, rest] = [devices[number], line.slice(number.length + 1)];
    if (word === "acted") device.unheard.push(device.askedAt);
    else if (word === "heard") latencies.push(performance.now() - devices[number ^ 1].unheard.shift());
    else if (word === "game") device.report = rest;
    else device.line.obey(rest.replaceAll("\t", "\n"));
  });

  for (let game = 0; game < games; game++) {
    const [key, secrets] = [newKey(), [await newSecret(), await newSecret()]];
    for (const secret of secrets) {
      const number = devices.length;
      const ids = [await identify(secret), await identify(secrets[0])];
      tell(number, `open ${ids.join(" ")}`);
      const credentialsFor = async () => ({ ca: fs.readFileSync(relay.certfile) });
      const line = connect(
        { relays: [relay.url], key, secret, farewell: "1 bye", limit: 65_536, credentialsFor },
        (event) => {
          drops += /^(connecting|unreachable|refused)/.test(event);
          tell(number, event);
        },
      );
      devices.push({ line, unheard: [] });
      timers.push(setInterval(tell, 1000, number, "tick"));
    }
    await sleep(JOIN_EVERY_MS);
  }

  const began = { time: performance.now(), relay: coreSeconds(relay.pid), own: process.cpuUsage() };
  async function playGame(game) {
    await sleep((MOVE_EVERY_MS * game) / games);
    for (let turn = 0; performance.now() < began.time + playMs; turn++) {
      const number = 2 * game + (turn % 2);
      devices[number].askedAt = performance.now();
      tell(number, "move");
      await sleep(MOVE_EVERY_MS);
    }
  }
  await Promise.all(Array.from({ length: games }, (_, game) => playGame(game)));
  const seconds = (performance.now() - began.time) / 1000;
  const { user, system } = process.cpuUsage(began.own);
  const cores = { relay: (coreSeconds(relay.pid) - began.relay) / seconds, own: (user + system) / 1e6 / seconds };
  const memory = megabytes(relay.pid);

  await sleep(SETTLE_MS);
  devices.forEach((_, number) => tell(number, "report"));
  await sleep(2000);
  timers.forEach(clearInterval);
  devices.forEach(({ line }) => line.close());
  lab.stdin.end();
  // A game that never began, or whose devices didn't report, has diverged too.
  const agrees = (host, number) => /^game [1-9]/.test(host.report) && host.report === devices[2 * number + 1].report;
  const diverged = games - devices.filter((_, number) => number % 2 === 0).filter(agrees).length;
  return { latencies, diverged, drops, memory, cores };
}

export async function benchRelay() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sttt-bench-"));
  const relay = await startProductionRelay(folder);
  try {
    const idle = megabytes(relay.pid);
    const quiet = percentile((await play(relay, 10, PLAY_MS / 6)).latencies, 0.5);
    const { latencies, diverged, drops, memory, cores } = await play(relay, GAMES, PLAY_MS);
    const [median, worst] = [0.5, 0.99].map((share) => percentile(latencies, share));
    console.log(`${GAMES} games, ${latencies.length} moves, ${diverged} diverged, ${drops} connections dropped`);
    console.log(`Move to the other device: median ${median.toFixed(1)} ms, 99th percentile ${worst.toFixed(1)} ms`);
    console.log(`That median is ${(median / quiet).toFixed(2)} times the ${quiet.toFixed(1)} ms of ten games`);
    console.log(
      `The relay: ${memory.toFixed(0)} MB, from ${idle.toFixed(0)} MB idle, and ${cores.relay.toFixed(2)} of a core`,
    );
    console.log(`The relay clients: ${cores.own.toFixed(2)} of a core`);
    if (diverged > 0) process.exitCode = 1;
  } finally {
    await relay.stop();
    fs.rmSync(folder, { recursive: true });
  }
}
