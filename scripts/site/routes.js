// The app's routes, read from their one list.

import fs from "node:fs";

const LIST = new URL("../../src/bin/app/browser/address.rs", import.meta.url);

/** Each route's path below the site's base. Home's is empty. @returns {string[]} */
export function readRoutes() {
  const entries = /^pages! \{$(.*?)^\}$/ms.exec(fs.readFileSync(LIST, "utf8"))?.[1] ?? "";
  const routes = [...entries.matchAll(/^\s*\w+ => "(.*?)",/gm)].map(([, route]) => route);
  if (!routes.includes("")) throw new Error(`The list of routes was not found in ${LIST.pathname}.`);
  return routes;
}
