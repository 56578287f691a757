// How much of the game has arrived, on a first visit.

import { locale, t } from "../../text/messages.js";
import { h } from "../../ui/dom.js";
import { site } from "./site.js";

// From the browser's own store the files take less time than this, and a bar would only flicker.
const NOTICEABLE_MS = 700;
const [bar, label] = [h("progress", { max: site.startBytes }), h("span")];
const element = h("aside", { id: "download" }, h("label", {}, label, bar));
const percent = new Intl.NumberFormat(locale, { style: "percent" });
/** @type {number | undefined} */
let beganAt;

/** @param {number | null} bytes how many more have arrived, or null once the start has ended */
export function show(bytes) {
  if (bytes === null) {
    [bar.value, beganAt] = [0, undefined];
    return element.remove();
  }
  beganAt ??= performance.now();
  bar.value += bytes;
  label.textContent =
    bar.position < 1
      ? t("Downloading the game: {percent}", {
          percent: percent.format(Math.floor(bar.position * 100) / 100),
        })
      : t("Starting the game…");
  if (!element.isConnected && performance.now() - beganAt > NOTICEABLE_MS)
    document.querySelector("main")?.after(element);
}
