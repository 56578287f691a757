// The site's footer: whether it works offline, where the games are kept, and the offer of a new version.

import { t } from "../../text/messages.js";
import { h, setChildren } from "../../ui/dom.js";
import { site } from "./site.js";

const [offline, keeping] = [h("p", { role: "status" }), h("p")];
const details = h(
  "details",
  { ontoggle: async () => keeping.replaceChildren(await keepingText()) },
  h("summary", {}, t("Your games are kept in this browser")),
  keeping,
  h("p", {}, h("a", { href: "#/history" }, t("Export them from History"))),
);
const licences = h("a", { href: `${site.page}licences.txt`, target: "_blank" }, t("Licences"));
const footer = h("footer", { class: "quiet" }, offline, details, h("p", {}, licences));

// An installed game can stay open for weeks, and a download that was cut short goes on at these moments.
addEventListener("online", keepOfflineCopy);
document.addEventListener("visibilitychange", () => document.hidden || keepOfflineCopy());

export function show() {
  if (!footer.isConnected) document.body.append(footer);
  keepOfflineCopy();
}

async function keepingText() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  return isPersistent
    ? t("The browser has agreed to keep them, until you clear this site’s data.")
    : t(
        "A browser may clear them when space runs short, and Safari does after a week without a visit. Adding the game to your home screen helps, and an export is safest.",
      );
}

async function keepOfflineCopy() {
  if (!isSecureContext)
    return setChildren(offline, t("Offline play needs an address that starts with https."));
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = () => draw(registration);
    draw(registration);
    if (registration.active) registration.update().catch(() => {});
  } catch {
    if (!navigator.serviceWorker?.controller) sayNotSaved();
  }
}

/** @param {ServiceWorkerRegistration} registration */
function draw(registration) {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting]) if (worker) worker.onstatechange = () => draw(registration);
  if (active) setChildren(offline, t("The game works offline."), waiting && updateOffer(waiting));
  else if (installing || waiting) setChildren(offline, t("Saving the game for offline play…"));
  else sayNotSaved();
}

function sayNotSaved() {
  setChildren(offline, t("The game is not saved for offline play."));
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
