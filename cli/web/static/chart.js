// A figure of each player's over the game. Lines differ in their dashes too, not only in colour.

import { app, colourOf } from "./app.js";
import { box, h, svg } from "./dom.js";
import { heading } from "./parts.js";

/** @import {Chart} from "./types.js" */

const DASHES = ["", "8 5", "2 5", "12 4 2 4"];

/** @param {Chart} chart */
export function chartOf({ title, currency, decimals, events, series }) {
  const all = series.flatMap((one) => one.values.flatMap((value) => value ?? []));
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  /** @param {number} value */
  const worded = (value) => {
    const digits = (Math.abs(value) / 10 ** decimals).toLocaleString("en", {
      minimumFractionDigits: decimals,
    });
    return (value < 0 ? "\u2212" : "") + (/^\p{L}{2}/u.test(currency) ? digits : currency + digits);
  };
  /** @type {(d: string, nth: number) => SVGElement} */
  const line = (d, nth) =>
    svg("path", {
      d,
      class: colourOf(app.state?.cards[nth]?.id),
      "stroke-dasharray": DASHES[nth % DASHES.length],
    });
  const lines = series.map(({ values }, nth) => {
    const points = values.flatMap((value, place) =>
      value === null
        ? []
        : `${(100 * place) / Math.max(1, events.length - 1)} ${100 - (100 * (value - low)) / (high - low)}`,
    );
    return line(`M${points.join("L")}`, nth);
  });
  const legend = series.map(({ name, values }, nth) =>
    h(
      "span",
      {},
      svg("svg", { viewBox: "0 0 28 8", "aria-hidden": true }, line("M0 4H28", nth)),
      `${name} ${worded(values.at(-1) ?? 0)}`,
    ),
  );
  const plot = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      class: "plot",
      role: "img",
      "aria-label": `${title} of each player over the game`,
    },
    lines,
  );
  const scale = (/** @type {number} */ value) => h("p", { class: "quiet" }, worded(value));
  return h(
    "section",
    {},
    heading(`${title} over the game`),
    box("card chart", scale(high), plot, scale(low), box("legend", legend)),
  );
}
