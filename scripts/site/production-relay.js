// docs/relay/mosquitto.conf, run on loopback with its paths in a folder of its own.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort, runMosquitto } from "./broker.js";

const PLUGIN = "mosquitto_dynamic_security.so";

/** @param {string} name */
const documented = (name) => fs.readFileSync(new URL(`../../docs/relay/${name}`, import.meta.url), "utf8");

/** @param {string} program */
function pluginOf(program) {
  const lib = path.join(fs.realpathSync(program), "../../lib");
  const folders = [lib, `${lib}/x86_64-linux-gnu`, `${lib}/aarch64-linux-gnu`];
  return folders.map((folder) => path.join(folder, PLUGIN)).find(fs.existsSync) ?? PLUGIN;
}

/**
 * @param {string} folder Starting again in the same one keeps its games and its certificate
 * @param {Record<string, string | number | null>} changes Other values for lines that the file has. `null` drops one
 * @param {string[]} more Further lines
 */
export async function startProductionRelay(folder, changes = {}, more = []) {
  const program = process.env.PRODUCTION_MOSQUITTO;
  if (!program) throw new Error("PRODUCTION_MOSQUITTO must name Mosquitto 2.1.1 or later.");
  const [certfile, keyfile, access] = ["cert.pem", "key.pem", "access.json"].map((name) => path.join(folder, name));
  if (!fs.existsSync(certfile)) {
    fs.mkdirSync(folder, { recursive: true });
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay";
    const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certfile, "-keyout", keyfile];
    execFileSync("openssl", [...request.split(" "), ...names], { stdio: "pipe" });
    fs.writeFileSync(access, documented("access.json"), { mode: 0o600 });
  }
  const port = await freePort();
  const paths = {
    certfile,
    keyfile,
    persistence_location: folder,
    plugin: pluginOf(program),
    plugin_opt_config_file: access,
  };
  let text = documented("mosquitto.conf");
  for (const [name, value] of Object.entries({ ...paths, listener: `${port} 127.0.0.1`, ...changes })) {
    const line = new RegExp(`^${name} .*$`, "m");
    if (!line.test(text)) throw new Error(`docs/relay/mosquitto.conf has no ${name}.`);
    text = text.replace(line, value === null ? "" : `${name} ${value}`);
  }
  // Started by root, it would otherwise become a user who can't read the folder.
  const configuration = [`user ${os.userInfo().username}`, ...more, text].join("\n");
  return { url: `wss://127.0.0.1:${port}`, certfile, ...(await runMosquitto(program, configuration, port)) };
}
