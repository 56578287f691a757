// Every address serves index.html. This script sets up its header, and shows each address's page.

import * as client from "./game/client.js";
import { settings } from "./game/settings.js";
import { grammar, language, t } from "./text/messages.js";
import { announce, h } from "./ui/dom.js";
import { clearError, errorLine, errorText, retryLoads, runShowingError } from "./ui/errors.js";
import { loadModule, showWaiting } from "./ui/loading.js";
import { closeOnBack, here, hrefOf, reload, startNavigation } from "./ui/navigation.js";
import { closeWhenLeft } from "./ui/popover.js";
import { ignoreDoubledPresses } from "./ui/presses.js";
import { duringVisit, unlessLeft } from "./visit.js";

/** @type {Record<string, string>} */
const PAGES = {
  "": "solo/page.js",
  friends: "together/page.js",
  join: "together/join-page.js",
  m: "room/page.js",
  open: "link/open-page.js",
  send: "link/send-page.js",
  paper: "paper/page.js",
  review: "coach/review-page.js",
  daily: "daily/page.js",
  learn: "learn/page.js",
  practice: "practice/page.js",
  history: "history/page.js",
  results: "room/party/results-page.js",
  devices: "together/devices-page.js",
  puzzle: "puzzle/page.js",
  worksheet: "worksheet/page.js",
  homework: "homework/page.js",
  solve: "solve/page.js",
};

const NEEDING_A_SERVER = ["join", "devices", "results"];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const menus = document.querySelectorAll("details");
const plainTitle = document.title;
/** @type {ReturnType<typeof client.welcome>} */
let welcoming;
const problem = errorLine();
main.before(problem);
document
  .getElementById("how-to-play")
  ?.addEventListener("click", () => runShowingError(problem, openHowToPlay));
for (const menu of menus) {
  const summary = /** @type {HTMLElement} */ (menu.firstElementChild);
  const close = () => menu.removeAttribute("open");
  closeWhenLeft(summary, menu, close, {});
  summary.addEventListener("click", () => closeOnBack(menu, close));
}
if (!client.hasServer) document.querySelector('nav [href="/devices"]')?.parentElement?.remove();
for (const link of document.querySelectorAll('header [href^="/"]')) {
  link.setAttribute("href", hrefOf(`${link.getAttribute("href")}`));
}
document.getElementById("languages")?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement)
    runShowingError(problem, async () => (await loadModule("ui/languages.js")).switchTo(target.lang));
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
      grammar.suit = (await loadModule("text/korean.js")).withParticle;
    }
    await unlessLeft(page.show(main));
    const onSignedOut = () =>
      runShowingError(problem, async () => (await loadModule("ui/signed-out.js")).showSignedOut());
    client.events.addEventListener("signed-out", onSignedOut, { once: true, ...duringVisit() });
  } catch (error) {
    addEventListener("online", reload, duringVisit());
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
  clearError();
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
  return loadModule(isOffered ? PAGES[section] : "together/needs-server-page.js");
}

async function openHowToPlay() {
  const help = await loadModule("help/how-to-play.js");
  // A second press may have come while it loaded.
  if (!document.querySelector("dialog[open]")) help.showHowToPlay();
}
