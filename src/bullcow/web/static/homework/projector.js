// One pupil's board on the projector. The teacher's own screen is what the class sees.

/** @import { PupilBoard } from "../game/clients/replies.js" */
/** @import { Change, Projector } from "../room/party/projection.js" */

import * as replyClient from "../game/clients/replies.js";
import { ProjectionPanel } from "../room/party/projection.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { goBack, goTo, step } from "../ui/navigation.js";
import { onLeave } from "../visit.js";

/** @param {HTMLElement} main @param {PupilBoard} board */
export async function showProjector(main, board) {
  const styles = ["room/room.css", "coach/coach.css"].map(loadStyles);
  const [{ name, clues, slides }] = await Promise.all([replyClient.pupilSlides(board), ...styles]);
  const shown = { slide: 0, is_named: false };
  /** @type {Projector} */
  const projector = {
    slides: async () => slides,
    change: async (change) => draw(change),
    stop: async () => (step().from ? goBack() : goTo(`/homework/${board.homework}`)),
    button: (label, onclick, style) => h("button", { class: style, onclick }, label),
  };
  const panel = new ProjectionPanel(projector, true);

  /** @param {Change} change */
  function draw(change) {
    const { slide, is_named: isNamed } = Object.assign(shown, change);
    const title = isNamed ? t("{name}’s board", { name }) : t("A board from the homework");
    panel.show({ title, key: "pupil", isNamed, clues, slide });
  }

  document.documentElement.classList.add("projector");
  onLeave(() => document.documentElement.classList.remove("projector"));
  setTitle(t("Homework"));
  setChildren(main, h("h1", { class: "visually-hidden" }, t("Homework")), panel.element);
  draw({});
}
