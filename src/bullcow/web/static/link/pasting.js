// Opening a link by pasting it, which also works when a chat app has broken it over lines.

import * as linkClient from "../game/clients/links.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { goTo } from "../ui/navigation.js";

/** It needs styles/forms.css. @param {string} [help] */
export function pasteForm(help) {
  const field = h("textarea", { rows: 2, class: "share", autocapitalize: "off", spellcheck: "false" });
  const open = async () => goTo((await linkClient.identifyLink(field.value)).address);
  return form(t("Open the link"), open, stackedField(t("Paste a link"), field, help));
}
