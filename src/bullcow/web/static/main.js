// Every address gets the same shell; this loads the page that belongs in it.

import { welcome } from "./game/http.js";
import { errorText, h } from "./ui/dom.js";
import { setUpMenu } from "./ui/menu.js";

/** @type {Record<string, () => Promise<{ show: (main: HTMLElement) => Promise<void> }>>} */
const PAGES = {
  "": () => import("./pages/solo.js"),
  friends: () => import("./pages/friends.js"),
  join: () => import("./pages/join.js"),
  m: () => import("./pages/room.js"),
  paper: () => import("./pages/paper.js"),
  review: () => import("./pages/review.js"),
  daily: () => import("./pages/daily.js"),
  history: () => import("./pages/history.js"),
  puzzle: () => import("./pages/puzzle.js"),
  worksheet: () => import("./pages/worksheet.js"),
  solve: () => import("./pages/solve.js"),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const rules = /** @type {HTMLDialogElement} */ (document.getElementById("rules"));
document.getElementById("how-to-play")?.addEventListener("click", () => rules.showModal());
setUpMenu(/** @type {HTMLDetailsElement} */ (document.querySelector(".menu")));

try {
  const [page] = await Promise.all([PAGES[location.pathname.split("/")[1]](), welcome()]);
  await page.show(main);
} catch (error) {
  main.replaceChildren(
    h("h1", {}, "That did not open"),
    h("p", { role: "alert" }, errorText(error)),
    h(
      "p",
      { class: "buttons" },
      h("button", { class: "primary", onclick: () => location.reload() }, "Try again"),
      h("a", { class: "button", href: "/" }, "Play alone"),
    ),
  );
}
