// What must be seen on every screen: an alarm, a lost server, and moves that wait or were refused.

import { openForm } from "./actions.js";
import { app, changed, isBanker } from "./app.js";
import { box, button, h, paragraphs } from "./dom.js";
import { lookNow } from "./live.js";
import { outbox, record, resolve } from "./outbox.js";
import { forgetReceipt } from "./receipt.js";
import { sayAgain } from "./say.js";

/** @import {Effect, Waiting} from "./types.js" */

/** @type {Effect} */
const STALE = {
  is_refused: true,
  sentences: ["Other moves have been recorded since. Is this one still wanted?"],
};

function alarm() {
  if (!app.alarm) return null;
  const accept = () => {
    forgetReceipt(app.game);
    app.alarm = null;
    lookNow(true);
    changed();
  };
  const { title, lines, canAccept } = app.alarm;
  return h(
    "div",
    { class: "alarm", role: "alert" },
    h("h2", {}, title),
    paragraphs(lines),
    canAccept && button("We agree to go on with this log", accept),
  );
}

/** @type {(move: Waiting, refusal: Effect, place: number) => HTMLElement} */
function refused(move, refusal, place) {
  /** @type {(label: string, then: () => void, className?: string) => HTMLElement} */
  const way = (label, then, className) =>
    button(
      label,
      () => {
        resolve(move.key);
        then();
      },
      { class: className },
    );
  const { draft, said } = move;
  // Its reasons, and the ways round them, were for the table as it was.
  const isStale = (app.state?.event ?? 0) > (refusal.as_of ?? Number.POSITIVE_INFINITY);
  const { actions = [], anyway, sentences } = isStale ? STALE : refusal;
  // A way to afford it leaves the move to be made again.
  const offers = actions.map(({ label, lines = [] }) =>
    anyway
      ? way(
          `First: ${label}`,
          () => record({ lines: [...lines, ...move.lines], label: move.label, draft }),
          "main",
        )
      : way(label, () => record({ lines, label }), "main"),
  );
  const buttons = box(
    "buttons",
    offers,
    isStale &&
      way("Try it again", () => record({ lines: move.lines, label: move.label, draft }, place)),
    anyway &&
      isBanker() &&
      way("It really happened", () => record({ lines: anyway, label: move.label })),
    draft && way("Change it", () => openForm(draft)),
    said !== undefined && way("Reword it", () => sayAgain(said)),
    way("Drop it", () => {}),
  );
  return h(
    "div",
    { class: "refusal", role: "alert" },
    h("p", { class: "strong" }, `Not recorded: ${move.label}`),
    paragraphs(sentences),
    buttons,
  );
}

export function notices() {
  const moves = outbox();
  const waiting = moves.filter((move) => !move.refusal).map((move) => `Waiting: ${move.label}`);
  const away =
    "The banker's computer cannot be reached. Carry on: moves wait here, and are sent once.";
  return [
    alarm(),
    !app.isReachable &&
      h(
        "div",
        { class: "away", role: "status" },
        paragraphs([away]),
        paragraphs(waiting, "strong"),
      ),
    ...moves.map((move, place) => move.refusal && refused(move, move.refusal, place)),
  ];
}
