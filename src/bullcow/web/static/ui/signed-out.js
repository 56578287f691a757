import { writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { closeButton, openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { goTo } from "./navigation.js";

export function showSignedOut() {
  writeStored("solo-view", null);
  const dialog = openDialog(
    t("Signed out"),
    h("p", {}, t("This device has been signed out. To get your games back here, open a new private link.")),
    h("div", { class: "buttons" }, closeButton(t("Play as a new player"), "yes")),
  );
  // Nothing on this page can work any more, however the dialog is closed.
  dialog.addEventListener("close", () => goTo("/"));
}
