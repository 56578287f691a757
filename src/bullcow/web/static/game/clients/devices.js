// One player on several devices.

import { request } from "../client.js";

/** @param {{ isQuiet: boolean }} [options] */
export const deviceLinkStatus = (options) => request("GET /api/v1/device-link", options);

export const newDeviceLink = () => request("POST /api/v1/device-link");

/** @param {boolean} signOut */
export const revokeDeviceLink = (signOut) =>
  request("DELETE /api/v1/device-link", { body: { sign_out: signOut } });

/** @param {string} key */
export const useDeviceLink = (key) => request("POST /api/v1/devices", { body: { key } });
