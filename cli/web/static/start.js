// The Start screen: which game, or one that is in the ledger already.

import { app, on } from "./app.js";
import { box, button, h, paragraphs } from "./dom.js";
import { openGame } from "./live.js";
import { Loaded } from "./loaded.js";
import { gameRow, heading } from "./parts.js";
import { openSeason } from "./season.js";
import { ask, explain } from "./server.js";
import { Setup } from "./setup.js";
import { openSheet } from "./sheet.js";
import { pickFile } from "./upload.js";

/** @import {Box, Start} from "./types.js" */

/** @type {Loaded<Start>} */
const start = new Loaded(() => "page/start");
let isStarting = false;
on("relabelled", () => start.refresh());

/** @param {string} route */
async function startBy(route) {
  if (isStarting) return;
  isStarting = true;
  try {
    /** @type {{game: string}} */
    const { game } = await ask(route, { method: "POST" });
    openGame(game);
  } catch (error) {
    openSheet({
      title: "The game was not started",
      draw: () => paragraphs([explain(error)], "warning"),
    });
  }
  isStarting = false;
}

export const recordButtons = () =>
  box(
    "options long",
    button("League and past games", openSeason),
    button("Bring in a file", pickFile),
  );

export const gameList = () =>
  start.drawn(({ games }) => {
    const others = games.filter((one) => app.tab === "start" || one.game !== app.game);
    return (
      others.length > 0 &&
      box(
        "card entries",
        others.map((one) => gameRow(one, () => openGame(one.game))),
      )
    );
  });

/** @type {(game: Box, nth: number, known: string[]) => HTMLElement} */
function boxOf(game, nth, known) {
  const [fewest, most] = game.players;
  const players =
    most === 1 ? "Solo" : most > 20 ? "Any number of players" : `${fewest} to ${most} players`;
  return button(
    [h("b", {}, game.title), h("span", {}, game.about), h("small", {}, players)],
    () => new Setup(game, known).open(),
    { class: `game c${nth % 8}` },
  );
}

export const startScreen = () =>
  start.drawn(({ boxes, players, games, again }) => [
    h("h2", { class: "welcome" }, "What are you playing?"),
    again &&
      button(`Same again: ${again.label}`, () => startBy(`page/games/${again.game}/again`), {
        class: "main wide",
      }),
    games.length === 0 &&
      button("New here? Look round a demo game", () => startBy("page/demo"), { class: "wide" }),
    box(
      "games",
      boxes.map((game, nth) => boxOf(game, nth, players)),
    ),
    recordButtons(),
    games.length > 0 && h("section", {}, heading("Or carry on with one"), gameList()),
  ]);
