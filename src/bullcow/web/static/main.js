// Every address serves index.html. This script sets up its header, and loads the address's page.

import * as client from "./game/client.js";
import { settings } from "./game/settings.js";
import { grammar, language, t } from "./text/messages.js";
import { closeButton, openDialog } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { errorText, retryLoads } from "./ui/errors.js";
import { loadModule } from "./ui/loading.js";
import { ignoreDoubledPresses } from "./ui/presses.js";
import { showWaiting } from "./ui/waiting.js";

/** @typedef {{ show: (main: HTMLElement) => Promise<void> }} Page */
/** @type {Record<string, string>} */
const PAGES = {
  "": "pages/solo.js",
  friends: "pages/friends.js",
  join: "pages/join.js",
  m: "pages/room.js",
  paper: "pages/paper.js",
  review: "pages/review.js",
  daily: "pages/daily.js",
  learn: "pages/learn.js",
  history: "pages/history.js",
  results: "pages/results.js",
  devices: "pages/devices.js",
  puzzle: "pages/puzzle.js",
  worksheet: "pages/worksheet.js",
  solve: "pages/solve.js",
};

const section = location.pathname.split("/")[1];
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
document.getElementById("how-to-play")?.addEventListener("click", openHowToPlay);
for (const menu of document.querySelectorAll("details")) setUpMenu(menu);
for (const link of document.querySelectorAll("nav a")) {
  if (link.getAttribute("href") === `/${section}`) link.setAttribute("aria-current", "page");
}
document.getElementById("languages")?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) switchLanguage(target.lang);
});
ignoreDoubledPresses();
client.events.addEventListener("waiting", (event) => showWaiting(/** @type {CustomEvent} */ (event).detail));
addEventListener("online", retryLoads);

try {
  const loading = /** @type {Promise<Page>} */ (loadModule(PAGES[section]));
  const [page, welcome] = await Promise.all([loading, client.welcome()]);
  Object.assign(settings, welcome);
  if (language === "ko") {
    grammar.suit = /** @type {typeof import("./text/korean.js")} */ (
      await loadModule("text/korean.js")
    ).withParticle;
  }
  await page.show(main);
  client.events.addEventListener("signed-out", showSignedOut, { once: true });
} catch (error) {
  main.replaceChildren(
    h("h1", {}, t("That did not open")),
    h("p", { role: "alert" }, errorText(error)),
    h(
      "p",
      { class: "buttons" },
      h("button", { class: "primary", onclick: () => location.reload() }, t("Try again")),
      h("a", { class: "button", href: "/" }, t("Play alone")),
    ),
  );
}

function showSignedOut() {
  const dialog = openDialog(
    t("Signed out"),
    h("p", {}, t("This device has been signed out. To get your games back here, open a new private link.")),
    h("div", { class: "buttons" }, closeButton(t("Play as a new player"), "yes")),
  );
  // Nothing on this page can work any more, however the dialog is closed.
  dialog.addEventListener("close", () => location.assign("/"));
}

async function openHowToPlay() {
  try {
    const { showHowToPlay } = /** @type {typeof import("./help/how-to-play.js")} */ (
      await loadModule("help/how-to-play.js")
    );
    // A second press may have come while it loaded.
    if (!document.querySelector("dialog[open]")) showHowToPlay();
  } catch (error) {
    showFailure(t("How to play"), error);
  }
}

/** @param {string} tag */
async function switchLanguage(tag) {
  try {
    const { switchTo } = /** @type {typeof import("./ui/languages.js")} */ (
      await loadModule("ui/languages.js")
    );
    await switchTo(tag);
  } catch (error) {
    showFailure(t("Language"), error);
  }
}

/** @param {string} title @param {unknown} error */
function showFailure(title, error) {
  openDialog(title, h("p", {}, errorText(error)), h("div", { class: "buttons" }, closeButton()));
}

/**
 * A menu is a <details>, so it opens and closes by itself when pressed.
 * @param {HTMLDetailsElement} menu
 */
function setUpMenu(menu) {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Node && menu.contains(target))) menu.open = false;
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
