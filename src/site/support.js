// Tells a browser that is too old. This is ES5, so that any browser can read it.

(function () {
  // A module that declares one function type, returning a SIMD vector.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  // Of all that the game needs, these two came last: SIMD in Safari, and container units elsewhere.
  var hasSimd = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD));
  if (hasSimd && CSS.supports("width", "1cqw")) return;

  var banner = /** @type {HTMLElement} */ (document.getElementById("old-browser"));
  banner.removeAttribute("hidden");
  banner.getElementsByTagName("button")[0].onclick = function () {
    banner.setAttribute("hidden", "");
  };
})();
