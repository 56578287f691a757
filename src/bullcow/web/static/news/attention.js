// A player who is in another tab is alerted by the title, the icon and, if wanted, a notification.

import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { fileAddress } from "../ui/loading.js";
import { onLeave } from "../visit.js";

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const PLAIN_ICON = icon.href;
let plainTitle = "";
let notified = "";
/** @type {Notification | undefined} */
let latest;

/**
 * @param {string | null | undefined} text nothing puts the title and the icon back
 * @param {string} [event] names what happened, so that each thing is notified once
 */
export function drawAttention(text, event = "") {
  if (!document.title.startsWith("●")) plainTitle = document.title;
  document.title = text ? `● ${text}` : plainTitle;
  const href = text ? fileAddress("icons/news.svg") : PLAIN_ICON;
  if (icon.href !== href) icon.href = href;
  if (text) onLeave(stopDrawingAttention);
  if (text && event !== notified && document.hidden && wantsNotifications()) notify(text, event);
  if (text) notified = event;
}

function stopDrawingAttention() {
  drawAttention(null);
}

/** A checkbox, or null if the browser cannot notify. Permission is asked only when it is ticked. */
export function notificationChoice() {
  if (!canNotify()) return null;
  const box = h("input", { type: "checkbox", checked: wantsNotifications() });
  const note = h("span", { role: "status" });
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    // eslint-disable-next-line support/scripts -- the oldest browsers have it, though only over HTTPS
    box.checked = wanted && (await notifications().requestPermission()) === "granted";
    writeStored("notify", box.checked);
    note.textContent = wanted && !box.checked ? t("This browser does not allow it.") : "";
  });
  const label = t("Notify me of a move while this page is open in the background.");
  return h("label", { class: "option quiet" }, box, label, " ", note);
}

// eslint-disable-next-line support/scripts -- it is offered only where it exists
const notifications = () => globalThis.Notification;

function canNotify() {
  // Chrome on Android has the class, but lets only a service worker use it.
  return isSecureContext && Boolean(notifications()) && !/Android/.test(navigator.userAgent);
}

function wantsNotifications() {
  return canNotify() && readStored("notify") === true && notifications().permission === "granted";
}

/**
 * A notification that replaces one with the same tag is silent, and only Chrome has `renotify`. So each event
 * has its own tag, which still stops two tabs from both announcing it.
 * @param {string} text
 * @param {string} event
 */
function notify(text, event) {
  // eslint-disable-next-line support/scripts -- a browser that can show one can close it
  latest?.close();
  latest = new (notifications())(t("bullcow"), { body: text, tag: event });
  latest.addEventListener("click", () => focus());
}
