// Following a match over a WebSocket.
// Each message is a whole view, so nothing is missed by reconnecting.

/** @import { View } from "../types.js" */

import { events } from "../calls.js";

// After these close codes, reconnecting would not help.
const UNKNOWN_PLAYER = 4401;
const UNKNOWN_MATCH = 4404;

/**
 * @param {string} id
 * @param {{ isSpectator: boolean, viewFor: (pushed: View) => View | Promise<View | null> }} viewer
 *   If `viewFor` fails, that counts as a lost connection.
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} [onConnection]
 * @returns {() => void} stops following
 */
export function watchMatch(id, { isSpectator, viewFor }, onView, onConnection) {
  /** @type {WebSocket | undefined} */
  let socket;
  const query = isSpectator ? "?spectator" : "";
  let timer = 0;
  let failures = 0;
  const listening = new AbortController();

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function connect() {
    disconnect();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/matches/${id}/live${query}`);
    socket.onmessage = async (event) => {
      let view;
      try {
        view = await viewFor(JSON.parse(event.data));
      } catch {
        return connectLater();
      }
      failures = 0;
      onConnection?.(true);
      if (view) onView(view);
    };
    socket.onclose = ({ code }) => {
      if (code === UNKNOWN_PLAYER) events.dispatchEvent(new Event("signed-out"));
      else if (code !== UNKNOWN_MATCH) connectLater();
    };
  }

  function connectLater() {
    disconnect();
    if (listening.signal.aborted) return;
    onConnection?.(false);
    // The delay is random, so that a whole class does not reconnect at once.
    timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000) * (0.5 + Math.random()));
  }

  // A phone that slept may hold a socket that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), listening);
  addEventListener("online", connect, listening);
  connect();
  return () => {
    listening.abort();
    disconnect();
  };
}
