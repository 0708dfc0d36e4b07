// The receipt that this device keeps. It moves on only by events that chain onto it.

import { sha256 } from "./sha256.js";

const read = (text) => ({ event: Number(text.split(":")[2]), hash: text.split(":")[3] });

export class Receipt {
  constructor(game) {
    this.game = game;
    this.key = `receipt ${game}`;
    Object.assign(this, read(localStorage.getItem(this.key) ?? `hb1:${game}:0:${"0".repeat(64)}`));
    this.isBroken = false;
  }

  get text() {
    return `hb1:${this.game}:${this.event}:${this.hash}`;
  }

  // The server's own receipt may be ahead of this one, but never behind it or beside it.
  compare(serversText) {
    const servers = read(serversText);
    this.isBroken ||= servers.event < this.event || (servers.event === this.event && servers.hash !== this.hash);
    return servers.event;
  }

  follow(events) {
    for (const { event, hash, body } of events) {
      const previous = this.hash.match(/../g).map((pair) => parseInt(pair, 16));
      this.isBroken ||= sha256(Uint8Array.from([...previous, ...new TextEncoder().encode(body)])) !== hash;
      if (this.isBroken) return;
      Object.assign(this, { event, hash });
    }
    localStorage.setItem(this.key, this.text);
  }

  forget() {
    localStorage.removeItem(this.key);
  }
}
