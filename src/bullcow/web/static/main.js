// Every address serves index.html. This script sets up its header, and shows each address's page.

import { settings } from "./game/settings.js";
import * as client from "./game/solo-client.js";
import { writeStored } from "./storage.js";
import { grammar, language, t } from "./text/messages.js";
import { closeButton, openDialog } from "./ui/dialogs.js";
import { announce, h } from "./ui/dom.js";
import { errorText, retryLoads } from "./ui/errors.js";
import { loadModule } from "./ui/loading.js";
import { goTo, here, hrefOf, reload, startNavigation } from "./ui/navigation.js";
import { closeWhenLeft } from "./ui/popover.js";
import { ignoreDoubledPresses } from "./ui/presses.js";
import { showWaiting } from "./ui/waiting.js";
import { duringVisit, unlessLeft } from "./visit.js";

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

const NEEDING_A_SERVER = ["join", "devices", "results"];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const menus = document.querySelectorAll("details");
const plainTitle = document.title;
/** @type {ReturnType<typeof client.welcome>} */
let welcoming;
document.getElementById("how-to-play")?.addEventListener("click", openHowToPlay);
for (const menu of menus) {
  const summary = /** @type {HTMLElement} */ (menu.firstElementChild);
  closeWhenLeft(summary, menu, () => menu.removeAttribute("open"), {});
}
if (!client.hasServer) document.querySelector('nav [href="/devices"]')?.parentElement?.remove();
for (const link of document.querySelectorAll('header [href^="/"]')) {
  link.setAttribute("href", hrefOf(`${link.getAttribute("href")}`));
}
document.getElementById("languages")?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) switchLanguage(target.lang);
});
// A <main> that stayed focusable would take the focus at every click on its text.
main.addEventListener("blur", () => main.removeAttribute("tabindex"));
ignoreDoubledPresses();
client.events.addEventListener("waiting", (event) => showWaiting(/** @type {CustomEvent} */ (event).detail));
addEventListener("online", retryLoads);
startNavigation(showPlace);

/** @param {boolean} isFirst the document has just loaded */
async function showPlace(isFirst) {
  const section = here().pathname.split("/")[1];
  clearPlace(section);
  if (!isFirst) {
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
  }
  try {
    // On a server this browser may have become another player since the last place.
    if (client.hasServer || isFirst) welcoming = client.welcome();
    const [page, welcome] = await Promise.all([loadPage(section), unlessLeft(welcoming)]);
    Object.assign(settings, welcome);
    if (language === "ko") {
      grammar.suit = /** @type {typeof import("./text/korean.js")} */ (
        await loadModule("text/korean.js")
      ).withParticle;
    }
    await unlessLeft(page.show(main));
    client.events.addEventListener("signed-out", showSignedOut, { once: true, ...duringVisit() });
  } catch (error) {
    main.replaceChildren(
      h("h1", {}, t("That did not open")),
      h("p", { role: "alert" }, errorText(error)),
      h(
        "p",
        { class: "buttons" },
        h("button", { class: "primary", onclick: reload }, t("Try again")),
        h("a", { class: "button", href: "/" }, t("Play alone")),
      ),
    );
  }
  // A screen reader says the title by itself only when a document loads.
  if (document.activeElement === main) announce(document.title);
}

/** @param {string} section the first part of the new address */
function clearPlace(section) {
  document.title = plainTitle;
  announce("");
  main.className = "";
  main.replaceChildren(h("p", { class: "quiet if-slow" }, t("Opening…")));
  for (const menu of menus) menu.open = false;
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === hrefOf(`/${section}`)) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

/** @param {string} section */
async function loadPage(section) {
  if (!Object.hasOwn(PAGES, section)) throw new Error(t("Check the link: a part of it may be missing."));
  const isOffered = client.hasServer || !NEEDING_A_SERVER.includes(section);
  return /** @type {Promise<Page>} */ (loadModule(isOffered ? PAGES[section] : "pages/needs-server.js"));
}

function showSignedOut() {
  writeStored("solo-view", null);
  const dialog = openDialog(
    t("Signed out"),
    h("p", {}, t("This device has been signed out. To get your games back here, open a new private link.")),
    h("div", { class: "buttons" }, closeButton(t("Play as a new player"), "yes")),
  );
  // Nothing on this page can work any more, however the dialog is closed.
  dialog.addEventListener("close", () => goTo("/"));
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
