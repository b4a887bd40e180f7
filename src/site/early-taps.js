// A tap on the placeholder's board is marked there, and the app takes it up. A later one replaces it.

/** @param {MouseEvent} event */
function note({ target, clientX, clientY }) {
  const boards = [...document.querySelectorAll("#placeholder .final-board i")];
  if (!(target instanceof HTMLElement) || !boards.includes(target)) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  const third = (/** @type {number} */ share) => Math.max(0, Math.min(2, Math.floor(3 * share)));
  const column = third((clientX - left) / width);
  const row = third((clientY - top) / height);
  for (const board of boards) board.removeAttribute("data-tapped");
  target.setAttribute("data-tapped", `${boards.indexOf(target) + 1}${3 * row + column + 1}`);
  target.style.setProperty("--column", String(column));
  target.style.setProperty("--row", String(row));
}

export function noteEarlyTaps() {
  addEventListener("click", note);
  // The app may replace the board while a mouse's button is down, and then no click comes.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) note(event);
  });
}
