// The Scores screen: the result, signatures, payouts, every sheet, the charts and the downloads.

import { app, inGame } from "./app.js";
import { chartOf } from "./chart.js";
import { box, button, h, paragraphs } from "./dom.js";
import { Loaded } from "./loaded.js";
import { dueRow, gridOf, heading, resultCard } from "./parts.js";
import { explain, send } from "./server.js";
import { openSheet } from "./sheet.js";

/** @import {Download, Scores, State} from "./types.js" */

/** @type {Loaded<Scores>} */
const scores = new Loaded(() => inGame("scores"));

/** @param {Download} download */
async function save({ label, format }) {
  try {
    const response = await send(`games/${app.game}/export/${format}`);
    const content = await response.blob();
    const text = content.size < 20_000 ? await content.text() : "";
    if (text.startsWith("https://")) {
      openSheet({
        title: label,
        draw: () =>
          h(
            "a",
            { href: text.trim(), target: "_blank", rel: "noreferrer", class: "button main wide" },
            "Open it in the app",
          ),
      });
      return;
    }
    const name = decodeURIComponent(
      response.headers.get("content-disposition")?.split("''")[1] ?? format,
    );
    h("a", { href: URL.createObjectURL(content), download: name }).click();
  } catch (error) {
    openSheet({ title: label, draw: () => h("p", { class: "warning" }, explain(error)) });
  }
}

/** @param {State} state */
export const scoresScreen = ({ result }) =>
  scores.drawn(
    ({
      grids: [standings, ...sheets],
      charts = [],
      signatures = [],
      payouts = [],
      downloads = [],
    }) => [
      result && resultCard(result),
      box(
        "columns",
        gridOf(standings),
        payouts.length > 0 &&
          !result?.payouts.length &&
          h("section", {}, heading("To square up"), box("card", paragraphs(payouts, "strong"))),
        h(
          "section",
          {},
          heading("Signatures"),
          box(
            "card",
            signatures.map((due) => dueRow(due, "signature")),
            h("p", { class: "quiet" }, "A signature lapses when any figure changes."),
          ),
        ),
        charts.map(chartOf),
        sheets.map(gridOf),
        h(
          "section",
          {},
          heading("Downloads"),
          box(
            "options long",
            downloads.map((one) => button(one.label, () => save(one))),
          ),
        ),
      ),
    ],
  );
