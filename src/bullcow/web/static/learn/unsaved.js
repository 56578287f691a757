// Drills that were passed and that the server has not confirmed. This browser keeps them until it has.

import * as client from "../game/client.js";
import { readStored, writeStored } from "../storage.js";
import { sentences } from "../text/formats.js";
import { t } from "../text/messages.js";

/** The count that each lesson has reached, by its name. */
export const unsavedDrills = () => readStored("unsaved-drills") ?? {};

/** @param {string} lesson @param {number} drills how many are right by now */
export function keepDrills(lesson, drills) {
  writeStored("unsaved-drills", { ...unsavedDrills(), [lesson]: drills });
}

/** Send the unsaved drills. Return the progress in every lesson, or nothing if none was unsaved. */
export async function saveDrills() {
  let progress;
  for (const [lesson, drills] of Object.entries(unsavedDrills())) {
    progress = await client.saveDrills(lesson, drills).catch((error) => {
      // The usual words for a call without an answer would suggest that the drill is saved.
      const cause = error.kind === "unanswered" ? "" : error.message;
      throw new Error(
        sentences(t("Your progress is not saved yet. This browser keeps it, and will send it again."), cause),
      );
    });
    // Another drill may have been passed meanwhile.
    const left = Object.entries(unsavedDrills()).filter(([name, count]) => name !== lesson || count > drills);
    writeStored("unsaved-drills", left.length ? Object.fromEntries(left) : null);
  }
  return progress;
}
