// The site's footer: whether it works offline, where the games are kept, and the offer of a new version.

import { t } from "../../text/messages.js";
import { h, setChildren } from "../../ui/dom.js";
import { site } from "./site.js";

export function show() {
  const [offline, keeping] = [h("p", { role: "status" }), h("p")];
  const details = h(
    "details",
    { ontoggle: async () => keeping.replaceChildren(await keepingText()) },
    h("summary", {}, t("Your games are kept in this browser")),
    keeping,
    h("p", {}, h("a", { href: "#/history" }, t("Export them from History"))),
  );
  const licences = h("a", { href: `${site.page}licences.txt`, target: "_blank" }, t("Licences"));
  document.body.append(h("footer", { class: "quiet" }, offline, details, h("p", {}, licences)));
  keepOfflineCopy(offline);
}

async function keepingText() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  return isPersistent
    ? t("The browser has agreed to keep them, until you clear this site’s data.")
    : t(
        "A browser may clear them when space runs short, and Safari does after a week without a visit. Adding the game to your home screen helps, and an export is safest.",
      );
}

/** @param {HTMLElement} line */
function keepOfflineCopy(line) {
  if (!isSecureContext) return setChildren(line, t("Offline play needs an address that starts with https."));
  const notStored = () => setChildren(line, t("The game is not saved for offline play."));
  const register = async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const draw = () => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting])
        worker?.addEventListener("statechange", draw, { once: true });
      if (active) setChildren(line, t("The game works offline."), waiting && updateOffer(waiting));
      else if (installing || waiting) setChildren(line, t("Saving the game for offline play…"));
      else notStored();
    };
    registration.onupdatefound = draw;
    draw();
    // An installed game can stay open for weeks, and a download that was cut short goes on from here.
    if (registration.active) registration.update().catch(() => {});
  };
  const keep = () => register().catch(() => (navigator.serviceWorker?.controller ? null : notStored()));
  addEventListener("online", keep);
  document.addEventListener("visibilitychange", () => document.hidden || keep());
  keep();
}

/** Without a press, a new version starts once every tab of the old one has closed. @param {ServiceWorker} waiting */
function updateOffer(waiting) {
  const onclick = () => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    if (waiting.state === "installed") waiting.postMessage("update");
    else location.reload();
  };
  return h(
    "span",
    { class: "update" },
    t("A new version is ready."),
    h("button", { onclick }, t("Update now")),
  );
}
