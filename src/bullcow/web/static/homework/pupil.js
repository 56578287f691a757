// What a homework's link opens: for a pupil a name, a list and its items, and for its teacher the link itself.

/** @import { OpenedHomework } from "../game/types.js" */

import { showVocabulary } from "../board/vocabulary.js";
import { begin, openHomework } from "../game/clients/homework.js";
import { settings } from "../game/settings.js";
import { language, t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { languages } from "../ui/languages.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, reload, replaceStep } from "../ui/navigation.js";
import { contents, showChecklist, showHandIn } from "./checklist.js";
import { showItem } from "./items.js";
import { showOwnLink } from "./own-link.js";
import { HAND_IN, placeOf } from "./places.js";
import { titleOf } from "./reading.js";

/** @param {HTMLElement} main @param {string} link */
export async function show(main, link) {
  const styles = ["styles/forms.css", "homework/doing.css"].map(loadStyles);
  const [homework] = await Promise.all([openHomework(link), ...styles]);
  setTitle(homework.title || t("homework"));
  const asked = here().searchParams;
  if (!asked.has("pupil")) {
    if (homework.is_yours && !asked.has("start")) return showOwnLink(main, homework, link);
    // This happens only on the way in, so that a pupil can then choose another language.
    const tag = languages().find(({ tag }) => tag === homework.language)?.tag;
    replaceStep({}, placeOf(asked.get("start") ?? onlyPupil(homework), "", tag));
    if (tag && tag !== language) return reload();
  }
  showVocabulary(homework.vocabulary);
  const { pupil, item } = Object.fromEntries(here().searchParams);
  const work = homework.pupils.find((each) => each.pupil === pupil);
  const index = Number(item) - 1;
  if (!work) askForName(main, homework, link);
  else if (item === HAND_IN) await showHandIn(main, work);
  else if (work.items[index]) await showItem(main, work, index);
  else showChecklist(main, work);
}

/** A device that several pupils have used asks each time who is there. @param {OpenedHomework} homework */
const onlyPupil = ({ pupils }) => (pupils.length === 1 ? pupils[0].pupil : "");

/** @param {HTMLElement} main @param {OpenedHomework} homework @param {string} link */
function askForName(main, homework, link) {
  // It starts empty, since the last name typed on a classroom's tablet is someone else's.
  const name = h("input", { type: "text", maxlength: settings.max_name_length, autocomplete: "off" });
  const start = async () => goTo(placeOf(await begin(link, name.value)), { replace: true });
  const earlier = homework.pupils.map(({ pupil, name }) =>
    h("a", { class: "button", href: placeOf(pupil) }, name),
  );
  main.classList.add("doing");
  setChildren(
    main,
    h("h1", {}, titleOf(homework)),
    contents(homework.items),
    form(t("Start"), start, stackedField(t("Your name"), name, t("Your teacher will see it."))),
    earlier.length > 0 && [h("h2", {}, t("Or carry on as")), h("p", { class: "buttons" }, earlier)],
  );
}
