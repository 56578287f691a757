// On a small screen, the rows that a panel speaks of stay in view beside it.

/** @import { Screen } from "./screen.js" */

/**
 * If not all rows fit, the cited ones and the newest stay, and then as many of the later ones as have room.
 * @param {Screen} screen
 * @param {number[]} cited from 1
 */
export function keepInView({ element, rows: box }, cited) {
  const rows = [...box.querySelectorAll("tbody tr")];
  const overflows = () => box.scrollHeight > box.clientHeight;
  box.classList.remove("only-cited");
  element.style.setProperty("--cited", `${new Set(cited).size}`);
  if (!cited.length || !overflows()) return;
  box.classList.add("only-cited");
  const others = rows.filter((_, index) => !cited.includes(index + 1) && index < rows.length - 1);
  for (const row of rows) row.classList.remove("no-room");
  for (const row of others) if (overflows()) row.classList.add("no-room");
}
