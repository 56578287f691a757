// The static site's one line about what it cannot do.

import { rich } from "../text/messages.js";
import { h } from "../ui/dom.js";

export function serverNote() {
  const text = rich(
    "Playing live across devices needs a server. The project’s README says how to start one, with {command}.",
    { command: h("code", {}, "make run") },
  );
  return h("p", { class: "quiet" }, text);
}
