// After a panic the app's memory can't be trusted. The page says so in its own markup, and saves nothing more.

let isCrashed = false;

export const hasCrashed = () => isCrashed;

export function reportCrash() {
  if (isCrashed) return;
  isCrashed = true;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("crashed"));
  const notice = /** @type {HTMLDialogElement} */ (template.content.firstElementChild);
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  notice.addEventListener("close", () => notice.showModal());
  document.body.appendChild(notice).showModal();
}

/** A trap, such as running out of memory, is no panic and passes no hook. @param {unknown} error */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) reportCrash();
}

addEventListener("error", ({ error }) => reportTrap(error));
addEventListener("unhandledrejection", ({ reason }) => reportTrap(reason));
