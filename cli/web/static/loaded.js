// A screen's own document. It is asked for when the screen is shown, and again as the game moves on.

import { app, changed } from "./app.js";
import { h } from "./dom.js";
import { ask, explain } from "./server.js";

/** @import {Children} from "./dom.js" */

/** @template V */
export class Loaded {
  /** @param {() => string} path */
  constructor(path) {
    this.path = path;
    /** @type {V | null} */
    this.document = null;
    this.from = "";
    this.version = "";
    this.problem = "";
    this.request = new AbortController();
  }

  refresh() {
    this.version = "";
    changed();
  }

  async load() {
    this.request.abort();
    this.request = new AbortController();
    const { signal } = this.request;
    try {
      this.document = await ask(this.from, { signal });
      this.problem = "";
    } catch (error) {
      if (signal.aborted) return;
      this.problem = explain(error);
    }
    changed();
  }

  /** @type {(draw: (document: V) => Children) => Children} */
  drawn(draw) {
    const version = `${app.game} ${app.state?.hash} ${app.state?.result?.outcome} ${app.isReachable}`;
    if (this.from !== this.path()) this.document = null;
    if (this.version !== version || this.from !== this.path()) {
      Object.assign(this, { version, from: this.path() });
      this.load();
    }
    return this.document
      ? draw(this.document)
      : h("p", { class: "quiet centred" }, this.problem || "One moment…");
  }
}
