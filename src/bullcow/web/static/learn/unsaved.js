// Drills that were passed and that the server has not confirmed. This browser keeps them until it has.

/** @import { Tally } from "./drills.js" */

import * as lessonClient from "../game/clients/lessons.js";
import { readStored, writeStored } from "../storage.js";
import { sentences } from "../text/formats.js";
import { t } from "../text/messages.js";
import { askToConfirm } from "../ui/dialogs.js";

/** The count that each lesson has reached, by its name. */
export const unsavedDrills = () => readStored("unsaved-drills") ?? {};

/** The tally of a player's own progress in a lesson. @param {string} lesson @returns {Tally} */
export const ownTally = (lesson) => ({
  count(saved) {
    const unsaved = unsavedDrills();
    writeStored("unsaved-drills", { ...unsaved, [lesson]: Math.max(saved, unsaved[lesson] ?? 0) + 1 });
  },
  save: async () => (await saveDrills())?.find(({ name }) => name === lesson),
  async restart() {
    const question = {
      title: t("Start this lesson afresh?"),
      text: t("The drills that you have passed in it will no longer count."),
      yes: t("Start afresh"),
      no: t("Cancel"),
    };
    if (!(await askToConfirm(question))) return undefined;
    const all = await lessonClient.restartLesson(lesson);
    forgetUnsaved(lesson, Infinity);
    return all.find(({ name }) => name === lesson);
  },
});

/** @param {string} lesson @param {number} drills a higher count is kept */
function forgetUnsaved(lesson, drills) {
  const left = Object.entries(unsavedDrills()).filter(([name, count]) => name !== lesson || count > drills);
  writeStored("unsaved-drills", left.length ? Object.fromEntries(left) : null);
}

/** Send the unsaved drills. Return the progress in every lesson, or nothing if none was unsaved. */
export async function saveDrills() {
  let progress;
  for (const [lesson, drills] of Object.entries(unsavedDrills())) {
    progress = await lessonClient.saveDrills(lesson, drills).catch((error) => {
      // The usual words for a call without an answer would suggest that the drill is saved.
      const cause = error.kind === "unanswered" ? "" : error.message;
      throw new Error(
        sentences(t("Your progress is not saved yet. This browser keeps it, and will send it again."), cause),
      );
    });
    // Another drill may have been passed meanwhile.
    forgetUnsaved(lesson, drills);
  }
  return progress;
}
