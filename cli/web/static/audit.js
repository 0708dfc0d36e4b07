// The Audit screen: the verdict, and each finding with the buttons that end it.

import { actionButton, menuOf, openForm } from "./actions.js";
import { app, inGame } from "./app.js";
import { box, button, h, paragraphs } from "./dom.js";
import { openEntry } from "./entry.js";
import { Loaded } from "./loaded.js";
import { gridOf, heading } from "./parts.js";

/** @import {Audit, Case, Lead, State} from "./types.js" */

const PREVIEWED = { previews: true };
/** @type {Record<string, string>} */
const STATUSES = { breach: "To put right", doubt: "In doubt", settled: "Settled" };

/** @type {Loaded<Audit>} */
const audit = new Loaded(() => inGame("audit"));

/** @param {Lead} lead */
const leadOf = ({ text, is_backed: isBacked, action }) =>
  box(
    "lead",
    h(
      "p",
      {},
      h("span", { class: isBacked ? "mark good" : "mark plain" }, isBacked ? "Likely" : "A guess"),
      ` ${text}`,
    ),
    action && actionButton(action, PREVIEWED, isBacked ? "main wide" : "wide"),
  );

/** @param {Case} found */
function caseOf({ event, status, text, notes, look, leads, actions }) {
  const row = app.log?.rows.find((one) => one.event === event) ?? {
    event,
    text: `Event ${event}`,
    time: "",
    player: null,
    amount: "",
    balance: "",
    marks: [],
    counts: true,
  };
  const guesses = leads.filter((lead) => !lead.is_backed);
  const ways = menuOf(actions, PREVIEWED);
  ways.append(button(look, () => openEntry(row)));
  return box(
    `card case ${status}`,
    h("p", { class: "quiet" }, `${STATUSES[status]} · event ${event}`),
    h("h3", {}, text),
    paragraphs(notes, "quiet"),
    leads.filter((lead) => lead.is_backed).map(leadOf),
    ways,
    guesses.length > 0 &&
      h(
        "details",
        {},
        h(
          "summary",
          { "data-key": `guesses ${event}` },
          `Guesses that fit the arithmetic (${guesses.length})`,
        ),
        guesses.map(leadOf),
      ),
  );
}

/** @param {State} state */
export const auditScreen = ({ counts }) =>
  audit.drawn(({ verdict: [first, ...rest], cases, grids, limits }) => [
    box("card verdict", h("h2", {}, first), paragraphs(rest)),
    counts &&
      button(counts.title, () => openForm({ form: counts, mode: {} }), { class: "main wide" }),
    cases.length > 0 && heading("Findings"),
    ...cases.map(caseOf),
    ...grids.map(gridOf),
    h("p", { class: "quiet" }, limits),
  ]);
