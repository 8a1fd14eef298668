// Our socket. It comes back by itself after sleep, a change of network or a restart.

import { BASE } from "./visitor.js";

/** @import { Reply } from "./types.js" */

const RETRY_MS = { least: 250, most: 2000 };
const PING_MS = 15000;
const SILENCE_MS = 5000; // a socket that takes longer to open, or to answer a ping, is dead

/**
 * @param {{opened: () => void, lost: () => void, received: (reply: Reply) => void}} on
 */
export function connect(on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [deadline, retry, pause] = [0, 0, RETRY_MS.least];

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(`${BASE.replace("http", "ws")}socket`);
    deadline = setTimeout(drop, 2 * SILENCE_MS);
    socket.onclose = drop;
    socket.onopen = () => {
      heard();
      on.opened();
    };
    socket.onmessage = ({ data }) => {
      heard();
      pause = RETRY_MS.least;
      if (data !== "pong") on.received(JSON.parse(data));
    };
  }

  function heard() {
    clearTimeout(deadline);
    deadline = 0;
  }

  function drop() {
    heard();
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    on.lost();
    // At random, so that a whole class does not knock at once.
    retry = setTimeout(open, pause * (0.5 + Math.random()));
    pause = Math.min(2 * pause, RETRY_MS.most);
  }

  /** @param {string} text */
  function send(text) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  function check() {
    if (!socket) return open();
    if (deadline) return;
    deadline = setTimeout(drop, SILENCE_MS);
    send("ping");
  }

  setInterval(check, PING_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  open();
  return { send, check };
}
