// /send starts a duel by link. /send?game=ID sends the number of a game that the player has won.

import { RulesChooser } from "../board/rules-chooser.js";
import * as linkClient from "../game/clients/links.js";
import { ruleSet } from "../game/settings.js";
import { t } from "../text/messages.js";
import { nameField } from "../together/fields.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here } from "../ui/navigation.js";
import { numberForm, trustLine } from "./parts.js";
import { linkToSend } from "./sending.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await loadStyles("styles/forms.css");
  const query = here().searchParams;
  const game = query.get("game");
  if (game) showNumber(main, game, Number(query.get("round")) || null);
  else showDuel(main);
}

/** @param {HTMLElement} main */
function showDuel(main) {
  const rulesLine = h("p", { class: "rules-line" });
  const showRules = () => rulesLine.replaceChildren(ruleSet(chooser.rules).summary);
  const chooser = new RulesChooser(showRules);
  showRules();
  setTitle(t("Duel by link"));
  setChildren(
    main,
    h("h1", {}, t("Duel by link")),
    h(
      "p",
      {},
      t("Set a number and send the link. Your friend finds it, and sends one back. Fewer guesses wins."),
    ),
    numberForm(
      async (seat) => {
        const { duel } = await linkClient.startLinkDuel({ ...seat, rules: chooser.rules });
        await goTo(duel.address, { replace: true });
      },
      "",
      chooser.element,
      rulesLine,
    ),
    trustLine(),
  );
}

/** @param {HTMLElement} main @param {string} id @param {number | null} round */
function showNumber(main, id, round) {
  const name = nameField();
  const maker = form(t("Make the link"), make, name.element);
  async function make() {
    const { address, is_daily, link } = await linkClient.sendNumber({ id, round, name: name.value() });
    if (!is_daily) return goTo(address, { replace: true });
    maker.replaceWith(linkToSend(link, { line: t("Play the daily number in Bulls and Cows.") }));
  }
  setTitle(t("Send this number"));
  setChildren(
    main,
    h("h1", {}, t("Send this number")),
    h("p", {}, t("Your friends look for the same number, and see who did better.")),
    maker,
    trustLine(),
  );
}
