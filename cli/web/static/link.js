// The link that this tab was opened with. Each tab keeps its own, so roles can sit side by side.

import { thisDevice, thisTab } from "./storage.js";

const given = new URLSearchParams(location.hash.slice(1));

// A new tab with no link of its own is the banker's, if this device ever was.
export const token =
  given.get("token") ?? thisTab.get("token", thisDevice.get("banker", thisDevice.get("link", "")));
export const wantedGame = given.get("game") ?? (given.has("token") ? "" : thisTab.get("game", ""));

/** @param {string} role */
export function rememberLink(role) {
  thisTab.set("token", token);
  thisDevice.set(role === "banker" ? "banker" : "link", token);
  thisDevice.set(`worked ${token}`, true);
  showInAddress(false);
}

export const hasWorkedBefore = () => thisDevice.get(`worked ${token}`, false);

/**
 * Hidden, it cannot be passed on by mistake. A home screen needs it, as does a tab with no storage.
 * @param {boolean} shown
 */
export function showInAddress(shown) {
  const url = shown || !thisTab.works ? `/#token=${encodeURIComponent(token)}` : "/";
  history.replaceState(history.state, "", url);
}

addEventListener("hashchange", () => {
  const other = new URLSearchParams(location.hash.slice(1)).get("token");
  if (other !== null && other !== token) location.reload();
});
