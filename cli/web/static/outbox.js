// Moves on their way to the server. Each waits on this device, under one key, until it is answered.

import { app, changed, inGame, tell } from "./app.js";
import { token } from "./link.js";
import { ask, Declined, pause } from "./server.js";
import { thisDevice } from "./storage.js";

/** @import {Effect, Waiting} from "./types.js" */

const RETRY_MS = 1_000;
let isSending = false;

/** @param {string} game */
const keyFor = (game) => `outbox ${game} ${token}`;

/** @type {(game?: string) => Waiting[]} */
export const outbox = (game = app.game) => thisDevice.get(keyFor(game), []);

/** @type {(key: string, refusal?: Effect, game?: string) => void} */
export function resolve(key, refusal, game = app.game) {
  const rest = outbox(game).flatMap((one) =>
    one.key !== key ? [one] : refusal ? [{ ...one, refusal }] : [],
  );
  thisDevice.set(keyFor(game), rest.length ? rest : null);
  changed();
}

/**
 * @param {Omit<Waiting, "key">} move
 * @param {number} [place] In the queue, so that the card of one that is tried again stays put.
 */
export function record(move, place) {
  const key = Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(36),
  ).join("");
  const moves = outbox();
  moves.splice(place ?? moves.length, 0, { ...move, key });
  thisDevice.set(keyFor(app.game), moves);
  app.echo = null;
  changed();
  sendWaiting();
}

/** @type {(move: Waiting) => Promise<Effect | null>} */
async function answerTo({ lines, key, after }) {
  try {
    return await ask(inGame("record"), { body: { lines, key, after } });
  } catch (error) {
    const isFinal = error instanceof Declined && error.status < 500;
    return isFinal ? { is_refused: true, sentences: [error.message] } : null;
  }
}

export async function sendWaiting() {
  if (isSending) return;
  isSending = true;
  for (;;) {
    const { game } = app;
    const move = outbox().find((one) => !one.refusal);
    if (!move) break;
    const effect = await answerTo(move);
    if (!effect) {
      await pause(RETRY_MS);
      continue;
    }
    if (!effect.is_refused && game === app.game) app.echo = effect;
    resolve(move.key, effect.is_refused ? effect : undefined, game);
    tell("recorded");
  }
  isSending = false;
}

addEventListener("storage", (event) => event.key === keyFor(app.game) && changed());
