// Following a match as it changes. Each push is a whole view, so reconnecting is just asking again.

/** @import { View } from "./types.js" */

const GONE = [4401, 4404];

/**
 * @param {string} id
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} [onConnection]
 * @returns {() => void} stops following
 */
export function follow(id, onView, onConnection) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  const listening = new AbortController();

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function connect() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/matches/${id}/live`);
    socket.onmessage = (event) => {
      failures = 0;
      onConnection?.(true);
      onView(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      if (GONE.includes(event.code)) return;
      onConnection?.(false);
      // Spread out, so that a whole class does not come back in the same instant.
      timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000) * (0.5 + Math.random()));
    };
  }

  // A phone that slept may hold a socket that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), listening);
  addEventListener("online", connect, listening);
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}
