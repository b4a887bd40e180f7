// Finding text that is cut off or lies over something else, and controls that are too small for a finger.

/** Runs in the page, and returns what is wrong with it. */
export function untidiness() {
  const LEAST_CONTROL = 44;
  const SLACK = 1;
  const CONTROLS = "a, button, summary, textarea, input:not([type=checkbox]), label:has([type=checkbox])";
  const CELLS = "[data-cell], [data-column]";
  // A name may end in an ellipsis, as may a comment that is whole below. A fact beside the headline may be left out.
  const NAMES = "bdi, .chips span, .in-progress b, .embed h1, .deep:not(.review) .coach [role=status] p";
  const DISPENSABLE = ".facts";
  const FOR_THE_EAR = ".unseen, .start legend, .brushes legend, textarea, noscript";

  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const sticksOut = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > SLACK;

  /** The part of a box that its element's ancestors show. `onCut` hears of one that can't be scrolled. */
  function shownPart(box, element, onCut) {
    let scrolls = false;
    for (let outer = element; outer !== scope.parentElement; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === "visible") continue;
      const part = common(box, outer.getBoundingClientRect());
      scrolls ||= overflowX === "auto" || overflowY === "auto";
      const isLeftOut = outer.matches(DISPENSABLE) && !hasArea(part);
      if (!scrolls && !isLeftOut && !outer.matches(NAMES) && sticksOut(box, part)) onCut?.();
      box = part;
      if (!hasArea(box)) break;
    }
    return box;
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const name = `"${node.data.trim().slice(0, 30)}"`;
    if (!node.data.trim() || !isShown(element) || element.closest(`svg, ${FOR_THE_EAR}`)) continue;
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font leaves room above and below its letters.
      const letters = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      const box = shownPart(letters, element, () => faults.push(`${name} is cut off`));
      if (!hasArea(box)) continue;
      const frame = element.closest(`${CONTROLS}, .score, .status-card, .choices label`);
      if (scope.contains(frame) && !frame.matches(CELLS) && sticksOut(box, frame.getBoundingClientRect())) {
        faults.push(`${name} sticks out of its frame`);
      }
      lines.push({ node, element, name, box });
    }
  }

  const controls = [...scope.querySelectorAll(CONTROLS)].filter(
    (control) => isShown(control) && !control.matches(CELLS),
  );
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    const name = control.outerHTML.slice(0, 60) + control.textContent.slice(0, 20);
    if (Math.min(width, height) < LEAST_CONTROL - 0.1) faults.push(`${name} is ${width}×${height}`);
  }

  // The rest of the page scrolls beneath these.
  const layer = (element) => element.closest(".dialog-head, .dialog-foot, .banners, .letters, .numbers");
  const boxes = controls.map((control) => ({
    element: control,
    name: `the control "${control.textContent.slice(0, 20)}"`,
    box: shownPart(control.getBoundingClientRect(), control.parentElement),
  }));
  for (const [index, line] of lines.entries()) {
    const others = [
      ...lines.slice(index + 1).filter(({ node }) => node !== line.node),
      ...boxes.filter(({ element }) => !(element.closest("label") ?? element).contains(line.element)),
    ];
    for (const other of others) {
      if (layer(other.element) === layer(line.element) && hasArea(common(line.box, other.box))) {
        faults.push(`${line.name} overlaps ${other.name}`);
      }
    }
  }

  for (const page of [document.documentElement, scope]) {
    if (page.scrollWidth > page.clientWidth) faults.push(`${page.tagName} scrolls sideways`);
  }
  for (const icon of scope.querySelectorAll("use")) {
    const id = icon.getAttribute("href");
    if (!document.querySelector(id)) faults.push(`the icon ${id} is missing`);
  }
  return [...new Set(faults)];
}
