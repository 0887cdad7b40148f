// WebSockets to the host that served the page. Each message is one datagram.

import { game } from "./reports.js";

const MAX_WAITING = 1024;
const RETRY_MS = 500;

/** @type {Map<number, {socket?: WebSocket, openedAt: number, inbox: Uint8Array[]}>} */
const links = new Map();
let lastLink = 0;

/** @type {import("./instance.js").Functions} */
export const socketFunctions = {
  openSocket() {
    links.set(++lastLink, { openedAt: -RETRY_MS, inbox: [] });
    return lastLink;
  },
  /** A datagram that cannot be sent yet is lost, and the game sends it again. */
  sendDatagram(number, datagram) {
    const link = links.get(number);
    if (link?.socket?.readyState === WebSocket.OPEN) {
      link.socket.send(datagram.slice());
    } else if (link && link.socket?.readyState !== WebSocket.CONNECTING && performance.now() > link.openedAt + RETRY_MS) {
      link.openedAt = performance.now();
      link.socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
      link.socket.binaryType = "arraybuffer";
      link.socket.onmessage = ({ data }) => {
        if (link.inbox.length < MAX_WAITING) link.inbox.push(new Uint8Array(data));
        // A hidden tab gets no frames, and its seat goes to a bot.
        if (!document.hidden) game.step();
      };
    }
  },
  receiveDatagram: (number) => links.get(number)?.inbox.shift(),
  closeSocket(number) {
    links.get(number)?.socket?.close();
    links.delete(number);
  },
};
