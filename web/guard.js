// Runs before the page's module, in any browser, so it is plain ES5. The build puts it into index.html.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
(function () {
  var reload = document.getElementById("reload");
  reload.hidden = false;
  // Following a link to this page would drop the fragment, which holds a shared grid.
  reload.querySelector("a").onclick = function () {
    location.reload();
    return false;
  };
  document.getElementById("single-file").hash = location.hash;

  function sayTooOld() {
    document.getElementById("too-old").hidden = false;
  }
  // Together, these came with the oldest browsers that scripts/bundle.js builds for.
  var isRecent =
    window.WebAssembly &&
    window.DecompressionStream &&
    Array.prototype.toSorted &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) sayTooOld();
  // For a bug report, and for the tests: WebKit's driver has no other way to hear of these.
  window.uncaughtErrors = [];
  window.addEventListener("unhandledrejection", function (event) {
    uncaughtErrors.push(String(event.reason));
  });
  window.addEventListener("error", function (event) {
    uncaughtErrors.push(event.message);
    var isOurs = event.filename.indexOf(location.protocol) === 0;
    if (isOurs && event.error instanceof SyntaxError && document.getElementById("not-started")) sayTooOld();
  });
})();
