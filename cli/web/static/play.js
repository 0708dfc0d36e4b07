// The Play screen. On a wide one it shows everyone's sheet, for the middle of the table.

import { actionButton, menuOf, run } from "./actions.js";
import { app, cardOf, changed, colourOf } from "./app.js";
import { clockFace } from "./clock.js";
import { box, button, h, reused } from "./dom.js";
import { echoCard } from "./echo.js";
import { lookNow } from "./live.js";
import { boardOf, dueRow, entryParts, gridOf, heading, resultCard, wide } from "./parts.js";
import { openSheet } from "./sheet.js";
import { thisTab } from "./storage.js";

/** @import {Card, Mode, Panel, State, Tile} from "./types.js" */

const LATEST_SHOWN = 6;

/** @param {string} id */
function choose(id) {
  app.chosen = id;
  thisTab.set(`chosen ${app.game}`, id);
  if (!app.state?.desks[id]) lookNow(true);
  changed();
}

/** @param {Card} card */
function memberCard(card) {
  const figure = h("b", { class: "figure" }, card.figure.replace("-", "\u2212"));
  figure.style.setProperty("--length", `${Math.max(5, card.figure.length)}`);
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--progress", `${card.progress}%`);
  const flags = [
    ...(card.id === app.state?.turn ? ["To play"] : []),
    ...(card.has_left ? ["Out"] : []),
    ...(card.warnings ?? []),
  ];
  const content = [
    h("span", { class: "name" }, card.name),
    figure,
    h(
      "span",
      { class: "details" },
      (card.details ?? []).map((text) => h("span", {}, text)),
    ),
    flags.length > 0 &&
      h(
        "span",
        { class: "flags" },
        flags.map((text) => h("span", {}, text)),
      ),
    card.progress !== undefined && bar,
  ];
  const className = `member ${colourOf(card.id)} ${card.is_player ? "" : "account"}`;
  return button(content, () => choose(card.id), {
    class: className,
    "aria-pressed": card.id === app.chosen,
    "data-key": card.id,
  });
}

/** @type {(cards: HTMLElement, state: State) => HTMLElement} */
function sizedForNames(cards, state) {
  const lengths = state.cards.flatMap(({ name }) => name.split(/[ -]/).map((word) => word.length));
  cards.style.setProperty("--longest", `${Math.max(...lengths)}`);
  return cards;
}

/** @type {(tile: Tile, mode?: Mode) => HTMLElement} */
function tileOf({ label, detail, is_done: isDone, action }, mode) {
  const content = [h("span", {}, isDone ? `✓ ${label}` : label), detail && h("small", {}, detail)];
  if (action) return button(content, () => run(action, mode), { class: "tile" });
  return box(isDone ? "tile done" : "tile", content);
}

/** @type {(panel: Panel, mode?: Mode) => HTMLElement} */
export function panelOf({ title, aside, tiles = [], actions = [] }, mode) {
  const isLong = tiles.some((tile) => (tile.detail ?? "").length > 9);
  return h(
    "section",
    { class: actions.length > 0 && "boxed" },
    heading(title, aside),
    box(
      isLong ? "tiles long" : "tiles",
      tiles.map((tile) => tileOf(tile, mode)),
    ),
    actions.length > 0 && menuOf(actions, mode),
  );
}

/** @type {(state: State, card: Card) => HTMLElement} */
const deskOf = (state, card) =>
  box(
    `desk ${colourOf(card.id)}`,
    state.desks[card.id]?.panels?.map((panel) => panelOf(panel)),
  );

/** @param {State} state */
function resultOf({ result }) {
  if (!result) return null;
  const toScores = () => {
    app.tab = "scores";
    changed();
  };
  return resultCard(result, button("Scores and signatures", toScores));
}

/** @type {(state: State, chosen: string) => HTMLElement} */
const memberCards = reused((state) =>
  sizedForNames(box("members", state.cards.map(memberCard)), state),
);

/** @type {(state: State, chosen: string) => HTMLElement | undefined} */
const chosenDesk = reused((state, chosen) => {
  const card = cardOf(chosen);
  return card && deskOf(state, card);
});

/** @type {(state: State, isWide: boolean) => (HTMLElement | null)[]} */
const sharedSheets = reused(({ pad, picture }) => [
  pad && gridOf(pad),
  picture && boardOf(picture),
]);

/** @param {State} state */
export function playScreen(state) {
  const top = [resultOf(state), clockFace()];
  const news = [...state.dues.map((due) => dueRow(due)), echoCard()];
  const shared = sharedSheets(state, wide.matches);
  if (!wide.matches) {
    return [
      ...top,
      memberCards(state, app.chosen),
      ...news,
      chosenDesk(state, app.chosen),
      ...shared,
    ];
  }
  const seats = state.cards.map((card) => box("seat", memberCard(card), deskOf(state, card)));
  const latest =
    app.log?.rows.slice(1, LATEST_SHOWN).map((row) => box("line", entryParts(row))) ?? [];
  return box(
    "middle",
    box("everyone", top, sizedForNames(box("seats", seats), state), shared),
    box("news", news, latest.length > 0 && box("card", latest)),
  );
}

/** @type {(state: State, chosen: string) => HTMLElement | null} */
export function mainActions(state, chosen) {
  const card = cardOf(chosen);
  const { main = [], more = [], rare = [] } = state.desks[chosen] ?? {};
  if (!card || !(main.length || more.length || rare.length)) return null;
  const table = state.table_actions;
  const draw = () => [
    menuOf(more),
    rare.length > 0 && h("details", {}, h("summary", {}, "Less usual"), menuOf(rare)),
    table.length > 0 && heading("For the table"),
    menuOf(table),
  ];
  const openMore = () =>
    openSheet({ title: `More for ${card.name}`, colour: colourOf(card.id), draw });
  const buttons = [
    ...main.map((action) => actionButton(action, {}, "main")),
    button("More", openMore),
  ];
  return box(
    colourOf(card.id),
    h("p", { class: "whose" }, `For ${card.name}`),
    box("dock-buttons", buttons),
  );
}
