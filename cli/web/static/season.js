// The Season screen: the league table and past games.

import { app, changed, on } from "./app.js";
import { box, button, h } from "./dom.js";
import { openPastGame, openPerson } from "./labels.js";
import { Loaded } from "./loaded.js";
import { gameRow, heading, twoLines } from "./parts.js";
import { catchBack, closeAllSheets, openSheet } from "./sheet.js";

/** @import {LeagueRow, Season} from "./types.js" */

const FIRST_SHOWN = 10;
const RATINGS =
  "A rating starts at 1,000, and goes by who finished ahead of whom. Solo, co-operative and unfinished plays are not rated.";

let title = "";
let pages = 1;
let showsEveryone = false;

/** @type {Loaded<Season>} */
const season = new Loaded(() => `page/season?${new URLSearchParams({ title, pages: `${pages}` })}`);
on("relabelled", () => season.refresh());

export function openSeason() {
  app.tab = "season";
  catchBack();
  season.refresh();
}

/** @param {string[]} titles */
function chooseTitle(titles) {
  const choice = (/** @type {string} */ one) =>
    button(one || "Every game", () => {
      title = one;
      pages = 1;
      closeAllSheets();
      changed();
    });
  openSheet({ title: "Which game?", draw: () => box("options long", ["", ...titles].map(choice)) });
}

/** @type {(row: LeagueRow, nth: number, all: Season) => HTMLElement} */
function leagueRow({ player, plays, wins, rating, rated }, nth, all) {
  const record = `won ${wins} of ${plays}`;
  const content = [
    h("span", { class: "badge", "aria-hidden": true }, `${nth + 1}`),
    twoLines(player, record),
    rated ? h("b", {}, rating.toLocaleString("en")) : h("span", { class: "quiet" }, "not rated"),
  ];
  return button(content, () => openPerson(player, title, all), { class: "line" });
}

/** @param {Season} all */
function leagueTable(all) {
  const rows = showsEveryone ? all.league : all.league.slice(0, FIRST_SHOWN);
  const showEveryone = () => {
    showsEveryone = true;
    changed();
  };
  return h(
    "section",
    {},
    heading("League", "Tap for head to head"),
    box(
      "card entries",
      rows.map((row, nth) => leagueRow(row, nth, all)),
    ),
    rows.length < all.league.length &&
      button(`All ${all.league.length}`, showEveryone, { class: "wide" }),
    h("p", { class: "quiet" }, RATINGS),
  );
}

/** @param {Season} all */
function pastGames({ games, has_more: hasMore }) {
  const earlier = () => {
    pages += 1;
    changed();
  };
  return h(
    "section",
    {},
    heading("Past games"),
    box(
      "card entries",
      games.map((game) => gameRow(game, () => openPastGame(game))),
    ),
    hasMore && button("Earlier games", earlier, { class: "wide" }),
  );
}

function leave() {
  app.tab = app.game ? "table" : "start";
  changed();
}

export const seasonScreen = () =>
  season.drawn((all) => [
    box(
      "options long",
      button("Back", leave),
      all.titles.length > 1 && button(`${title || "Every game"} ▾`, () => chooseTitle(all.titles)),
    ),
    all.games.length > 0
      ? box("columns", all.league.length > 0 && leagueTable(all), pastGames(all))
      : h("p", { class: "quiet centred" }, "No game yet. Play one, or bring in a file."),
  ]);
