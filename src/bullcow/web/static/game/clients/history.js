// The daily number and the history.

import { download, request } from "../client.js";

// This is a little more than the server allows for moving or deleting a history.
const HISTORY_TIMEOUT_MS = 200_000;

/** @param {string} date @param {string} today */
export const dailyStanding = (date, today) => request("POST /page/daily/standing", { body: { date, today } });

/** @param {string} date @param {string} today */
export const dailyGame = (date, today) => request("POST /page/daily/game", { body: { date, today } });

/** @param {string} today @param {number} skip how many of the newest games to leave out */
export const history = (today, skip) => request("GET /page/history", { params: { today, skip } });

/** @param {string[]} grade games to review first */
export const trend = (grade) => request("POST /page/history/trend", { body: { grade }, isQuiet: true });

export const insight = () => request("GET /page/history/insight");

export const judgeMore = () => request("POST /page/history/insight", { isQuiet: true });

export const exportHistory = () => download("GET /page/history/export", { timeoutMs: HISTORY_TIMEOUT_MS });

/** @param {Blob} file */
export const importHistory = (file) =>
  request("POST /page/history/import", { file, timeoutMs: HISTORY_TIMEOUT_MS });

export const deleteHistory = () => request("DELETE /page/history", { timeoutMs: HISTORY_TIMEOUT_MS });
