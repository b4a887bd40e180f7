export const hasShareSheet = () => typeof navigator.share === "function";

/**
 * Resolves to whether it was sent, or to nothing if there is no sheet or it fails.
 * @param {string} content A link, or a text of several lines
 */
export async function openShareSheet(content) {
  try {
    await navigator.share(content.includes("\n") ? { text: content } : { title: document.title, url: content });
    return true;
  } catch (error) {
    // The player has closed it, or it is still open.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error)?.name) ? false : undefined;
  }
}

/** @param {string} text @returns {Promise<boolean>} */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
export const filePart = (text) => new Blob([text]);

/** @param {string} name @param {Blob[]} parts */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands over each file that the installed app is opened with. @param {(file: File) => void} take */
export function onLaunch(take) {
  /** @typedef {{ setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void }} LaunchQueue */
  const { launchQueue } = /** @type {{ launchQueue?: LaunchQueue }} */ (window);
  launchQueue?.setConsumer(({ files }) => files[0]?.getFile().then(take, () => {}));
}
