// Links to pass on, and the duels and numbers that they carry.

/** @import * as Api from "../types.js" */

import { asBody, request } from "../client.js";

/** The start of a link that other people can open. */
export const sharedOrigin = () => request("GET /page/origin");

/** The rows of a QR code, with 1 for dark. @param {string} url */
export const qrCode = (url) => request("POST /page/qr", { body: { url } });

/** @param {string} link may have other text around it */
export const identifyLink = (link) => request("POST /page/links/identify", { body: { link } });

export const linkDuels = () => request("GET /page/links/duels");

/** @param {Api.NewSeat & { rules: Api.Rules }} duel */
export const startLinkDuel = (duel) =>
  request("POST /page/links/duels", { body: { ...duel, rules: asBody(duel.rules) } });

/** @param {string} link @param {Api.DuelLink["side"]} [side] the player's, once the game has asked for it */
export const openLinkDuel = (link, side) => request("POST /page/links/duels/open", { body: { link, side } });

/** Return the duels that are left. @param {string} link */
export const deleteLinkDuel = (link) => request("POST /page/links/duels/delete", { body: { link } });

/** Make the reply, or offer a rematch. @param {Api.DuelAnswer} body */
export const setLinkDuelNumber = (body) => request("POST /page/links/duels/number", { body });

/** @param {Api.WonGame} body */
export const sendNumber = (body) => request("POST /page/links/numbers", { body });

/** @param {string} link */
export const openLinkNumber = (link) => request("POST /page/links/numbers/open", { body: { link } });

/** @param {Api.NumberAnswer} body */
export const answerLinkNumber = (body) => request("POST /page/links/numbers/answer", { body });
