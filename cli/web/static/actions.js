// What a button does: it records its lines, or opens its form or its menu.

import { box, button, h } from "./dom.js";
import { FormSheet } from "./form.js";
import { record } from "./outbox.js";
import { Preview } from "./preview.js";
import { closeAllSheets, openSheet } from "./sheet.js";

/** @import {Action, Form, Mode, Values} from "./types.js" */

/** @param {{form: Form, mode: Mode, values?: Values}} draft */
export function openForm(draft) {
  new FormSheet(draft, (action) => actionButton(action, draft.mode)).open();
}

/** @type {(action: Action, mode?: Mode, className?: string) => HTMLElement} */
export const actionButton = (action, mode = {}, className = "") =>
  button(action.label, () => run(action, mode), { class: className });

/** @type {(actions: Action[], mode?: Mode) => HTMLElement} */
export const menuOf = (actions, mode) =>
  box(
    "options long",
    actions.map((action) => actionButton(action, mode)),
  );

/** @type {(action: Action, mode?: Mode) => void} */
export function run({ label, form, menu, lines = [] }, mode = {}) {
  const whole = lines.map((line) => (mode.prefix ? `${mode.prefix} ${line}` : line));
  if (form) openForm({ form, mode });
  else if (menu) openSheet({ title: label, draw: () => menuOf(menu, mode) });
  else if (mode.previews) confirm(label, whole);
  else {
    closeAllSheets();
    record({ lines: whole, label });
  }
}

/** @type {(label: string, lines: string[]) => void} */
function confirm(label, lines) {
  const preview = new Preview("Record it");
  preview.show(lines);
  preview.button.addEventListener("click", () => {
    const shown = preview.lines ?? lines;
    closeAllSheets();
    record({ lines: shown, label });
  });
  const note =
    lines.length > 1 ? `${lines.length} steps, recorded together or not at all` : undefined;
  openSheet({
    title: label,
    note,
    draw: () => [preview.element, h("div", { class: "ending" }, preview.button)],
  });
}
