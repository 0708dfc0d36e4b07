// One entry of the log, and what can be done about it.

import { menuOf } from "./actions.js";
import { app, colourOf, inGame } from "./app.js";
import { box, button, h, paragraphs } from "./dom.js";
import { heading } from "./parts.js";
import { panelOf } from "./play.js";
import { ask, explain } from "./server.js";
import { isShown, openSheet, redrawSheet } from "./sheet.js";

/** @import {Children} from "./dom.js" */
/** @import {EntryDetail, LogRow} from "./types.js" */

/**
 * Any move, by the forms of the Play screen, as a correction.
 * @type {(title: string, prefix: string, first: string | null) => void}
 */
function pickMove(title, prefix, first) {
  const mode = { prefix, title, previews: true };
  let chosen = first;
  const draw = () => {
    const { cards = [], desks = {}, table_actions: table = [] } = app.state ?? {};
    const who = cards.map((card) => {
      const pick = () => {
        chosen = card.id;
        redrawSheet();
      };
      return button(card.name, pick, {
        class: colourOf(card.id),
        "aria-pressed": card.id === chosen,
      });
    });
    const { main = [], more = [], rare = [], panels = [] } = desks[chosen ?? ""] ?? {};
    const tappable = panels.filter(
      (panel) => panel.actions || panel.tiles?.some((tile) => tile.action),
    );
    return [
      heading("Whose move"),
      box("options long", who),
      heading("What happened"),
      menuOf([...main, ...more, ...rare], mode),
      ...tappable.map((panel) => panelOf(panel, mode)),
      heading("For the table"),
      menuOf(table, mode),
    ];
  };
  openSheet({ title, draw });
}

/** @type {(row: LogRow, detail: EntryDetail) => Children} */
function choices(row, { corrections, others, notes, slot, may_replace: mayReplace }) {
  const fixes = menuOf(corrections, { previews: true });
  if (mayReplace)
    fixes.append(
      button("It was another move", () =>
        pickMove(`In place of event ${row.event}`, `amend ${row.event}`, row.player),
      ),
    );
  if (slot !== null)
    fixes.append(
      button("One is missing after it", () =>
        pickMove(`Missing after event ${row.event}`, `insert ${slot}`, null),
      ),
    );
  return [
    fixes.childElementCount > 0 && heading("What is wrong with it?"),
    fixes,
    others.length > 0 && heading("For or against"),
    menuOf(others),
    h("details", {}, h("summary", {}, "What the log says"), paragraphs(notes, "quiet")),
  ];
}

/** @param {LogRow} row */
export async function openEntry(row) {
  const time =
    row.time && new Date(row.time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const sheet = {
    title: row.text,
    note: [`Event ${row.event}`, time, row.amount].filter(Boolean).join(" · "),
    colour: colourOf(row.player),
    /** @returns {Children} */
    draw: () => h("p", { class: "quiet centred room" }, "One moment…"),
  };
  openSheet(sheet);
  try {
    /** @type {EntryDetail} */
    const detail = await ask(inGame(`entries/${row.event}`));
    sheet.draw = () => choices(row, detail);
  } catch (error) {
    sheet.draw = () => h("p", { class: "warning" }, explain(error));
  }
  if (isShown(sheet)) redrawSheet();
}
