// Sending a move. It keeps one key until the server answers, so a retry or a reload counts once.

import { $, element } from "./dom.js";
import { Declined, ask, hex, pause } from "./server.js";

const DOUBLE_TAP_MS = 600;
const RETRY_MS = 1000;

let pending = null;
let latest = { move: "", time: 0 };

export function unconfirmed(game) {
  const stored = JSON.parse(sessionStorage.getItem("pending"));
  return stored?.game === game ? stored : null;
}

// Resolves to whether the move was recorded.
export async function record(game, move, after, key = hex(crypto.getRandomValues(new Uint8Array(16)))) {
  if (pending || (move === latest.move && performance.now() - latest.time < DOUBLE_TAP_MS)) return false;
  latest = { move, time: performance.now() };
  const mine = hold({ game, move, after, key });
  say("waiting", element("p", `Sending: ${move}`));
  while (pending === mine) {
    try {
      const headers = { "Idempotency-Key": key };
      const answer = await (await ask(`games/${game}/moves`, { body: { move, after }, headers })).json();
      if (pending === mine) hold(null);
      showAnswer(answer);
      return answer.event !== null;
    } catch (error) {
      if (pending !== mine) break;
      if (error instanceof Declined) {
        hold(null);
        const choices = error.candidates.map((line) => element("button", line, { data: { record: line } }));
        say(choices.length ? "waiting" : "refused", ...error.message.split("\n").map((line) => element("p", line)), ...choices);
        break;
      }
      const stop = element("button", "Stop trying", { className: "small", data: { giveUp: "" } });
      say("waiting", element("p", `Not confirmed yet: ${move}. Trying again until the server answers.`), stop);
      await pause(RETRY_MS);
    }
  }
  return false;
}

export function giveUp() {
  say("waiting", element("p", `Never confirmed: ${pending.move}. Look for it in the log before you enter it again.`));
  hold(null);
}

function hold(move) {
  pending = move;
  sessionStorage.setItem("pending", JSON.stringify(move));
  $("#inputs").disabled = move !== null;
  return move;
}

function say(mood, ...children) {
  $("#answer").className = mood;
  $("#answer").replaceChildren(...children);
}

function showAnswer(answer) {
  const button = (label, data) => element("button", label, { className: "small", data });
  const isRefused = answer.event === null;
  const parts = [element("p", isRefused ? `${answer.summary} ${answer.move}` : `${answer.event} · ${answer.summary}`)];
  for (const finding of answer.findings.slice(0, 4)) {
    const place = finding.event === answer.event ? "" : `Event ${finding.event}: `;
    const rule = finding.rule === "bookkeeping" ? "" : ` (Rule: ${finding.rule})`;
    parts.push(element("p", place + finding.message + rule, { className: finding.level }));
    for (const { fix, why } of finding.suspects?.slice(0, 2) ?? []) {
      parts.push(element("p", why), button(`Preview ${fix}`, { preview: fix }));
    }
  }
  parts.push(...answer.notices.map((notice) => element("p", notice)));
  if (isRefused) {
    parts.push(...answer.hints.map(({ fix }) => button(fix, { taps: JSON.stringify({ head: fix }) })));
    if (answer.anyway) parts.push(button("Record anyway", { record: answer.anyway }));
    else if (answer.findings.length) parts.push(element("p", "If it really happened, the banker can record it anyway."));
  }
  say(isRefused ? "refused" : "recorded", ...parts);
}
