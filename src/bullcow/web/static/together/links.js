// Links for other people and other devices: shown, copied and scanned.

/** @import { Link, View } from "../game/types.js" */

import * as linkClient from "../game/clients/links.js";
import * as roomClient from "../game/clients/rooms.js";
import { rich, t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { copyButton, stackedField } from "../ui/forms.js";

// The blank margin that scanners need around a QR code, in squares.
const QUIET_ZONE = 4;

/**
 * @param {View} view
 * @param {boolean} [projected] leaves out the controls, which nobody can press on a projector
 */
export function invitation(view, projected = false) {
  const problem = errorLine();
  const element = h("div", {}, problem);
  loadShowingError(problem, async () => {
    const link = await roomClient.invitationLink(view);
    const address = h("b", {}, `${new URL(link.url).host}/join`);
    const code = view.room && h("b", { class: "room-code" }, view.room.code);
    const byCode = code && h("p", {}, rich("Go to {address} and type {code}", { address, code }));
    setChildren(element, await linkElements(t("Invitation link"), link, !projected), byCode);
  });
  return element;
}

/**
 * @param {string} label
 * @param {Link} link
 * @param {boolean} [copyable]
 */
export async function linkElements(label, { url, warning }, copyable = true) {
  // A phone cannot open an address that works only on this computer, so such a link gets no QR code.
  const lead = warning ? h("p", { class: "problem" }, warning) : await qrCode(label, url);
  if (!copyable) return [lead];
  const input = h("input", { type: "text", readonly: true, value: url });
  input.addEventListener("focus", () => input.select());
  return [lead, stackedField(label, input, "", copyButton(input))];
}

/**
 * @param {string} label
 * @param {string} url
 */
export async function qrCode(label, url) {
  const rows = await linkClient.qrCode(url);
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (+dark ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QUIET_ZONE;
  path.setAttribute("d", squares.join(""));
  svg.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  svg.setAttribute("class", "qr");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", t("{link} as a QR code", { link: label }));
  svg.append(path);
  return svg;
}
