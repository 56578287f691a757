// The replies to homework, and a class's results.

import { download, request } from "../client.js";

export const homeworks = () => request("GET /page/replies");

/** @param {string} text */
export const readReplies = (text) => request("POST /page/replies", { body: { text } });

/** @param {string} link */
export const senderOfReply = (link) => request("POST /page/replies/sender", { body: { text: link } });

/** @param {string} homework */
export const classResults = (homework) => request("GET /page/replies/{homework}", { params: { homework } });

/** @param {string} homework */
export const deleteHomework = (homework) =>
  request("DELETE /page/replies/{homework}", { params: { homework } });

/** @param {string} homework */
export const homeworkLink = (homework) =>
  request("GET /page/replies/{homework}/link", { params: { homework } });

/** @param {string} homework @param {"comma" | "semicolon"} separator */
export const classResultsFile = async (homework, separator) =>
  (await download("GET /page/replies/{homework}/results.csv", { params: { homework, separator } })).file;

/** @param {string} homework */
export const classSlip = (homework) =>
  request("GET /page/replies/{homework}/slip", { params: { homework }, isQuiet: true });

/** @typedef {{ homework: string, item: string | number, seat: string | number }} PupilBoard */

/** @param {PupilBoard} params */
export const reviewPupil = (params) =>
  request("GET /page/replies/{homework}/review/{item}/{seat}", { params });

/** @param {PupilBoard} params */
export const pupilSlides = (params) =>
  request("GET /page/replies/{homework}/slides/{item}/{seat}", { params });
