// Setting homework and doing it.

/** @import * as Api from "../types.js" */

import { asBody, request } from "../client.js";

/** @typedef {{ pupil: string, index: number }} PupilsItem */

export const homeworkChoices = () => request("GET /page/homework-choices");

/** Return the new homework's address. @param {Omit<Api.NewHomework, "rules"> & { rules: Api.Rules }} homework */
export const setHomework = (homework) =>
  request("POST /page/homework", { body: { ...homework, rules: asBody(homework.rules) } });

export const begunHomework = () => request("GET /page/pupil/homework");

/** @param {string} link */
export const openHomework = (link) => request("POST /page/pupil/open", { body: { link } });

/** @param {string} link @param {string} name */
export const begin = (link, name) => request("POST /page/pupil/begin", { body: { link, name } });

/** @param {PupilsItem} body */
export const board = (body) => request("POST /page/pupil/board", { body });

/** @param {PupilsItem} body */
export const puzzle = (body) => request("POST /page/pupil/puzzle", { body });

/** @param {PupilsItem} item @param {string} answer */
export const answer = (item, answer) => request("POST /page/pupil/answer", { body: { ...item, answer } });

/** @param {Api.PupilsHint} body */
export const hint = (body) => request("POST /page/pupil/hint", { body });

/** @param {PupilsItem} body */
export const solution = (body) => request("POST /page/pupil/solution", { body });

/** @param {PupilsItem} item @param {number} drills how many are right by now. A lower count changes nothing */
export const reachDrills = (item, drills) =>
  request("POST /page/pupil/drills", { body: { ...item, drills } });

/** @param {string} pupil */
export const replyLink = (pupil) => request("POST /page/pupil/reply", { body: { pupil } });
