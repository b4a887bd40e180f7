// Mosquitto on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Below the ports that systems hand out by themselves, so that no other socket gets one by chance. */
const FIRST_PORT = 20_000;
const PORTS = 5000;

/** Nothing if the port is taken. @param {number} port */
async function listenOn(port) {
  const server = net.createServer().unref();
  return once(server.listen(port, "127.0.0.1"), "listening").then(
    () => server,
    () => undefined,
  );
}

/** @param {number} port */
async function isFree(port) {
  const probe = await listenOn(port);
  if (probe) await once(probe.close(), "close");
  return Boolean(probe);
}

/**
 * The preferred port if it is free, or else one that stays this process's, also while its server is stopped.
 * @param {number} [preferred] @returns {Promise<number>}
 */
export async function freePort(preferred) {
  if (preferred && (await isFree(preferred))) return preferred;
  const start = Math.floor(Math.random() * PORTS);
  for (let step = 0; step < PORTS; step++) {
    const port = FIRST_PORT + ((start + step) % PORTS);
    // Listening on a twin port is the claim that other processes see.
    if ((await listenOn(port + PORTS)) && (await isFree(port))) return port;
  }
  throw new Error("No port is free.");
}

/** @param {number} port */
async function isListening(port) {
  const socket = net.connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** One that keeps nothing on disk. @param {number} port @param {string[]} settings More lines for the configuration */
export async function startBroker(port, settings = []) {
  const lines = [
    "allow_anonymous true",
    "set_tcp_nodelay true",
    ...settings,
    // Mosquitto 2.0 won't start with a WebSocket listener alone.
    `listener ${await freePort()} 127.0.0.1`,
    `listener ${port} 127.0.0.1`,
    "protocol websockets",
    // Without this, the WebSocket listener ignores its address and takes every interface.
    "socket_domain ipv4",
  ];
  return { url: `ws://127.0.0.1:${port}`, ...(await runMosquitto("mosquitto", lines.join("\n"), port)) };
}

/** Resolves when it listens on the port. @param {string} program @param {string} configuration @param {number} port */
export async function runMosquitto(program, configuration, port) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sttt-relay-"));
  const config = path.join(folder, "mosquitto.conf");
  fs.writeFileSync(config, `${configuration}\n`);
  const broker = spawn(program, ["-c", config], { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  broker.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  const ended = once(broker, "close").catch((error) => (log = String(error)));
  const kill = () => void broker.kill("SIGKILL");
  process.once("exit", kill);
  for (let tries = 0; !(await isListening(port)); tries++) {
    if (tries === 200 || broker.exitCode !== null) throw new Error(`Mosquitto did not start:\n${log}`);
    await sleep(25);
  }
  fs.rmSync(folder, { recursive: true });
  return {
    pid: broker.pid,
    /** @param {NodeJS.Signals} signal */
    async stop(signal = "SIGKILL") {
      process.off("exit", kill);
      broker.kill(signal);
      await ended;
    },
  };
}
