// A double tap is one command. Its second click is stopped here, before anything on the page hears it, whatever the
// first has put under the finger. Clicks of the keyboard, of a screen reader and of scripts always pass.

/** From a finger's lifting to its landing again. iOS allows this long, and Android a little less. */
const GAP_MS = 350;
/** Less than the smallest cell, so that quick taps on two neighbours stay two. */
const SLACK_PIXELS = 20;

/** @type {{ time: number, x: number, y: number, control: Element | null, mayRepeat: boolean } | undefined} */
let last;
/** A click itself tells its kind of pointer only from Safari 18.2 and Firefox 129. @type {PointerEvent | undefined} */
let press;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("a, button, label, input") : null);

/** @param {MouseEvent} event */
function isSecond(event) {
  if (!last || !press || !event.isTrusted || event.detail === 0) return false;
  const control = controlOf(event);
  const isSameControl = control !== null && control === last.control;
  if (last.mayRepeat && isSameControl) return false;
  // The system counts a mouse's clicks. Safari gives every tap a count of one.
  if (press.pointerType === "mouse") return event.detail > 1;
  const isNear = Math.hypot(press.clientX - last.x, press.clientY - last.y) <= SLACK_PIXELS;
  return press.timeStamp - last.time <= GAP_MS && (isNear || isSameControl);
}

/** Lets the control that is being clicked take the next click too, however quick. */
export function allowRepeat() {
  if (last) last.mayRepeat = true;
}

addEventListener("pointerdown", (event) => (press = event), { capture: true, passive: true });

// A field that has appeared under the finger must not take the focus and bring up a keyboard.
addEventListener(
  "mousedown",
  (event) => {
    if (isSecond(event) && controlOf(event) !== last?.control) event.preventDefault();
  },
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    // A label passes its click on to its field, with no press of its own.
    if (!press || !event.isTrusted || event.detail === 0) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    last = { time: event.timeStamp, x: press.clientX, y: press.clientY, control: controlOf(event), mayRepeat: false };
    press = undefined;
  },
  { capture: true },
);
