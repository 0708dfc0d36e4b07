// From what a form holds to the lines that are sent. It only joins words that the server gave.

/** @import {Draft, Entry, Field, Values} from "./types.js" */

// What is still missing or wrong, in words for the person filling it in.
export class Unfinished extends Error {}

const NUMBERS = { amount: /^[\d.,]+$/, whole: /^[\d.,]+$/, score: /^[-+]?[\d.,]+([-+][\d.,]+)*$/ };

/** @param {(string | null | undefined)[]} words */
const joined = (words) => words.filter(Boolean).join(" ");

/** @type {(field: Field, path: string, values: Values) => number | null} */
export function chosenIn(field, path, values) {
  const value = values[path];
  if (value?.typed?.trim()) return null;
  return value?.chosen === undefined ? (field.chosen ?? null) : value.chosen;
}

/**
 * With those that a chosen option brings, each under its path.
 * @type {(fields: Field[] | undefined, values: Values, parent?: string) => [Field, string][]}
 */
export function fieldsShown(fields, values, parent = "") {
  return (fields ?? []).flatMap((field, nth) => {
    const path = `${parent}${nth}`;
    const chosen = chosenIn(field, path, values);
    const inner =
      chosen === null
        ? []
        : fieldsShown(field.options?.[chosen].fields, values, `${path}:${chosen}.`);
    return [[field, path], ...inner];
  });
}

/** @type {(text: string, entry: Entry, label: string) => string} */
function typedWords(text, entry, label) {
  if (entry === "raw") return text;
  if (entry === "text") return `"${text.replaceAll('"', '""')}"`;
  const number = text.replace(/[\s\p{Sc}]/gu, "").replaceAll("\u2212", "-");
  if (!NUMBERS[entry].test(number)) throw new Unfinished(`${label || "That"} should be a number.`);
  return number;
}

/** @type {(field: Field, path: string, values: Values) => string | null} */
function contentOf(field, path, values) {
  const { typed = "", many = [], rows = 1 } = values[path] ?? {};
  const { options = [], parts = [], entry = "raw", label } = field;
  /** @param {(string | null)[]} items */
  const listed = (items) => items.filter(Boolean).join(", ") || null;
  switch (field.kind) {
    case "many": {
      const others = typed
        .split(",")
        .flatMap((one) => (one.trim() ? [typedWords(one.trim(), entry, label)] : []));
      return listed([...many.map((nth) => options[nth].words ?? ""), ...others]);
    }
    case "list":
      return listed(parts.map((part, nth) => wordsOf(part, `${path}.${nth}`, values)));
    case "rows":
      return listed(
        Array.from({ length: rows }, (_, row) => rowOf(parts, `${path}#${row}`, values)),
      );
    default: {
      const chosen = chosenIn(field, path, values);
      if (typed.trim()) return typedWords(typed.trim(), entry, label);
      return chosen === null ? null : (options[chosen].words ?? "");
    }
  }
}

/** @type {(parts: Field[], path: string, values: Values) => string | null} */
function rowOf(parts, path, values) {
  const isBlank = parts.every((part, nth) => contentOf(part, `${path}.${nth}`, values) === null);
  return isBlank ? null : joined(parts.map((part, nth) => wordsOf(part, `${path}.${nth}`, values)));
}

/** @type {(field: Field, path: string, values: Values) => string | null} */
function wordsOf(field, path, values) {
  const content = contentOf(field, path, values);
  if (content === null && field.is_required) {
    throw new Unfinished(
      field.label ? `Still needed: ${field.label}.` : "Fill something in first.",
    );
  }
  return content ? joined([field.before, content, field.after]) : null;
}

/**
 * @param {Draft} draft
 * @throws {Unfinished}
 */
export function linesOf({ form, values, mode }) {
  const fields = fieldsShown(form.fields, values).map(([field, path]) => ({
    place: field.place ?? 0,
    words: wordsOf(field, path, values),
  }));
  const words = fields.sort((one, other) => one.place - other.place).map((field) => field.words);
  if (!form.is_a_batch)
    return [joined([mode.prefix, form.line, ...words, form.tail]), ...(form.then ?? [])];
  const lines = words.flatMap((line) => line ?? []);
  if (!lines.length) throw new Unfinished("Fill something in first.");
  return lines;
}
