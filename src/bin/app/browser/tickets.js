// What this device holds of each live game, by the invite's key.

import { localKeys, textStore, withLocalStorage } from "./texts.js";

const FIRST_INVITES = "sttt.1.invite";

export { localKeys };

export const { save, load, list, remove, watch } = textStore({
  database: "sttt-live",
  store: "tickets",
  journal: "sttt.1.ticket.",
});

/** Whether there may be any, also from the first release. */
export const hasAny = async () =>
  localKeys().some((key) => key.startsWith(FIRST_INVITES)) || (await list()).keys.length > 0;

/** The first release signed every game with one key, and kept that as a JWK. */
export const firstSecret = () =>
  withLocalStorage((storage) => {
    const { d, x, y } = JSON.parse(storage.getItem("sttt.1.identity") ?? "");
    return [d, x, y].join("");
  });
