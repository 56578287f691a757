// The field that reads pupils' replies, and the teacher's list of homeworks.

/** @import { ListedHomework } from "../game/types.js" */

import * as replyClient from "../game/clients/replies.js";
import { formatDate, labels } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { repliesForm, titleOf } from "./reading.js";

/** It needs styles/forms.css. */
export function repliesSection() {
  const [list, problem] = [h("div"), errorLine()];
  loadShowingError(problem, async () => {
    const [homeworks] = await Promise.all([replyClient.homeworks(), loadStyles("homework/results.css")]);
    if (!homeworks.length) return;
    setChildren(
      list,
      h("h2", {}, t("Homework that you collect")),
      h("ul", { class: "list" }, homeworks.map(listItem)),
    );
  });
  return h("section", {}, h("h2", {}, t("Read what came back")), repliesForm(), list, problem);
}

/** @param {ListedHomework} homework */
function listItem(homework) {
  const about = labels(formatDate(homework.saved_ms), replyCount(homework.pupils));
  const title = h("a", { href: `/homework/${homework.key}` }, h("bdi", {}, titleOf(homework)));
  return h("li", {}, title, h("div", { class: "quiet" }, about));
}

/** @param {number} count */
export const replyCount = (count) => tPlural("{count} reply", "{count} replies", count);
