// The page: which game and tab are open, keeping them fresh, and what each button does.

import { $, element, fill, openDialog } from "./dom.js";
import { giveUp, record, unconfirmed } from "./moves.js";
import { Receipt } from "./receipt.js";
import { Declined, ask, kept, listen, pause } from "./server.js";

const LOST = "The server cannot be reached, so what you see may be old. Trying again…";
const isWide = matchMedia("(min-width: 56rem)");

let game, role, receipt;
// The taps that led to the keys on show. With none, they are the opening keys.
let taps = [];
let who = "";
let logPages = 1;
// The event that the timeline is at, or null to follow the game.
let past = null;

function trouble(text) {
  $("#trouble").textContent = text;
  $("#trouble").hidden = !text;
}

function explain(error) {
  if (error.status === 401) document.body.classList.add("locked");
  const dead = "This link does not work, or was revoked. Ask the banker for a new one.";
  trouble(error.status === 401 ? dead : error instanceof Declined ? error.message : LOST);
}

const newest = new Map();

// Only the newest request for a panel may fill it. Resolves to whether this one did.
async function load(id, path, body) {
  const request = ask(path.startsWith("panel") ? path : `games/${game}/panel/${path}`, { body });
  newest.set(id, request);
  const html = await (await request).text();
  if (newest.get(id) !== request) return false;
  fill($(id), html);
  return true;
}

const tabs = {
  play: async () => {},
  sheets: () => load("#sheets", "sheets"),
  timeline: () => Promise.all([load("#log", `log?pages=${logPages}`), load("#charts", "charts").then(showPast)]),
  audit: () => load("#audit", "audit"),
  table: () => Promise.all([game && load("#share", "share"), role === "banker" && !$("#games").firstChild && load("#games", "panel/games")]),
};

function show(tab) {
  document.body.dataset.tab = tab;
  for (const button of document.querySelectorAll("nav button")) button.setAttribute("aria-current", button.dataset.show === tab);
  $("#tabs").scrollTop = 0;
  return tabs[tab]();
}

async function showPast() {
  const at = past ?? $("#slider").max;
  $("#slider").value = at;
  for (const chart of document.querySelectorAll(".plot svg")) {
    const events = chart.dataset.events.split(" ").map(Number);
    const place = events.indexOf(Math.max(...events.filter((event) => event <= at)));
    chart.querySelector(".now").setAttribute("d", `M${(1000 * place) / Math.max(1, events.length - 1)} 0V400`);
  }
  await load("#past", `sheets?at=${at}`);
}

function slide(event) {
  past = event >= $("#slider").max ? null : Math.max(1, event);
  return showPast();
}

async function showKeys() {
  if (role === "watcher" || !(await load("#keys", "keys", taps.at(-1) ?? { who }))) return;
  const line = $("[data-final]")?.dataset.final;
  if (line) await send(line);
}

// Taps are ignored until the keys that they would act on are there.
async function whileBusy(work) {
  if ($("#keys").ariaBusy === "true") return false;
  $("#keys").ariaBusy = "true";
  try {
    return await work();
  } finally {
    $("#keys").ariaBusy = "false";
  }
}

async function goTo(next) {
  const before = taps;
  taps = next;
  try {
    await showKeys();
  } catch (error) {
    if (taps === next) taps = before;
    throw error;
  }
}

function tap(next) {
  if (!next.head) who = next.who === who ? "" : next.who;
  return goTo(next.head ? [...taps, next] : []);
}

async function send(move, after, key) {
  $("#dialog").close();
  if (!isWide.matches) show("play");
  const isRecorded = await record(game, move, after, key);
  if (isRecorded && $("[data-turns]")) who = "";
  taps = [];
  // The old keys must not outlive their move, even if the new ones cannot be fetched.
  await refresh().catch((error) => (fill($("#keys"), ""), explain(error)));
  return isRecorded;
}

let refreshing = Promise.resolve();
let queued = null;

// One at a time, with at most one more waiting.
function refresh() {
  const begin = () => ((queued = null), (refreshing = reload()));
  return (queued ??= refreshing.then(begin, begin));
}

// A move half tapped is left alone, whatever others log meanwhile.
async function reload() {
  await Promise.all([load("#now", "now"), taps.length || showKeys()]);
  const { last, title } = $("[data-last]").dataset;
  $("#slider").max = last;
  document.title = `${title} · Honorbook`;
  tabs[document.body.dataset.tab]().catch(explain);
  trouble("");
}

function showReceipt() {
  $("#receipt").textContent = $("#old-receipt").textContent = receipt.text;
  $("#alarm").hidden = !receipt.isBroken;
}

async function follow() {
  let seen = receipt.event;
  const opened = (serversReceipt) => {
    const last = receipt.compare(serversReceipt);
    const isAhead = seen > last;
    seen = Math.min(seen, last);
    showReceipt();
    refresh().catch(explain);
    return !isAhead;
  };
  const arrived = (events) => {
    seen = events.at(-1).event;
    receipt.follow(events);
    showReceipt();
    refresh().catch(explain);
  };
  while (!document.body.classList.contains("locked")) {
    await listen(game, seen, opened, arrived).catch(explain);
    await pause(700);
  }
}

function open(id) {
  kept.set("game", id);
  location.reload();
}

const split = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);
const pairs = (text, separator) => split(text, separator).map((pair) => [...pair.split("="), ""].slice(0, 2));

const clicks = {
  show: ({ show: tab }) => show(tab),
  taps: (data) => whileBusy(() => tap(JSON.parse(data.taps))),
  back: () => whileBusy(() => goTo(taps.slice(0, -1))),
  record: (data) => whileBusy(() => send(data.record, data.after && Number(data.after))),
  giveUp,
  step: ({ step }) => slide(Number($("#slider").value) + Number(step)),
  older: () => (logPages++, tabs.timeline()),
  close: () => $("#dialog").close(),
  open: (data) => open(data.open),
  trust: () => (receipt.forget(), location.reload()),
  async preview({ preview: move }) {
    openDialog(element("div", "Working it out…", { id: "what-if" }));
    await load("#what-if", "whatif", { move });
  },
  dispute({ dispute: event, move }) {
    const form = $("#dispute-form").content.firstElementChild.cloneNode(true);
    form.querySelector("h2").textContent = `Event ${event}: ${move}`;
    form.dataset.disputing = event;
    openDialog(form);
  },
  async download({ download: format, file }) {
    const href = URL.createObjectURL(await (await ask(`games/${game}/export/${format}`)).blob());
    element("a", "", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  async link({ link: player }) {
    const link = await (await ask(`games/${game}/links`, { body: { player: player || null } })).json();
    const title = `For ${link.player ?? "a watcher"}`;
    const code = element("img", "", { src: link.qr, alt: `QR code: ${title}` });
    openDialog(element("h2", title), code, element("code", link.url, { id: "link" }), element("p", "It is shown only this once."));
    await tabs.table();
  },
  async revoke({ revoke: link }) {
    await ask(`games/${game}/links/${link}`, { method: "DELETE" });
    await tabs.table();
  },
};

const submits = {
  box: (form) => whileBusy(() => tap({ ...JSON.parse($("[data-taps-now]").dataset.tapsNow), typed: form.typed.value })),
  disputing: (form) => whileBusy(() => send(`dispute ${form.dataset.disputing} ${form.text.value}`)),
  async typing(form) {
    const move = form.move.value;
    if ((await whileBusy(() => send(move))) && form.move.value === move) form.reset();
    if (isWide.matches) form.move.focus();
  },
  async start(form) {
    const { rules, players, track, name, options, teams } = Object.fromEntries(new FormData(form));
    const body = {
      rules,
      players: split(players, players.includes(",") ? "," : " "),
      name: name.trim() || null,
      options: { track, ...Object.fromEntries(pairs(options, " ")) },
      teams: Object.fromEntries(pairs(teams, ";").map(([team, names]) => [team.trim(), split(names, ",")])),
    };
    form.querySelector("button").disabled = true;
    await ask("games", { body }).finally(() => (form.querySelector("button").disabled = false));
    open((await (await ask("panel/start")).json()).game);
  },
};

// The server's no to something that was asked for is shown where it cannot be missed.
async function act(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof Declined && error.status !== 401) openDialog(element("p", error.message));
    else explain(error);
  }
}

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  const name = Object.keys(clicks).find((one) => one in data);
  if (name) act(() => clicks[name](data));
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  act(() => submits[Object.keys(submits).find((one) => one in event.target.dataset)](event.target));
});
$("#slider").addEventListener("input", ({ target }) => act(() => slide(Number(target.value))));
addEventListener("hashchange", () => location.reload());

async function start() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.get("token")) {
    kept.set("token", link.get("token"));
    kept.set("game", link.get("game") ?? "");
    history.replaceState(null, "", "/");
  }
  const about = await (await ask(`panel/start?game=${encodeURIComponent(kept.get("game") ?? "")}`)).json();
  ({ role, game } = about);
  trouble("");
  document.body.dataset.role = role;
  document.body.classList.toggle("no-game", !game);
  await show(!game ? "table" : isWide.matches ? "sheets" : "play");
  if (!game) return;
  sessionStorage.setItem("game", game);
  receipt = new Receipt(game);
  follow();
  const waiting = unconfirmed(game);
  if (waiting) act(() => send(waiting.move, waiting.after, waiting.key));
}

while (await start().catch((error) => (explain(error), error.status !== 401))) await pause(1000);
