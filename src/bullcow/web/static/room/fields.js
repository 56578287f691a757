// What a player fills in to take part.

import { call } from "../game/http.js";
import { recall, remember } from "../storage.js";
import { h } from "../ui/dom.js";
import { form, stacked } from "../ui/forms.js";

/** @param {string} [key] whose name to remember it as */
export function nameField(key = "name") {
  const input = h("input", { type: "text", maxlength: 40, autocomplete: "nickname", value: recall(key) });
  const value = () => {
    remember(key, input.value);
    return input.value;
  };
  return { element: stacked("Your name", input), value };
}

/** Typed hidden, since the one who must not see it may be in the room. */
export function secretField() {
  const input = h("input", { type: "password", inputmode: "numeric", autocomplete: "off" });
  const toggle = h("button", {}, "Show");
  toggle.addEventListener("click", () => {
    input.type = input.type === "password" ? "text" : "password";
    toggle.textContent = input.type === "password" ? "Show" : "Hide";
  });
  const element = stacked("Your secret number", input, "Leave it empty to have one drawn.", toggle);
  return {
    element,
    help: /** @type {HTMLElement} */ (element.lastChild),
    value: () => input.value.trim() || null,
  };
}

export function codeForm() {
  const input = h("input", {
    type: "text",
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const find = async () => {
    const code = encodeURIComponent(input.value.replace(/[^\p{L}\p{N}]/gu, "") || "-");
    location.assign(`/m/${(await call("GET", `/api/v1/rooms/${code}`)).id}`);
  };
  return form("Find the room", find, stacked("Room code", input));
}
