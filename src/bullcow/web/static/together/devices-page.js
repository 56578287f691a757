// /devices makes the private link by which other devices become the same player. /devices#key=… uses it.

/** @import { LinkStatus } from "../game/types.js" */

import * as deviceClient from "../game/clients/devices.js";
import { formatDate, sentences } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { here, replaceStep, step } from "../ui/navigation.js";
import { duringVisit, repeat } from "../visit.js";
import { linkElements } from "./links.js";

const POLL_MS = 2000;
// A link is used soon after it is made, and a free tunnel counts every request.
const POLL_FOR_MS = 5 * 60_000;

/** @param {HTMLElement} main */
export async function show(main) {
  // The key leaves the address bar at once. It stays in this step of the history, so that a reload keeps it.
  const key = new URLSearchParams(here().hash.slice(1)).get("key") ?? step().key;
  replaceStep({ key }, "/devices");
  setTitle(t("your devices"));
  await Promise.all([loadStyles("styles/forms.css"), loadStyles("room/room.css")]);
  if (key) offerToUse(main, key);
  else manage(main, await deviceClient.deviceLinkStatus());
}

/**
 * Using the link takes a press, so that neither a chat app's preview nor a stranger's link acts by itself.
 * @param {HTMLElement} main
 * @param {string} key
 */
function offerToUse(main, key) {
  const use = async () => {
    const { token, games, seats_left } = await deviceClient.useDeviceLink(key);
    replaceStep({ key: undefined });
    const text = sentences(
      token
        ? t("This browser is now the same player as the other.")
        : t("This browser is that player already."),
      games > 0 && tPlural("It brought {count} past game.", "It brought {count} past games.", games),
      seats_left > 0 &&
        tPlural(
          "Both had a seat in {count} match. You go on in one of the seats.",
          "Both had a seat in {count} matches. In each, you go on in one of the seats.",
          seats_left,
        ),
    );
    const done = h("h1", { tabindex: "-1" }, t("Done"));
    const onward = [
      h("a", { class: "button primary", href: "/friends" }, t("Your matches")),
      h("a", { class: "button", href: "/history" }, t("History")),
    ];
    setChildren(main, done, h("p", {}, text), h("div", { class: "buttons" }, onward));
    done.focus();
  };
  setChildren(
    main,
    h("h1", {}, t("Be the same player here?")),
    form(
      t("Yes, this link is mine"),
      use,
      h(
        "p",
        {},
        t(
          "This browser and the device that made the link become one player, with the games, seats and streak of both.",
        ),
      ),
      h(
        "p",
        {},
        t(
          "If both have a seat in one match, you go on in the seat that started it, or else in the other device’s. The finished games of both seats stay in your history.",
        ),
      ),
      h("p", {}, t("This cannot be undone. Go on only if you made the link yourself.")),
    ),
    h("p", {}, h("a", { href: "/" }, t("No, leave this browser as it is"))),
  );
}

/**
 * @param {HTMLElement} main
 * @param {LinkStatus} first
 */
function manage(main, first) {
  const [state, link, problem] = [h("p", { role: "status" }), h("div"), errorLine()];
  let hasLink = false;
  let pollUntil = 0;
  const make = busyButton(t("Make a private link"), problem, async () => {
    const question = {
      title: t("Make a new link?"),
      text: t("The link that you made before will stop working, even if you saved it."),
      yes: t("Make a new link"),
      no: t("Keep the old one"),
    };
    if (hasLink && !(await askToConfirm(question))) return;
    const made = await deviceClient.newDeviceLink();
    const advice = h(
      "p",
      {},
      t("Open it on the other device, and save it somewhere safe. It is shown only now."),
    );
    setChildren(link, await linkElements(t("Private link"), made), advice);
    pollUntil = Date.now() + POLL_FOR_MS;
    draw(await deviceClient.deviceLinkStatus());
  });
  const ending = (/** @type {string} */ label, /** @type {boolean} */ signOut) =>
    busyButton(label, problem, async () => {
      const text = signOut
        ? t("The link stops working, and the other devices that used one are no longer you.")
        : t("The link stops working. Devices that have used it stay as they are.");
      if (!(await askToConfirm({ title: label, text, yes: t("Yes"), no: t("No") }))) return;
      draw(await deviceClient.revokeDeviceLink(signOut));
      pollUntil = 0;
      setChildren(link);
      make.focus();
    });
  const [revoke, signOut] = [ending(t("Revoke the link"), false), ending(t("Sign out linked devices"), true)];

  /** @param {LinkStatus} status */
  function draw({ made_ms, devices }) {
    hasLink = made_ms !== null;
    const text = sentences(
      made_ms ? t("Your link was made on {date}.", { date: formatDate(made_ms) }) : t("You have no link."),
      devices > 0 &&
        tPlural("{count} device has come by a link.", "{count} devices have come by a link.", devices),
    );
    // A screen reader would read the same status out again.
    if (state.textContent !== text) state.textContent = text;
    make.className = hasLink ? "" : "primary";
    [revoke.hidden, signOut.hidden] = [!hasLink, !devices];
  }

  /** The player did not ask, so a failure is not shown. */
  function refresh() {
    if (!document.hidden) deviceClient.deviceLinkStatus({ isQuiet: true }).then(draw, () => {});
  }

  repeat(() => Date.now() < pollUntil && refresh(), POLL_MS);
  document.addEventListener("visibilitychange", refresh, duringVisit());
  addEventListener("focus", refresh, duringVisit());
  draw(first);
  setChildren(
    main,
    h("h1", {}, t("Your devices")),
    h(
      "p",
      {},
      t("A private link makes another browser, or a terminal, the same player: seats, history and streak."),
    ),
    h(
      "p",
      {},
      t("It is also your way back if this browser’s cookies are cleared. Anyone who has it can be you."),
    ),
    state,
    link,
    h("div", { class: "buttons" }, make, revoke, signOut),
    problem,
  );
}
