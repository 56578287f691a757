// Bulls and cows fly up from a win, and fall away.

import { h } from "../ui/dom.js";

const PIECES = 36;
const MILLISECONDS = 1500;

/** @param {HTMLElement} ending */
export function throwConfetti(ending) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    h("i", { class: index % 2 ? "mark" : "mark bull" }),
  );
  const confetti = h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
  ending.append(confetti);
  const flights = pieces.map((piece) => {
    const [across, up] = [Math.random() * 2 - 1, 0.3 + Math.random() * 0.7];
    const at = (/** @type {number} */ x, /** @type {number} */ y) =>
      `translate(${x * across * 55}vmin, ${y * -60}vh)`;
    const path = [
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: at(0.8, up), opacity: 1, easing: "ease-in" },
      { transform: at(1, up - 0.4), opacity: 0 },
    ];
    return piece.animate(path, MILLISECONDS * (0.7 + Math.random() * 0.3)).finished;
  });
  Promise.allSettled(flights).then(() => confetti.remove());
}
