// What a player fills in to take part.

import { call } from "../game/http.js";
import { readStored, writeStored } from "../storage.js";
import { h } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";

/** @param {string} [key] whose name to remember it as */
export function nameField(key = "name") {
  const input = h("input", { type: "text", maxlength: 40, autocomplete: "nickname", value: readStored(key) });
  const value = () => {
    writeStored(key, input.value);
    return input.value;
  };
  return { element: stackedField("Your name", input), value };
}

/** Typed hidden, since the one who must not see it may be in the room. */
export function secretField() {
  const input = h("input", { type: "password", inputmode: "numeric", autocomplete: "off" });
  const toggle = h("button", {}, "Show");
  toggle.addEventListener("click", () => {
    input.type = input.type === "password" ? "text" : "password";
    toggle.textContent = input.type === "password" ? "Show" : "Hide";
  });
  const element = stackedField("Your secret number", input, "Leave it empty to have one drawn.", toggle);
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
  return form("Find the room", find, stackedField("Room code", input));
}
