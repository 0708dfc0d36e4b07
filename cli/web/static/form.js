// One form, from its opening to the move that it records. What was typed outlasts a reload.

import { app, cardOf, colourOf } from "./app.js";
import { box, h } from "./dom.js";
import { drawField } from "./fields.js";
import { fieldsShown, linesOf, Unfinished } from "./lines.js";
import { record } from "./outbox.js";
import { Preview } from "./preview.js";
import { closeAllSheets, openSheet, redrawSheet } from "./sheet.js";
import { thisTab } from "./storage.js";

/** @import {Action, Draft, Form, Mode, Value, Values} from "./types.js" */

/** @type {(form: Form, mode: Mode) => string} */
const typedKey = (form, mode) =>
  `typed ${app.game} ${mode.prefix ?? ""} ${form.line} ${form.title}`;

/** @returns {Draft | null} */
export const formLeftOpen = () => thisTab.get(`open ${app.game}`, null);

export class FormSheet {
  /**
   * @param {{form: Form, mode: Mode, values?: Values}} draft
   * @param {(action: Action) => HTMLElement} actionButton
   */
  constructor({ form, mode, values }, actionButton) {
    /** @type {Draft} */
    this.draft = { form, mode, values: values ?? thisTab.get(typedKey(form, mode), {}) };
    this.values = this.draft.values;
    this.actionButton = actionButton;
    this.title = mode.title && !form.player ? mode.title : form.title;
    this.note = mode.prefix ? undefined : form.note;
    this.colour = colourOf(form.player);
    this.preview = mode.previews ? new Preview(mode.prefix ? "Correct it" : form.button) : null;
    this.problem = h("p", { class: "warning", role: "alert" });
  }

  open() {
    this.keep();
    openSheet(this);
  }

  closed() {
    thisTab.set(`open ${app.game}`, null);
    this.preview?.clear("");
  }

  keep() {
    const { form, mode } = this.draft;
    // A tapped choice is not kept for next time, since it would then be chosen by nobody.
    const typed = Object.entries(this.values).filter(
      ([path, value]) => value?.typed || value?.rows || path.includes("#"),
    );
    thisTab.set(typedKey(form, mode), typed.length ? Object.fromEntries(typed) : null);
    thisTab.set(`open ${app.game}`, this.draft);
    const lines = this.lines((why) => this.preview?.clear(why));
    if (lines) this.preview?.show(lines);
  }

  /** @param {(why: string) => void} unfinished */
  lines(unfinished) {
    try {
      return linesOf(this.draft);
    } catch (error) {
      if (!(error instanceof Unfinished)) throw error;
      unfinished(error.message);
      return null;
    }
  }

  /** @type {(path: string, value: Value, how: string) => void} */
  set(path, value, how) {
    this.values[path] = { ...this.values[path], ...value };
    this.problem.textContent = "";
    this.keep();
    if (how === "typed") {
      for (const one of document.querySelectorAll(`#sheet [data-key^="${path} "]`)) {
        if (!this.values[path]?.many) one.setAttribute("aria-pressed", "false");
      }
      this.values[path] = { ...this.values[path], chosen: null };
    } else if (how !== "finished" || this.preview || !this.submit()) redrawSheet();
  }

  submit() {
    const own = this.lines((why) => {
      this.problem.textContent = why;
    });
    const lines = this.preview ? this.preview.lines : own;
    if (!lines) return false;
    const { form, mode } = this.draft;
    thisTab.set(typedKey(form, mode), null);
    closeAllSheets();
    record({ lines, label: form.title, draft: this.draft });
    return true;
  }

  others() {
    const { form } = this.draft;
    const recalled = (app.log?.recalled[form.recalls ?? ""] ?? []).map((one) => ({
      label: `${one.label}, as before`,
      lines: one.lines?.map((words) => `${form.line} ${words}`),
    }));
    const all = [...(form.others ?? []), ...recalled];
    return all.length > 0 && box("options long others", all.map(this.actionButton));
  }

  draw() {
    const { form } = this.draft;
    const shown = fieldsShown(form.fields, this.values);
    /** @param {boolean} rare */
    const drawn = (rare) =>
      shown
        .filter(([field]) => Boolean(field.is_rare) === rare)
        .map(([field, path]) => drawField(field, path, this, form.is_a_batch));
    const rare = drawn(true);
    const name = cardOf(form.player)?.name;
    const [last] = shown.filter(([field]) => !field.is_rare).at(-1) ?? [];
    const isByTap =
      last?.options?.length &&
      (last.finishes || last.options.every((one) => one.fields?.at(-1)?.finishes));
    const hint = `${last?.entry ? "Tapping a choice" : "The last tap"} records it`;
    const ending = this.preview
      ? [this.preview.element, this.preview.button]
      : [
          isByTap
            ? h("p", { class: "quiet centred" }, `${hint}${name ? ` for ${name}` : ""}.`)
            : null,
          (!isByTap || last.entry) && h("button", { class: "main wide" }, form.button),
        ];
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      this.submit();
    };
    const more = rare.length > 0 && h("details", {}, h("summary", {}, "More options"), rare);
    return h(
      "form",
      { submit },
      this.others(),
      drawn(false),
      more,
      box("ending", this.problem, ending),
    );
  }
}
