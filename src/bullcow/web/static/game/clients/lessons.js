// Lessons and practice.

/** @import * as Api from "../types.js" */

import { request } from "../client.js";

export const lessonProgress = () => request("GET /page/lessons");

/** @param {string} name */
export const lesson = (name) => request("GET /page/lessons/{name}", { params: { name } });

/** @param {string} name */
export const newDrill = (name) => request("POST /page/lessons/{name}/drill", { params: { name } });

/** @param {string} name @param {number} drills how many are right by now */
export const saveDrills = (name, drills) =>
  request("POST /page/lessons/{name}/progress", { params: { name }, body: { drills } });

/** @param {string} name */
export const restartLesson = (name) => request("DELETE /page/lessons/{name}/progress", { params: { name } });

/** The round that is under way, or else a new one. */
export const practiceRound = () => request("POST /page/practice/round");

/** @param {string} round @param {boolean[]} results all of the round's so far */
export const savePractice = (round, results) =>
  request("POST /page/practice/results", { body: { round, results } });

/** @param {Api.SlipBody} body */
export const tryAgain = (body) => request("POST /page/practice/again", { body });
