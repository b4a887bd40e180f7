// Drawing an SVG, and the ways to take a picture away.

/** @param {string} svg @param {number} scale */
async function drawn(svg, scale) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = image.width * scale;
    canvas.height = image.height * scale;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("There is no canvas.");
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return context;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {string} svg */
export async function pixels(svg) {
  const context = await drawn(svg, 1);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer;
}

/** @param {File} file */
function picture(file) {
  const address = URL.createObjectURL(file);
  const canShare = navigator.canShare?.({ files: [file] }) ?? false;
  const canCopy = file.type === "image/png" && typeof ClipboardItem === "function";
  const ways = {
    copy: () => navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]),
    share: () => navigator.share({ files: [file] }),
    save: () => Object.assign(document.createElement("a"), { href: address, download: file.name }).click(),
  };
  return {
    address,
    /** @param {keyof ways} way */
    can: (way) => ({ copy: canCopy, share: canShare, save: true })[way],
    /** Resolves to whether it worked, or the player called it off. @param {keyof ways} way */
    async take(way) {
      try {
        await ways[way]();
        return true;
      } catch (error) {
        return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error)?.name);
      }
    },
    // A download may still be reading it.
    close: () => setTimeout(() => URL.revokeObjectURL(address), 60_000),
  };
}

/** At twice the SVG's size, for sharp screens. @param {string} svg @param {string} name */
export async function png(svg, name) {
  const { canvas } = await drawn(svg, 2);
  /** @type {Blob} */
  const blob = await new Promise((resolve, reject) => canvas.toBlob((made) => (made ? resolve(made) : reject(made))));
  return picture(new File([blob], `${name}.png`, { type: "image/png" }));
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {string} name */
export const gif = (bytes, name) => picture(new File([bytes], `${name}.gif`, { type: "image/gif" }));
