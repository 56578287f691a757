// This explains why the game cannot start: the browser is too old, or a first file did not arrive. It is
// inlined in index.html, so that it needs no download, and is ES5, so that any browser runs it.

(function () {
  var failed = false;

  // These arrived with the oldest supported versions: <dialog> with Safari 15.4, throwIfAborted with
  // Chrome 100, and toSorted with Firefox 115.
  var supported =
    self.HTMLDialogElement &&
    self.AbortSignal &&
    "throwIfAborted" in AbortSignal.prototype &&
    ("toSorted" in [] || !("mozInnerScreenX" in self));

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (/** @type {HTMLElement} */ (event.target).className === "needed") failed = true;
    // A supported browser can parse every script that arrives whole.
    if (event.error instanceof SyntaxError) failed = true;
  }

  /** @param {string} selector */
  function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  addEventListener("error", onError, true);
  addEventListener("load", function () {
    if (supported && !failed) return;
    find("main").hidden = find("nav").hidden = true;
    find(supported ? "#not-loaded" : "#too-old").hidden = false;
    find("#not-loaded button").onclick = function () {
      location.reload();
    };
  });
})();
