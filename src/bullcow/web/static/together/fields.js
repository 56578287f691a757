// What a player fills in to take part.

import * as roomClient from "../game/clients/rooms.js";
import { settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { goTo } from "../ui/navigation.js";
import { duringVisit } from "../visit.js";

/** @param {"name" | "guest-name"} [key] where the name is stored for next time */
export function nameField(key = "name", chosen = "") {
  const input = h("input", {
    type: "text",
    maxlength: settings.max_name_length,
    autocomplete: "nickname",
    value: chosen || readStored(key),
  });
  const value = () => {
    writeStored(key, input.value);
    return input.value;
  };
  return { element: stackedField(t("Your name"), input), value };
}

/** The secret is masked, since the opponent may be in the room. */
export function secretField(label = t("Your secret number")) {
  const input = h("input", { type: "password", inputmode: "numeric", autocomplete: "off" });
  // A browser can restore the page as it was left, and by then someone else may be holding the device.
  addEventListener("pagehide", () => (input.value = ""), duringVisit());
  const toggle = h("button", {}, t("Show"));
  toggle.addEventListener("click", () => {
    input.type = input.type === "password" ? "text" : "password";
    toggle.textContent = input.type === "password" ? t("Show") : t("Hide");
  });
  const element = stackedField(label, input, t("Leave it empty to have one drawn."), toggle);
  return {
    element,
    help: /** @type {HTMLElement} */ (element.lastChild),
    value: () => input.value.trim() || null,
  };
}

export function roomCodeForm() {
  const input = h("input", {
    type: "text",
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const find = async () => {
    const invitation = /\/m\/[0-9a-z]+(#ticket=[\w-]+)?/.exec(input.value);
    if (invitation) return goTo(invitation[0]);
    // An empty code is sent as a dash, so that the game's refusal explains what a code looks like.
    const code = input.value.replace(/[^\p{L}\p{N}]/gu, "") || "-";
    await goTo(`/m/${(await roomClient.findRoom(code)).id}`);
  };
  return form(t("Find the room"), find, stackedField(t("Room code"), input));
}
