// The receipt that this device keeps. It moves on only by events that chain onto it.

import { sha256 } from "./sha256.js";
import { thisDevice } from "./storage.js";

/** @import {State} from "./types.js" */
/** @typedef {{event: number, hash: string}} Receipt */

/** @type {(game: string) => Receipt | null} */
export const receiptFor = (game) =>
  thisDevice.get(`receipt of ${game}`, null) ?? olderReceipt(game);

/** @param {string} game */
export const forgetReceipt = (game) =>
  thisDevice.set(`receipt of ${game}`, { event: 0, hash: "0".repeat(64) });

/**
 * The first release kept it as bare text.
 * @type {(game: string) => Receipt | null}
 */
function olderReceipt(game) {
  const [, , event, hash] = (
    thisDevice.works ? (localStorage.getItem(`receipt ${game}`) ?? "") : ""
  ).split(":");
  return hash ? { event: Number(event), hash } : null;
}

/**
 * A device's first look is taken on trust.
 * @param {State} state
 * @param {Receipt | null} kept
 * @returns {string | null} What is wrong.
 */
export function follow(state, kept) {
  let receipt = kept ?? { event: state.event, hash: state.hash };
  if (state.event < receipt.event) {
    return `This device has seen ${receipt.event} entries, and the log now has only ${state.event}.`;
  }
  const rewritten = `The entries up to number ${receipt.event} are no longer the ones that this device saw.`;
  for (const { number, hash, body } of state.chain ?? []) {
    const previous = (receipt.hash.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
    if (sha256(Uint8Array.from([...previous, ...new TextEncoder().encode(body)])) !== hash)
      return rewritten;
    receipt = { event: number, hash };
  }
  if (receipt.event === state.event && receipt.hash !== state.hash) return rewritten;
  // Another tab may have got further.
  if (receipt.event >= (receiptFor(state.game)?.event ?? 0)) {
    thisDevice.set(`receipt of ${state.game}`, { event: receipt.event, hash: receipt.hash });
  }
  return null;
}
