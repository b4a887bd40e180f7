// Serves a built site until interrupted. Usage: serve.js FOLDER [--relay]

import { freePort, startBroker } from "./broker.js";
import { serve } from "./server.js";

// Saved games and invites belong to an address, so each server tries the same port first.
const [SITE_PORT, RELAY_PORT] = [Number(process.env.PORT || 8080), 8083];

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
const relay = process.argv.includes("--relay") ? (await startBroker(await freePort(RELAY_PORT))).url : undefined;
const { url } = await serve({ root: process.argv[2], relay }, await freePort(SITE_PORT));
console.log(`Super Tic-Tac-Toe is at ${url}`);
if (relay) console.log(`Its relay is at ${relay}`);
