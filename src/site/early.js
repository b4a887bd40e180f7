// Runs inline, before the first paint.

const root = document.documentElement;
root.dataset.page = /\/play\/?$/.test(location.pathname) ? "play" : "other";
try {
  root.dataset.theme = localStorage.getItem("sttt.1.theme") ?? "system";
} catch {
  // Without storage the theme follows the system.
}

// Until the app has taken the placeholder's place, any failure means that it never will.
const fail = () => document.querySelector(".load-failure")?.removeAttribute("hidden");
addEventListener("unhandledrejection", fail);
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLLinkElement) return;
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", fail);
    else fail();
  },
  true,
);
