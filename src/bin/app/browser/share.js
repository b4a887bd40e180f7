export const hasShareSheet = () => typeof navigator.share === "function";

/** @param {string} url */
export function openShareSheet(url) {
  // Closing the sheet rejects, and the link is still on the page.
  navigator.share({ title: document.title, url }).catch(() => {});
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
